"""Puts a network's layers in order, and runs them for each feed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.core.outcome import Failure
from opspec.tensorrt.evaluator.control import BOUNDARIES, CONSTRUCTS, INSIDE, owner_of
from opspec.tensorrt.evaluator.float16 import in_float16
from opspec.tensorrt.evaluator.layer import kind_of
from opspec.tensorrt.evaluator.step import Step, Tensor, blame, plain_step, run, touched


def evaluate(
    definition: Any, feeds: Sequence[Mapping[str, Array]], kept_in_float32: Collection[Tensor] | None = None
) -> list[dict[str, Array]]:
    """Return the marked outputs of a network that builds, by name, for each feed.

    With `kept_in_float32`, every layer is rounded to float16, except those that give one of these tensors.
    """
    inputs = {t.name: t for t in map(definition.get_input, range(definition.num_inputs))}
    outputs = {t.name: t for t in map(definition.get_output, range(definition.num_outputs))}
    graph = _Graph(definition, kept_in_float32)
    steps = graph.assertions() + graph.schedule(outputs.values())
    spent = _spent(steps, {*inputs.values(), *outputs.values()})
    results = []
    for number, feed in enumerate(feeds, 1):
        values = {tensor: np.asarray(feed[name]) for name, tensor in inputs.items()}
        try:
            with np.errstate(all="ignore"):
                for step, tensors in zip(steps, spent, strict=True):
                    run([step], values)
                    for tensor in tensors:
                        values.pop(tensor, None)
        except Failure as failure:
            raise Failure(failure.stage, f"{failure} (feed {number} of {len(feeds)})") from failure
        # The results are copied, because one may be a view of a feed or of a constant.
        results.append({name: values[tensor].copy() for name, tensor in outputs.items()})
    return results


def _spent(steps: Sequence[Step], kept: set[Tensor]) -> list[set[Tensor]]:
    """For each step, return the tensors that can be freed after it."""
    spent, later = [], set(kept)
    for step in reversed(steps):
        spent.append(touched([step]) - later)
        later |= spent[-1]
    return spent[::-1]


class _Graph:
    """This reads a layer only when it is needed, because TensorRT drops those that no output needs."""

    def __init__(self, definition: Any, kept_in_float32: Collection[Tensor] | None) -> None:
        self._kept_in_float32, self._constants = kept_in_float32, set[Tensor]()
        self._layers = [definition.get_layer(i) for i in range(definition.num_layers)]
        self._makers = {
            layer.get_output(i): layer for layer in self._layers for i in range(layer.num_outputs)
        }
        self._steps: dict[Any, Step] = {}
        self._boundaries: dict[Any, list[Any]] = defaultdict(list)
        for layer in self._layers:
            if kind_of(layer) in BOUNDARIES:
                self._boundaries[owner_of(layer)].append(layer)

    def schedule(self, wanted: Iterable[Tensor]) -> list[Step]:
        """Return the steps that give these tensors, each after those that it needs."""
        order: list[Step] = []
        seen: set[Tensor] = set()
        stack: list[Tensor | Step] = list(wanted)[::-1]
        while stack:
            item = stack.pop()
            if isinstance(item, Step):
                order.append(item)
            elif item in self._makers and item not in seen:
                step = self._step(self._makers[item])
                seen.update(step.gives)
                stack += [step, *step.needs[::-1]]
        return order

    def assertions(self) -> list[Step]:
        """No output needs an assertion. Those inside a loop or a branch are left to the builder."""
        steps = []
        for check in (self._step(layer) for layer in self._layers if kind_of(layer) == "ASSERTION"):
            before = self.schedule(check.needs)
            if not any(kind_of(step.layer) in INSIDE for step in before):
                steps += [*before, check]
        return steps

    def _step(self, layer: Any) -> Step:
        if layer not in self._steps:
            try:
                if construct := CONSTRUCTS.get(kind_of(layer)):
                    self._steps[layer] = construct(layer, self._boundaries[owner_of(layer)], self.schedule)
                else:
                    self._steps[layer] = self._in_its_precision(plain_step(layer))
            except Exception as error:
                raise blame(layer, error) from error
        return self._steps[layer]

    def _in_its_precision(self, step: Step) -> Step:
        if self._kept_in_float32 is None or any(tensor in self._kept_in_float32 for tensor in step.gives):
            return step
        return in_float16(step, self._constants)
