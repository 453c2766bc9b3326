"""Loops and conditionals: steps that run other steps."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import Invalid, Kernel, NotCovered, downcast, kind_of, reads
from opspec.tensorrt.evaluator.step import Output, Step, Tensor, Values, operands, run, touched

Schedule = Callable[[Iterable[Tensor]], list[Step]]

_OF_LOOP = {"TRIP_LIMIT", "ITERATOR", "RECURRENCE", "LOOP_OUTPUT"}
BOUNDARIES = _OF_LOOP | {"CONDITION", "CONDITIONAL_INPUT", "CONDITIONAL_OUTPUT"}
# Whatever depends on one of these is inside its loop or branch.
INSIDE = {"ITERATOR", "RECURRENCE", "CONDITIONAL_INPUT"}


def owner_of(boundary: Any) -> Any:
    with downcast(boundary):
        return boundary.loop if kind_of(boundary) in _OF_LOOP else boundary.conditional


def _only(kind: str, layers: Sequence[Any]) -> list[Any]:
    return [layer for layer in layers if kind_of(layer) == kind]


def _read(layer: Any, *attributes: str) -> list[Any]:
    with downcast(layer):
        return [getattr(layer, attribute) for attribute in attributes]


@reads("CONDITIONAL_INPUT")
def _branch_input(layer: Any) -> Kernel:
    return lambda x: x


def _conditional_output(layer: Any, boundaries: Sequence[Any], schedule: Schedule) -> Step:
    """Only the chosen branch runs, so the other may be invalid for this feed."""
    condition = _only("CONDITION", boundaries)[0].get_input(0)
    branches = [(tensor, schedule([tensor])) for tensor in operands(layer)]
    output = Output.of(layer.get_output(0))

    def compute(values: Values) -> None:
        tensor, steps = branches[0 if values[condition] else 1]
        run(steps, values)
        output.store(values[tensor], values)

    reaches = touched(step for _, steps in branches for step in steps)
    return Step(layer, [condition], [output.tensor], compute, reaches)


def _set_by_loop(layer: Any, boundaries: Sequence[Any], schedule: Schedule) -> Step:
    def compute(values: Values) -> None:
        raise Invalid("its value is used outside its loop")

    return Step(layer, [], [layer.get_output(0)], compute)


class _Loop:
    def __init__(self, boundaries: Sequence[Any], schedule: Schedule) -> None:
        limits = {
            _read(layer, "kind")[0].name: layer.get_input(0) for layer in _only("TRIP_LIMIT", boundaries)
        }
        self._count, self._while = limits.get("COUNT"), limits.get("WHILE")
        self._iterators = [
            (layer.get_output(0), layer.get_input(0), *_read(layer, "axis", "reverse"))
            for layer in _only("ITERATOR", boundaries)
        ]
        recurrences = _only("RECURRENCE", boundaries)
        self._first = {layer.get_output(0): layer.get_input(0) for layer in recurrences}
        self._next = {layer.get_output(0): layer.get_input(1) for layer in recurrences}
        self._last: list[tuple[Output, Tensor]] = []
        self._stacked: list[tuple[Output, Tensor, Tensor, int, bool]] = []
        for layer in _only("LOOP_OUTPUT", boundaries):
            output, (kind, axis) = Output.of(layer.get_output(0)), _read(layer, "kind", "axis")
            if kind.name == "LAST_VALUE":
                self._last.append((output, layer.get_input(0)))
            else:
                self._stacked.append(
                    (output, layer.get_input(0), layer.get_input(1), axis, kind.name == "REVERSE")
                )
        self._test = schedule([] if self._while is None else [self._while])
        self._body = schedule([*self._next.values(), *(entry[1] for entry in self._stacked)])
        self.reaches = touched([*self._test, *self._body])
        self.gives = [layer.get_output(0) for layer in _only("LOOP_OUTPUT", boundaries)]
        self.needs = [
            *([] if self._count is None else [self._count]),
            *self._first.values(),
            *(entry[1] for entry in self._iterators),
            *(entry[2] for entry in self._stacked),
        ]

    def compute(self, values: Values) -> None:
        trips = None if self._count is None else int(values[self._count])
        carried = {tensor: values[first] for tensor, first in self._first.items()}
        rounds: list[list[Array]] = [[] for _ in self._stacked]
        for trip in count() if trips is None else range(trips):
            inner = values | carried | self._slices(values, trip, trips, strict=self._while is None)
            run(self._test, inner)
            if self._while is not None and not inner[self._while]:
                break
            inner |= self._slices(values, trip, trips, strict=True)
            run(self._body, inner)
            carried = {tensor: inner[following] for tensor, following in self._next.items()}
            for items, (_, tensor, *_) in zip(rounds, self._stacked, strict=True):
                items.append(inner[tensor])
        for output, tensor in self._last:
            output.store(carried[tensor], values)
        for items, (output, _, length, axis, reverse) in zip(rounds, self._stacked, strict=True):
            output.store(_stack(items[::-1] if reverse else items, int(values[length]), axis, output), values)

    def _slices(self, values: Values, trip: int, trips: int | None, strict: bool) -> Values:
        """Return the iterators' values. An iterator that has run out is an error only if the loop goes on."""
        slices = {}
        for tensor, source, axis, reverse in self._iterators:
            size = values[source].shape[axis]
            index = (size if trips is None else trips) - 1 - trip if reverse else trip
            if 0 <= index < size:
                slices[tensor] = np.asarray(values[source].take(index, axis))
            elif strict:
                raise Invalid(f"an iterator reads index {index} of an axis of {size}")
        return slices


def _stack(items: list[Array], length: int, axis: int, output: Output) -> Array:
    if length < len(items):
        raise Invalid(f"{len(items)} trips do not fit an output of length {length}")
    shape = list(items[0].shape) if items else [dim for i, dim in enumerate(output.dims) if i != axis]
    if -1 in shape:
        raise NotCovered("the dynamic shape of a loop that never runs")
    # TensorRT leaves the rest unspecified; the ONNX parser asks for a long output and trims it.
    stacked = np.zeros([length, *shape], output.dtype)
    for index, item in enumerate(items):
        stacked[index] = item
    return np.moveaxis(stacked, 0, axis)


def _loop_output(layer: Any, boundaries: Sequence[Any], schedule: Schedule) -> Step:
    loop = _Loop(boundaries, schedule)
    return Step(layer, loop.needs, loop.gives, loop.compute, loop.reaches)


CONSTRUCTS: dict[str, Callable[[Any, Sequence[Any], Schedule], Step]] = {
    "CONDITIONAL_OUTPUT": _conditional_output,
    "LOOP_OUTPUT": _loop_output,
    "ITERATOR": _set_by_loop,
    "RECURRENCE": _set_by_loop,
}
