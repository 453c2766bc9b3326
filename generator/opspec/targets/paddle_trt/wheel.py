"""Paddle's own pipeline, on a GPU wheel: its marker, its conversion and its engine op."""

from __future__ import annotations

import importlib
import importlib.util
import traceback
from collections.abc import Sequence
from typing import Any

import paddle

from opspec.errors import Failure, OpspecError
from opspec.outcome import Stage
from opspec.program.graph import Graph, build
from opspec.program.program import Outputs, Program
from opspec.targets import About

_MARK = "__l_trt__"
_UNDER_TEST = "opspec_under_test"
_ENGINE = "pd_op.tensorrt_engine"


def available() -> bool:
    return paddle.is_compiled_with_cuda() and importlib.util.find_spec("paddle.tensorrt") is not None


class Wheel:
    def __init__(self) -> None:
        try:
            self._export: Any = importlib.import_module("paddle.tensorrt.export")
        except (ImportError, OSError, AttributeError) as error:
            raise OpspecError(
                f"paddle.tensorrt does not load ({error}): install the tensorrt that this Paddle was built "
                "for, or pass --paddle-source DIR"
            ) from error

    def about(self) -> About:
        registry = importlib.import_module("paddle.tensorrt.register").converter_registry
        versions = {
            "paddlepaddle": paddle.__version__,
            "paddle-trt": paddle.__version__,
            "tensorrt": importlib.import_module("tensorrt").__version__,
        }
        return About(
            f"GPU ({paddle.device.cuda.get_device_name()})",
            versions,
            tuple(sorted(registry._registry)),
            marks=True,
        )

    def run(self, programs: Sequence[Program]) -> list[Outputs]:
        # One at a time: where Paddle cuts a program into engines depends on all that is in it.
        return [self._run(program) for program in programs]

    def describe(self, program: Program) -> str:
        try:
            return str(self._convert(program, build([program])))
        except Failure as failure:
            return str(failure)

    def _run(self, program: Program) -> Outputs:
        if not _marked(build([program])):
            raise Failure(Stage.DECLINED, f"Paddle's marker declines {program.pir}", marked=False)
        graph = build([program])
        converted = self._convert(program, graph)
        ops = converted.global_block().ops
        # The call may make the same op more than once, and the others may stay outside.
        outside = [op for op in ops if op.has_attr(_UNDER_TEST)]
        if outside or all(op.name() != _ENGINE for op in ops):
            raise Failure(Stage.CONVERT_ERROR, f"{program.pir} is marked, but is in no engine", marked=True)
        fetches = [op.operand_source(0) for op in ops if op.name() == "pd_op.fetch"]
        try:
            executor = paddle.static.Executor(paddle.CUDAPlace(0))
            return [executor.run(converted, feed, fetches, scope=graph.scope) for feed in program.feeds]
        except Exception as error:
            raise _failure(Stage.CRASH, error) from error

    def _convert(self, program: Program, graph: Graph) -> Any:
        graph.op(0).set_bool_attr(_UNDER_TEST, True)
        names = [op.attrs()["name"] for op in graph.main.global_block().ops if op.name() == "pd_op.data"]
        if not names:
            raise Failure(Stage.DECLINED, "convert_to_trt needs a program with a fed input", marked=True)
        paddle.base.executor._add_pir_fetch_ops(graph.main, graph.fetches, "fetch")
        config = self._export.TensorRTConfig(
            [self._input(program, name) for name in names], min_subgraph_size=1
        )
        try:
            return self._export.convert_to_trt(graph.main, config, graph.scope)
        except Exception as error:
            refused = "Failed to build engine" in str(error)
            raise _failure(Stage.BUILD_ERROR if refused else Stage.CONVERT_ERROR, error) from error

    def _input(self, program: Program, name: str) -> Any:
        feeds = dict(zip(program.points, program.feeds, strict=True))
        low, opt, high = (feeds.get(point, program.feeds[0])[name] for point in ("min", "opt", "max"))
        given = self._export.Input(
            min_input_shape=low.shape, optim_input_shape=opt.shape, max_input_shape=high.shape
        )
        # Paddle warms up on random data, which an index or an axis would not survive.
        given.generate_input_data = lambda: (low, opt, high)
        return given


def _marked(graph: Graph) -> bool:
    passes = paddle.pir.PassManager(opt_level=4)
    passes.add_pass("trt_op_marker_pass", {})
    passes.run(graph.main)
    return bool(graph.op(0).attrs().get(_MARK))


def _failure(stage: Stage, error: Exception) -> Failure:
    return Failure(stage, "".join(traceback.format_exception(error, limit=-3)).strip(), marked=True)
