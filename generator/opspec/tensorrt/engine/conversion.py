"""Filling a TensorRT network from a PIR program, with one converter for each op."""

import contextlib
from collections.abc import Mapping
from typing import Any

import numpy as np

from opspec.core.arrays import Array, Feed, Outputs
from opspec.core.errors import Unsupported
from opspec.core.outcome import Failure, Stage
from opspec.graph import pir
from opspec.graph.graph import Graph
from opspec.tensorrt.converters.helpers.definition import call
from opspec.tensorrt.converters.helpers.value import Value, constant, tensors
from opspec.tensorrt.engine.blame import blamed_on
from opspec.tensorrt.engine.network import Network
from opspec.tensorrt.library import to_trt, trt
from opspec.tensorrt.registry import Converter


def converter_of(op: str, converters: Mapping[str, Converter]) -> Converter | None:
    """An op that works in place computes what its twin does."""
    return converters.get(op) or converters.get(op.removesuffix("_"))


class Conversion:
    """This fills one network from one graph."""

    def __init__(self, graph: Graph, converters: Mapping[str, Converter]) -> None:
        self.graph = graph
        self.converters = converters
        self.network = Network()
        self.feeds = [self.carried(feed) for feed in graph.feeds]
        self.parameters = self.carried(graph.weights)
        # The id of each PIR value leads to its tensor or its `Value`, or to a list of those.
        self._made: dict[int, Any] = {}
        self._input_names: list[str] = []

    def fill(self) -> None:
        for op in self.graph.must_convert:
            self._visit(op, fold=False)
        for name, value in zip(self._output_names, self.graph.outputs, strict=True):
            self.mark_output(name, self.tensor(value))

    def describe(self) -> str:
        # The layers made before a failure are what its author wants to see.
        with contextlib.suppress(Failure):
            self.fill()
        return self.network.describe()

    def run(self) -> Outputs:
        # They are fed by name, and a converter may have renamed them.
        for index, name in enumerate(self._input_names):
            self.network.definition.get_input(index).name = name
        has_built = self.graph.settings and self.graph.settings.has_built
        if not (has_built and (results := self.network.evaluate_unbuilt(self.feeds))):
            plan = self.network.build([*self.feeds, self.carried(self.graph.profile.max)])
            results = self.network.execute(plan, self.feeds)
        return [[result[name] for name in self._output_names] for result in results]

    def tensor(self, value: Any) -> Any:
        """Return the tensor for a PIR value."""
        with blamed_on(value.get_defining_op().name(), self.network.errors):
            return tensors(self._converted(value))

    def _converted(self, value: Any) -> Any:
        """Return what was made of a PIR value, or None for an absent operand."""
        if not value.initialized():
            return None
        for op in pir.ops_behind([value], self._made):
            self._visit(op, fold=True)
        if self._made[value.id] is None:
            raise Failure(
                Stage.MISMATCH, f"the converter of {value.get_defining_op().name()} left out an output"
            )
        return self._made[value.id]

    def mark_output(self, name: str, tensor: Any) -> None:
        if not isinstance(tensor, trt.ITensor):
            raise Failure(
                Stage.CONVERT_ERROR, f"a converter must return tensors, not {type(tensor).__name__}"
            )
        # TensorRT refuses an input as an output, and one tensor under two names.
        output = self.network.definition.add_identity(tensor).get_output(0)
        output.name = name
        self.network.definition.mark_output(output)

    @property
    def _output_names(self) -> list[str]:
        return [f"output {index}" for index in range(len(self.graph.outputs))]

    def carried(self, feed: Mapping[str, Array]) -> Feed:
        return {
            name: array.astype(np.float16) if name in self.graph.float16 else array
            for name, array in feed.items()
        }

    def _visit(self, op: Any, fold: bool) -> None:
        with blamed_on(op.name(), self.network.errors):
            self._bind(op, self._results(op, fold))

    def _results(self, op: Any, fold: bool) -> Any:
        if op.name() == "pd_op.data":
            self._input_names.append(name := op.attrs()["name"])
            return self.network.definition.add_input(
                name, to_trt(self.feeds[0][name].dtype), op.result(0).shape
            )
        if op.name() == "builtin.parameter":
            weight = self.parameters[op.attrs()["parameter_name"]]
            return constant(self.network.definition, weight, weight.dtype)
        if fold and (held := pir.constant(op.result(0))) is not None:
            return Value(self.network.definition, held)
        inputs = [self._converted(operand) for operand in op.operands_source()]
        if op.name() == "builtin.combine":
            return inputs
        if op.name() == "builtin.split":
            return inputs[0]
        if op.name() == "builtin.slice":
            return inputs[0][op.attrs()["index"]]
        if (converter := converter_of(op.name(), self.converters)) is None:
            raise Unsupported("it has no converter")
        return call(converter, self.network.definition, op, inputs)

    def _bind(self, op: Any, returned: Any) -> None:
        if returned is None:
            raise TypeError("the converter returned None")
        given = list(returned) if isinstance(returned, list | tuple) else [returned]
        results = op.results()
        is_list = len(results) == 1 and results[0].is_combine()
        wanted = len(results[0].type().as_vec_type().as_list()) if is_list else len(results)
        # Trailing results that nothing reads, such as a norm's mean, may be left out.
        if len(given) > wanted or (is_list and len(given) < wanted):
            raise Failure(
                Stage.MISMATCH, f"{op.name()} has {wanted} outputs; its converter gave {len(given)}"
            )
        if self.graph.settings and self.graph.settings.half and not op.name().startswith("builtin."):
            given = list(map(self._halved, given))
        made = [given] if is_list else given + [None] * (wanted - len(given))
        self._made.update({result.id: tensor for result, tensor in zip(results, made, strict=True)})

    def _halved(self, tensor: Any) -> Any:
        """A model also makes float32 by itself, as in a constant or a cast."""
        value = Value(self.network.definition, tensor) if isinstance(tensor, trt.ITensor) else tensor
        return value.cast("float16") if isinstance(value, Value) and value.dtype == np.float32 else tensor
