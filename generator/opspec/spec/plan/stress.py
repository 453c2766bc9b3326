"""Stress cases: a few of a plan's cases again, at a real size, with extreme values, or beside other ops."""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from opspec.core import limits
from opspec.core.case import Case, Stress, at
from opspec.core.dtypes import DType
from opspec.core.errors import SpecError
from opspec.core.formats.plan import StoredCase
from opspec.core.terms import DataKind, Mode, Neighbours, Precision
from opspec.spec.model import Dim
from opspec.spec.plan.cases import Cases, Planned
from opspec.spec.plan.checks import Match
from opspec.spec.plan.fields import Field
from opspec.spec.plan.profile import PROFILE, ProfileStep, names_read
from opspec.spec.plan.restore import restored
from opspec.spec.plan.search import Space
from opspec.spec.plan.step import has_label
from opspec.spec.plan.suitability import unsuited

FP32, FP16 = Precision.FP32, Precision.FP16
_DATA = [
    *((kind, FP32) for kind in DataKind if kind is not DataKind.ORDINARY),
    *((kind, FP16) for kind in (DataKind.LARGE, DataKind.OFFSET, DataKind.INFINITE)),
]
# Kernels work on 8 or 16 elements at a time. The dims take turns, and each gets the first size that fits.
_ROUND_SIZES = ((16, 24), (31, 48))
# Past 2,048, float16 skips whole numbers.
_LONG_SIZES = (6000, 1008, 240)
# A static case has one size, so the dims take turns with a long one that is odd and a round one.
_STATIC_SIZES = ((515, 33), (64, 32))
_MOST_DIMS = 4
_SHARING = (Neighbours.SAME_OPERAND, Neighbours.SHARED_INPUT, Neighbours.SHARED_WEIGHT)
_NOT_ONCE = (Neighbours.NONE, Neighbours.TRANSPOSE_AFTER, Neighbours.AFTER_ITSELF, *_SHARING)
# Converters add axes to an input of low rank, and may forget to remove them. So the lowest ranks are tried.
_MOST_RANKS = 2
_MOST_ELEMENTS = 60_000
# An extreme pattern needs a few elements to show in.
_ENOUGH_ELEMENTS = 12
# This many of the plan's cases are tried as the start of each stress case.
_TRIES = 3


class _Goal(NamedTuple):
    # The first of these for which there is a case is taken.
    stresses: Sequence[Stress]
    precision: Precision
    # The rank of the first input, or 0 for any.
    rank: int = 0
    # With None, either mode will do.
    mode: Mode | None = None

    def is_met_by(self, case: Case) -> bool:
        return (
            case.stress in self.stresses
            and case.precision is self.precision
            and self.rank in (0, _rank(case))
            and self.mode in (None, case.mode)
        )


def stress_cases(space: Space, plain: Sequence[Planned], last: Sequence[StoredCase]) -> list[Planned]:
    """Return those of the last plan that are still valid, and a new one for each goal that they do not meet.

    If the budget ends, there are fewer, but no spec is refused.
    """
    goals = _goals(space, plain)
    chosen: list[tuple[_Goal, Planned]] = []
    space.budget.renew(limits.STRESS_STEPS)
    try:
        # The choice does not depend on the last plan, so a second run adds nothing to the first.
        chooser = _Chooser(space, plain)
        chosen.extend((goal, new) for goal in goals if (new := chooser.first(goal)))
    except SpecError:
        chosen = [] if last else chosen
    space.budget.renew(limits.PLAN_STEPS)
    kept = list(_still_valid(space, [old for old in last if any(old.stress in g.stresses for g in goals)]))
    return kept + [
        new
        for goal, new in chosen
        if not any(goal.is_met_by(old.case) and _obstacles(old)[:2] <= _obstacles(new)[:2] for old in kept)
    ]


def _still_valid(space: Space, last: Sequence[StoredCase]) -> Iterator[Planned]:
    under = functools.cache(lambda stress: Cases(space.under(stress)))
    for old in last:
        with contextlib.suppress(SpecError):
            if (found := restored(under(old.stress), old)) and _is_suitable(found):
                yield found


def _goals(space: Space, plain: Sequence[Planned]) -> list[_Goal]:
    used_dims = {name for one in plain for name in _names(one)}
    dims = {name: dim for name, dim in space.dims.items() if name in used_dims}
    ranks = sorted({_rank(one.case) for one in plain} - {0})[:_MOST_RANKS]
    profile = space.steps[space.index[PROFILE]]
    narrow = space.spec.operator.inputs if isinstance(profile, ProfileStep) and profile.may_broadcast else ()
    return [
        *(_Goal([Stress(data=kind)], precision) for kind, precision in _DATA),
        *(_Goal([Stress(neighbours=kind)], FP32) for kind in Neighbours if kind not in _NOT_ONCE),
        *itertools.starmap(_Goal, _real_sizes(dims)),
        *(_Goal([Stress(neighbours=Neighbours.TRANSPOSE_AFTER)], FP32, rank) for rank in ranks),
        *(_Goal([Stress(neighbours=kind)], FP32) for kind in _SHARING),
        # Only a static shape shows whether the result suits the op.
        _Goal([Stress(neighbours=Neighbours.AFTER_ITSELF)], FP32, mode=Mode.STATIC),
        *(_Goal(stresses, FP32, mode=Mode.STATIC) for stresses in _static_sizes(dims)),
        *(_Goal([Stress(narrow=name)], FP32, mode=Mode.DYNAMIC) for name in narrow),
    ]


def _moving(dims: Mapping[str, Dim]) -> list[str]:
    """Return the dims that get real sizes though the spec gives them none."""
    return [name for name, dim in dims.items() if dim.real is None and dim.min < dim.max][:_MOST_DIMS]


def _real_sizes(dims: Mapping[str, Dim]) -> Iterator[tuple[list[Stress], Precision]]:
    for name, dim in dims.items():
        yield from (([Stress(dim=name, real_size=size)], FP32) for size in dim.real or ())
        if dim.real:
            yield [Stress(dim=name, real_size=max(dim.real))], FP16
    for turn, name in enumerate(_moving(dims)):
        for sizes, precision in [(_ROUND_SIZES[turn % 2], FP32), (_LONG_SIZES, FP32), (_LONG_SIZES, FP16)]:
            if precision is FP32 or turn < 2:
                yield [Stress(dim=name, real_size=size) for size in sizes if size > dims[name].max], precision


def _static_sizes(dims: Mapping[str, Dim]) -> Iterator[list[Stress]]:
    yield from ([Stress(dim=name, real_size=max(dim.real))] for name, dim in dims.items() if dim.real)
    for turn, name in enumerate(_moving(dims)):
        sizes = _STATIC_SIZES[turn % 2]
        yield [Stress(dim=name, real_size=size) for size in sizes if size > dims[name].max]


class _Chooser:
    """Each stress case starts from a case that as many targets as possible convert, with new choices."""

    def __init__(self, space: Space, planned: Sequence[Planned]) -> None:
        self._space = space
        self._fields = [(k, step) for k, step in enumerate(space.steps) if isinstance(step, Field)]
        space.budget.spend(len(planned) * len(space.steps))
        self._starts = [
            _Start(
                one,
                _obstacles(one),
                [one.row[k].bit for k, _ in self._fields],
                _names(one),
                _elements(one.case, "opt"),
                _rank(one.case),
                _dim_along(one),
            )
            for one in planned
        ]
        self._under = functools.cache(space.under)
        # How many stress cases have had each choice.
        self._uses = collections.Counter[int]()

    def first(self, goal: _Goal) -> Planned | None:
        for stress in goal.stresses:
            ranked = self._ranked(stress, goal.precision)
            for start in [one for one in ranked if goal.rank in (0, one.rank)][:_TRIES]:
                if found := self._from(start, self._under(stress), goal):
                    self._uses.update(start.choices)
                    return found
        return None

    def _ranked(self, stress: Stress, precision: Precision) -> list[_Start]:
        def order(start: _Start) -> tuple[object, ...]:
            uses = sum(map(self._uses.__getitem__, start.choices))
            if stress.dim:
                return start.obstacles, start.along != stress.dim, uses
            return start.obstacles, start.elements < _ENOUGH_ELEMENTS, uses

        def suits(start: _Start) -> bool:
            case = start.planned.case
            if precision is FP16 and not any(t.dtype is DType.FLOAT32 for _, _, t in case.tensors()):
                return False
            if stress.dim:
                is_cheap = start.elements * stress.real_size <= _MOST_ELEMENTS * self._space.sizes[stress.dim]
                return (
                    stress.dim in start.names
                    and is_cheap
                    and all(0 not in t.declared for _, _, t in case.tensors())
                )
            return not unsuited(self._space.spec.operator, case, stress, precision)

        self._space.budget.spend(len(self._starts))
        return sorted(filter(suits, self._starts), key=order)

    def _from(self, start: _Start, space: Space, goal: _Goal) -> Planned | None:
        """A dynamic case has more run points, so it is tried first."""
        modes = [Mode.DYNAMIC, Mode.STATIC] if space.stress.dim else [start.planned.case.mode]
        for mode in [goal.mode] if goal.mode else modes:
            # An expression may fail, or a tensor be too large, only at a size that the spec never promised.
            with contextlib.suppress(SpecError):
                pins = {
                    space.index["case.mode"]: has_label(mode),
                    space.index["case.precision"]: has_label(goal.precision),
                }
                row = space.nearest(self._space.by_key(start.planned.row), pins)
                found = Cases(space).planned(row) if row else None
                if found and _obstacles(found)[:2] <= start.obstacles[:2] and _is_suitable(found):
                    return found
        return None


def _obstacles(planned: Planned) -> tuple[bool, bool, int]:
    """Say whether a rule on Paddle matches, whether the spec's own do, and on how many targets."""
    steps = zip(planned.space.steps, planned.row, strict=True)
    rules = [step.rule for step, choice in steps if isinstance(step, Match) and choice.label]
    targets = {rule.target for rule in rules}
    return None in targets, not all(rule.fault for rule in rules), len(targets)


def _is_suitable(planned: Planned) -> bool:
    case = planned.case
    return not unsuited(planned.space.spec.operator, case, case.stress, case.precision) and _is_sized(case)


def _names(planned: Planned) -> set[str]:
    steps = zip(planned.space.steps, planned.row, strict=True)
    return {name for step, choice in steps if isinstance(step, Field) for name in names_read(step, choice)}


class _Start(NamedTuple):
    planned: Planned
    obstacles: tuple[bool, bool, int]
    # Its choices, and the names that they read.
    choices: list[int]
    names: set[str]
    elements: int
    rank: int
    along: object


def _dim_along(planned: Planned) -> object:
    """Return the dim along which the op most likely works: that of its `axis`, or else the last."""
    case, chosen = planned.case, planned.space.by_key(planned.row)
    recipes: Any = next((chosen[f"{name}:shape"].recipe for name in case.inputs), None)
    axis = next((at(case.attrs[name].value, "opt") for name in ("axis", "dim") if name in case.attrs), -1)
    axes = recipes[0] if recipes and recipes[0] else ()
    return axes[axis] if type(axis) is int and -len(axes) <= axis < len(axes) else None


def _rank(case: Case) -> int:
    """Return the rank of the first fed input, or 0 if any input is empty."""
    first, is_empty = case.first_input(), any(0 in tensor.declared for _, _, tensor in case.tensors())
    return len(first[2].declared) if first and not is_empty else 0


def _elements(case: Case, point: str) -> int:
    return sum(math.prod(at(tensor.shape, point)) for _, _, tensor in case.tensors())


def _is_sized(case: Case) -> bool:
    """Say whether a real size has reached the case's arguments, and leaves the case cheap."""
    if not (size := case.stress.real_size):
        return True
    values = [at(attr.value, "opt") for attr in case.attrs.values()]
    in_attrs = any(size in (value if isinstance(value, list) else [value]) for value in values)
    in_shapes = any(n >= size for _, _, tensor in case.tensors() for n in at(tensor.shape, "opt"))
    # An attr of that size may repeat the input so many times.
    cost = _elements(case, "max") * (size if in_attrs and in_shapes else 1)
    return (in_attrs or in_shapes) and cost <= _MOST_ELEMENTS
