"""Running a graph through the driver of a checkout, on the CPU wheel."""

import contextlib
import inspect
import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import paddle

from opspec.core.arrays import Array, Feed, Outputs
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.graph import executor
from opspec.graph.graph import ModelSettings
from opspec.graph.pir import ops_behind, positions
from opspec.graph.subprogram import subprogram
from opspec.targets import About, Graph
from opspec.targets.paddle_trt import stand_ins
from opspec.targets.paddle_trt.checkout import Checkout
from opspec.targets.paddle_trt.config import ENGINE_OP, MARK, config_arguments
from opspec.targets.paddle_trt.stand_ins import builder, engine_op, fusion, grouping, weak
from opspec.targets.paddle_trt.stand_ins.marker import Marker, is_marked
from opspec.tensorrt.engine.blame import blamed_on
from opspec.tensorrt.engine.network import EVALUATOR, about_tensorrt

_UNUSED_INPUT = {"opspec_unused": np.zeros(1, np.float32)}


class Source:
    def __init__(self, folder: str, variant: Variant) -> None:
        self._fp16 = variant.options["fp16"]
        self._checkout = Checkout(folder, Marker(variant))
        # The driver logs each step, which would hide the last words of a crash.
        logging.disable(logging.INFO)

    def about(self) -> About:
        about = about_tensorrt({"paddlepaddle": paddle.__version__, "paddle-trt": self._checkout.version})
        return replace(
            about, device=EVALUATOR if self._fp16 else about.device, converters=self._checkout.converters
        )

    def run(self, graph: Graph) -> Outputs:
        results: dict[int, list[Array]] = {}
        grouping.left_out.clear()
        try:
            for outputs, folds in self._parts(graph):
                with stand_ins.conversion():
                    made = self._run(graph, outputs, folds)
                results |= {value.id: [arrays[k] for arrays in made] for k, value in enumerate(outputs)}
        except Failure as failure:
            raise weak.blame(failure) from None
        if graph.float16:
            # Paddle's FP16 mode keeps its outputs in float32, though they hold float16 values.
            results = {key: list(map(_halved, arrays)) for key, arrays in results.items()}
        return [[results[value.id][k] for value in graph.outputs] for k in range(len(graph.feeds))]

    def left_in_paddle(self) -> list[int] | None:
        return next(iter(grouping.left_out), None)

    def describe(self, graph: Graph) -> str:
        listings = []
        with contextlib.suppress(Failure):
            for outputs, folds in self._parts(graph):
                with stand_ins.conversion():
                    # The layers made before a failure are what its author wants to see.
                    with contextlib.suppress(Failure):
                        self._run(graph, outputs, folds)
                    listings += [engine.network.describe() for engine in builder.engines]
        return "\n\n".join(listings)

    def _parts(self, graph: Graph) -> Iterator[tuple[list[Any], bool]]:
        """Yield the outputs to convert together, and whether Paddle may fold constants among their ops."""
        for op in graph.must_convert:
            if op.name() not in self._checkout.converters:
                raise Failure(Stage.DECLINED, f"{op.name()}: the checkout has no converter of it")
            # This is how Paddle lets a user force an op past the marker.
            op.set_bool_attr(MARK, True)
        if graph.settings:
            for op in graph.program.global_block().ops:
                if graph.settings.unchecked.intersection(positions([op])):
                    op.set_bool_attr(MARK, False)
        # The driver often fails first on such an input, in many ways that all hide this one cause.
        if graph.must_convert and any(array.size == 0 for feed in graph.feeds for array in feed.values()):
            raise engine_op.empty_input()
        # An op that nothing fed reaches would be folded before its converter saw it.
        unfed = {op.id() for op in graph.must_convert if not _input_names(ops_behind(op.operands_source()))}
        folds = [not unfed or unfed.isdisjoint(op.id() for op in ops_behind([v])) for v in graph.outputs]
        for wanted in dict.fromkeys(folds):
            yield [value for value, may in zip(graph.outputs, folds, strict=True) if may is wanted], wanted

    def _run(self, graph: Graph, outputs: Sequence[Any], folds: bool) -> Outputs:
        # The driver changes both its program and its scope.
        part, scope = subprogram(outputs), executor.scope_of(graph.weights)
        paddle.base.executor._add_pir_fetch_ops(part.program, part.outputs, "fetch")
        if not _input_names(part.program.global_block().ops):
            # The driver needs an input, even if nothing reads it.
            with paddle.static.program_guard(part.program):
                paddle.static.data(*_UNUSED_INPUT, shape=[1])
        names = _input_names(part.program.global_block().ops)
        feeds = [feed | _UNUSED_INPUT for feed in graph.feeds]
        profile = [feed | _UNUSED_INPUT for feed in graph.profile]
        with (
            blamed_on("Paddle's driver", builder.logged_errors),
            builder.errors_first(),
            executor.no_call_stacks(),
        ):
            config = self._config([self._input(name, profile) for name in names], folds, graph.settings)
            converted = self._checkout.convert_to_trt(part.program, config, scope)
        # An op that stayed in Paddle would agree with Paddle, and prove nothing.
        left = [op.name() for op in converted.global_block().ops if _is_left_out(op)]
        if left and not graph.settings:
            raise Failure(Stage.CONVERT_ERROR, f"{left[0]} is marked, but is in no engine")
        if graph.must_convert and not builder.engines:
            raise Failure(Stage.CONVERT_ERROR, "Paddle's driver made no engine")
        # A fused op that stayed in Paddle has no CPU kernel, and its result may be an output.
        fusion.take_apart(converted)
        return engine_op.run(converted, engine_op.fetched(converted), feeds, scope)

    def _config(self, inputs: list[Any], folds: bool, settings: ModelSettings | None) -> Any:
        export = self._checkout.export
        precision = export.PrecisionMode.FP16 if self._fp16 else export.PrecisionMode.FP32
        config = export.TensorRTConfig(inputs, precision_mode=precision, **config_arguments(settings))
        config.disable_passes = [] if folds else ["constant_folding_pass"]
        return config

    def _input(self, name: str, profile: Sequence[Feed]) -> Any:
        """Paddle would warm up on random data, which is not a valid index or axis."""
        low, opt, high = (executor.to_paddle(feed[name]) for feed in profile)
        make = self._checkout.export.Input
        if "warmup_data" in inspect.signature(make).parameters:
            return make(warmup_data=(low, opt, high), input_data_type=None)
        described = make(min_input_shape=low.shape, optim_input_shape=opt.shape, max_input_shape=high.shape)
        described.generate_input_data = lambda: (low, opt, high)
        return described


def _halved(array: Array) -> Array:
    return array.astype(np.float16) if array.dtype == np.float32 else array


def _input_names(ops: Sequence[Any]) -> list[str]:
    return [op.attrs()["name"] for op in ops if op.name() == "pd_op.data"]


def _is_left_out(op: Any) -> bool:
    return op.name() != ENGINE_OP and is_marked(op)
