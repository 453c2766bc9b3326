"""Paddle's own pipeline, on a GPU wheel: its marker, its conversion and its engine op."""

import contextlib
import importlib
import importlib.util
import os
import re
import traceback
from typing import Any

import paddle

from opspec.core.arrays import Outputs
from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage
from opspec.graph.pir import positions
from opspec.targets import About, Graph
from opspec.targets.paddle_trt.config import ENGINE_OP, MARK, config_arguments

_UNDER_TEST = "opspec_under_test"


def available() -> bool:
    return paddle.is_compiled_with_cuda() and importlib.util.find_spec("paddle.tensorrt") is not None


class Wheel:
    def __init__(self) -> None:
        self._left: list[int] | None = None
        # Paddle leaves TF32 on, which has fp16's mantissa and would miss fp32's tolerance.
        os.environ["NVIDIA_TF32_OVERRIDE"] = "0"
        _check_tensorrt()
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

    def run(self, graph: Graph) -> Outputs:
        self._left = None
        names = ", ".join(op.name() for op in graph.must_convert)
        for op in graph.must_convert:
            op.set_bool_attr(_UNDER_TEST, True)
        if not _marked(graph.program.clone()):
            raise Failure(Stage.DECLINED, f"Paddle's marker declines {names}", marked=False)
        every_op = positions(graph.program.global_block().ops)
        converted = self._convert(graph)
        ops = converted.global_block().ops
        # A fused op has lost its positions, so it is known to have stayed in Paddle only if all have.
        self._left = positions(ops) if any(op.name() == ENGINE_OP for op in ops) else every_op
        # The call may make the same op more than once, and the others may stay outside.
        outside = [op for op in ops if op.has_attr(_UNDER_TEST)]
        if graph.must_convert and (outside or all(op.name() != ENGINE_OP for op in ops)):
            raise Failure(Stage.CONVERT_ERROR, f"{names} is marked, but is in no engine", marked=True)
        fetches = [op.operand_source(0) for op in ops if op.name() == "pd_op.fetch"]
        try:
            executor = paddle.static.Executor(paddle.CUDAPlace(0))
            return [executor.run(converted, feed, fetches, scope=graph.scope) for feed in graph.feeds]
        except Exception as error:
            raise _failure(Stage.CRASH, error) from error

    def left_in_paddle(self) -> list[int] | None:
        return self._left

    def describe(self, graph: Graph) -> str:
        try:
            return str(self._convert(graph))
        except Failure as failure:
            return str(failure)

    def _convert(self, graph: Graph) -> Any:
        names = [op.attrs()["name"] for op in graph.program.global_block().ops if op.name() == "pd_op.data"]
        if not names:
            raise Failure(Stage.DECLINED, "convert_to_trt needs a program with a fed input", marked=True)
        paddle.base.executor._add_pir_fetch_ops(graph.program, list(graph.outputs), "fetch")
        config = self._export.TensorRTConfig(
            [self._input(graph, name) for name in names], **config_arguments(graph.settings)
        )
        try:
            return self._export.convert_to_trt(graph.program, config, graph.scope)
        except Exception as error:
            if _cuda_is_broken():
                raise _failure(Stage.CRASH, error) from error
            refused = "Failed to build engine" in str(error)
            raise _failure(Stage.BUILD_ERROR if refused else Stage.CONVERT_ERROR, error) from error

    def _input(self, graph: Graph, name: str) -> Any:
        low, opt, high = (feed[name] for feed in graph.profile)
        described = self._export.Input(
            min_input_shape=low.shape, optim_input_shape=opt.shape, max_input_shape=high.shape
        )
        # Paddle warms up on random data, which would not be a valid index or axis.
        described.generate_input_data = lambda: (low, opt, high)
        return described


def _check_tensorrt() -> None:
    """TensorRT 11 has dropped what Paddle 3.3 calls, so each case would fail through no converter's fault."""
    with contextlib.suppress(ImportError, OSError):
        version = importlib.import_module("tensorrt").__version__
        if int(version.partition(".")[0]) >= 11 and re.match(r"3\.[0-3]\.", paddle.__version__):
            raise OpspecError(
                f"Paddle {paddle.__version__} cannot use TensorRT {version}: pip install 'tensorrt<11' "
                "in its environment, or pass --paddle-source DIR"
            )


def _marked(program: Any) -> bool:
    passes = paddle.pir.PassManager(opt_level=4)
    passes.add_pass("trt_op_marker_pass", {})
    passes.run(program)
    return all(op.attrs().get(MARK) for op in program.global_block().ops if op.has_attr(_UNDER_TEST))


def _cuda_is_broken() -> bool:
    """The conversion runs the program on the GPU, and a fault there lasts until the process ends."""
    try:
        paddle.device.synchronize(paddle.CUDAPlace(0))
    except Exception:
        return True
    return False


def _failure(stage: Stage, error: Exception) -> Failure:
    return Failure(stage, "".join(traceback.format_exception(error, limit=-3)).strip(), marked=True)
