"""Reducing a failing case to a smallest one that fails in the same way."""

import contextlib
import functools
import math
from collections.abc import Callable, Iterator
from typing import Any

from opspec.core.case import NO_STRESS, Case, at
from opspec.core.dtypes import DType
from opspec.core.errors import SpecError
from opspec.core.terms import Form, Mode, Precision
from opspec.spec.model import Spec
from opspec.spec.plan import pinned
from opspec.spec.plan.cases import Cases
from opspec.spec.plan.fields import Field
from opspec.spec.plan.search import Row, Space
from opspec.spec.plan.step import Choice, has_label
from opspec.spec.plan.suitability import unsuited


def shrink(spec: Spec, case: Case, fails: Callable[[Case], bool]) -> Case:
    """Each candidate is completed by the planner, so it is a case that the spec's `cases:` could hold."""
    space, row = pinned.complete(Space(spec), pinned.of_case(spec, case))
    tried = {case.id}
    while True:
        for candidate, its_space, its_row in sorted(
            _neighbours(space, row), key=lambda neighbour: size(neighbour[0])
        ):
            if size(candidate) < size(case) and candidate.id not in tried:
                tried.add(candidate.id)
                if fails(candidate):
                    case, space, row = candidate, its_space, its_row
                    break
        else:
            return case


def size(case: Case) -> tuple[float, ...]:
    """Return a key that puts simple cases first: mild, static, fp32, and with few and small arguments."""
    shapes = [at(tensor.shape, "max") for _, _, tensor in case.tensors()]
    values = [at(attr.value, "opt") for attr in case.attrs.values()]
    return (
        bool(case.stress),
        case.mode is Mode.DYNAMIC,
        case.precision is Precision.FP16,
        # An empty tensor is a special case, not a small one.
        sum(math.prod(extent or 2 for extent in shape) for shape in shapes),
        sum(map(len, shapes)),
        sum(1 + (attr.form is not Form.LITERAL) for attr in case.attrs.values()),
        sum(
            (tensor.form is not Form.FEED) + (tensor.dtype is not DType.FLOAT32)
            for _, _, tensor in case.tensors()
        ),
        _weight(values),
    )


def _weight(value: Any) -> float:
    if isinstance(value, list):
        return len(value) + sum(map(_weight, value))
    return min(abs(value), 1e6) + (value < 0) if isinstance(value, int | float) and value == value else 0


def _neighbours(space: Space, row: Row) -> Iterator[tuple[Case, Space, Row]]:
    """Yield the cases that differ in one choice or in one size, and otherwise as little as possible."""
    kept = space.by_key(row)
    changes: list[tuple[Space, str, Callable[[Choice], bool]]] = [
        (space, step.key, has_label(other.label))
        for index, step in enumerate(space.steps)
        for other in space.offer(index, row)[0]
        if other is not row[index]
    ]
    for step in space.steps:
        if isinstance(step, Field) and step.part == "shape" and _is_free(step, kept[step.key]):
            for shape in _smaller(kept[step.key].value[0]):
                wider = Space(pinned.widened(space.spec, {step.key: shape}, step.place), stress=space.stress)
                changes.append((wider, step.key, functools.partial(pinned.fits, step.key, shape)))
    if space.stress:
        changes.append((space.under(NO_STRESS), "case.mode", has_label(kept["case.mode"].label)))
    for new_space, key, pin in changes:
        with contextlib.suppress(SpecError):
            if found := new_space.nearest(kept, {new_space.index[key]: pin}):
                case = Cases(new_space).case(found)
                if not unsuited(space.spec.operator, case, case.stress, case.precision):
                    yield case, new_space, found


def _is_free(field: Field, choice: Choice) -> bool:
    """A shape that is derived from others must follow them."""
    option = field.option(choice)
    return option is not None and not any(key.endswith(":shape") for key in field.reads)


def _smaller(shape: list[int]) -> Iterator[list[int]]:
    for axis, extent in enumerate(shape):
        for less in sorted({1, 2, 3, extent // 2, extent - 1}):
            if 0 < less < extent:
                yield [*shape[:axis], less, *shape[axis + 1 :]]
