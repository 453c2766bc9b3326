"""The min/opt/max profile of a dynamic case: how far each dim can move."""

import functools
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from opspec.core import expression
from opspec.core.errors import Place
from opspec.core.expression import ExpressionError
from opspec.core.expression.scope import Scope
from opspec.core.terms import Form, Mode
from opspec.spec.model import Dim
from opspec.spec.plan import domains
from opspec.spec.plan.budget import Budget
from opspec.spec.plan.checks import Requirement
from opspec.spec.plan.fields import Field, TensorPart, is_shape
from opspec.spec.plan.step import NOT_APPLICABLE, Choice, Chosen, PlanStep

PROFILE = "(profile)"
# A run point: the dims and the values that differ from opt there.
Point = dict[str, Any]
# What it costs to try a size, in steps of the search.
_TRIAL = 10
_BROADCASTS = "broadcasts_with"
_BROADCAST_CALL = re.compile(r"\bbroadcast(s|_shape)\(")


class ProfileStep(PlanStep):
    """Its value is the points max, min and mixed. A dynamic case in which nothing moves has no profile."""

    def __init__(self, reads: Iterable[str], place: Place, dims: Mapping[str, Dim], budget: Budget) -> None:
        super().__init__(PROFILE, reads, place)
        self.dims, self.budget = dims, budget
        # In order: the fields that a dim may move, the named expressions that read `.dynamic`, and the
        # requirements that read either.
        self.fields: Sequence[Field] = ()
        self.formulas: Sequence[Field] = ()
        self.requirements: Sequence[Requirement] = ()
        # The keys of the fields that name dims themselves.
        self.sources: Sequence[str] = ()

    @property
    def may_broadcast(self) -> bool:
        kinds = (option.kind for field in self.fields for option in field.options)
        return _BROADCASTS in kinds or any(_BROADCAST_CALL.search(one.text) for one in self.requirements)

    def choices(self, scope: Scope) -> Iterator[Choice]:
        yield Choice(NOT_APPLICABLE, ({}, {}, {}))

    def offer(self, chosen: Chosen, sizes: Mapping[str, int]) -> tuple[list[Choice], Iterable[str]]:
        if any(choice.fault for choice in chosen.values()):
            return super().offer(chosen, sizes)
        if chosen["case.mode"].value == Mode.STATIC:
            return list(self.choices(Scope())), ["case.mode"]
        search = _ProfileSearch(self, chosen, sizes)
        if (points := search.points()) is None:
            return [], ["case.mode", *self.sources, *search.obstacles]
        if narrow := chosen["case.narrow"].value:
            if (mixed := search.narrowed(f"{narrow}:shape")) is None:
                return [], self.reads
            points = *points[:2], mixed
        return [Choice(NOT_APPLICABLE, points, repr(points))], self.reads


class Flags(PlanStep):
    """An input's `.dynamic`."""

    def choices(self, scope: Scope) -> Iterator[Choice]:
        key = self.key.replace(":dynamic", ":shape")
        yield Choice(NOT_APPLICABLE, _flags(key, scope, scope[PROFILE]))


def _flags(key: str, opt: Scope, points: Sequence[Point]) -> list[list[bool]]:
    moved = [point[key] for point in points if key in point]
    return [
        [any(other[item][axis] != size for other in moved) for axis, size in enumerate(shape)]
        for item, shape in enumerate(opt[key])
    ]


class _DimIsFixed(Exception):
    """Something that is part of the graph depends on the dim."""


class _ProfileSearch:
    """This starts with a static case, and lets the dims move one by one, in order."""

    def __init__(self, profile: ProfileStep, chosen: Chosen, sizes: Mapping[str, int]) -> None:
        self.profile, self.chosen = profile, chosen
        self.opt = Scope(sizes)
        self.opt.update({key: choice.value for key, choice in chosen.items()})
        self.named = {field.key: names_read(field, chosen[field.key]) for field in profile.fields}
        self.shapes = [key for key in chosen if key.endswith(":shape")]
        # The keys of the steps that have held a dim back.
        self.obstacles: set[str] = set()
        self.high: Point = {}
        self.low: Point = {}
        # One that needs an axis to move cannot hold yet: it is checked when the profile is done.
        self.requirements = [r for r in profile.requirements if not self._unmet([r], Scope(self.opt), {})]

    def points(self) -> tuple[Point, Point, Point] | None:
        used = set().union(*self.named.values())
        for name, dim in self.profile.dims.items():
            if name in used and dim.min < dim.max:
                self._free(name, dim)
        if not any(":" in key or self.opt.get(f"{key}:form") for key in self.high | self.low):
            if self.high or self.low:
                self.obstacles.update(self.profile.reads)
            return None
        return self.high, self.low, self._mixed()

    def narrowed(self, key: str) -> Point | None:
        """Return opt, but for a 1 on each axis of this input that moves and that the op would broadcast."""
        if key not in self.low or any(self._follows(field, key) for field in self.profile.fields):
            return None
        [shape, *others], smallest = self.opt[key], self.low[key][0]
        for axis, size in enumerate(shape):
            one, more = ([*shape[:axis], other, *shape[axis + 1 :]] for other in (1, size + 1))
            is_tied = smallest[axis] == 1 < size and not self._broadcasts({key: [more, *others]})
            if is_tied and self._broadcasts(point := {key: [one, *others]}):
                shape = shape if self._unmet(self.requirements, self._at(point), point) else one
        return None if shape == self.opt[key][0] else {key: [shape, *others]}

    def _follows(self, field: Field, key: str) -> bool:
        """Say whether another input has a shape that is worked out from this one."""
        option = field.option(self.chosen[field.key])
        return field.part == "shape" and key in field.reads and bool(option and option.kind != _BROADCASTS)

    def _broadcasts(self, point: Point) -> bool:
        """Say whether all holds that the spec says about broadcasting."""
        scope = self._at(point)
        texts = [
            f"broadcasts({field.argument.name}.shape, {option.value}.shape)"
            for field in self.profile.fields
            if (option := field.option(self.chosen[field.key])) and option.kind == _BROADCASTS
        ]
        stated = [
            requirement for requirement in self.requirements if _BROADCAST_CALL.search(requirement.text)
        ]
        return all(expression.evaluate(text, scope) for text in texts) and not self._unmet(stated, scope, {})

    def _at(self, point: Point) -> Scope:
        scope = Scope(self.opt)
        scope.update(point)
        return scope

    def _free(self, name: str, dim: Dim) -> None:
        before = self.high, self.low
        try:
            self.high = self._nearest(self.high, name, range(dim.max, dim.opt, -1), 1)
            self.low = self._nearest(self.low, name, range(dim.min, dim.opt), -1)
        except _DimIsFixed:
            self.high, self.low = before

    def _nearest(self, side: Point, name: str, sizes: range, sign: int) -> Point:
        for size in sizes:
            point = self._point({dim: side[dim] for dim in side if dim in self.profile.dims} | {name: size})
            if point is not None and self._ordered(*(({}, point) if sign > 0 else (point, {}))):
                return point
        return side

    def _mixed(self) -> Point:
        moved = [name for name in self.profile.dims if name in self.high or name in self.low]
        for sides in ((self.high, self.low), (self.low, self.high)):
            try:
                point = self._point(
                    {name: sides[k % 2][name] for k, name in enumerate(moved) if name in sides[k % 2]}
                )
            except _DimIsFixed:
                continue
            if point is not None and self._ordered(self.low, point) and self._ordered(point, self.high):
                return point
        return self.low

    def _ordered(self, small: Point, large: Point) -> bool:
        for key in self.shapes:
            for below, above in zip(
                small.get(key, self.opt[key]), large.get(key, self.opt[key]), strict=True
            ):
                if any(a > b for a, b in zip(below, above, strict=True)):
                    self.obstacles.add(key)
                    return False
        return True

    def _point(self, sizes: Point) -> Point | None:
        """Return all that differs from opt at these sizes of the dims, or None if the case is not valid."""
        self.profile.budget.search(_TRIAL)
        self.profile.budget.spend(4 + len(self.opt) / 20 + len(self.profile.fields) / 2)
        point, scope = dict(sizes), self._at(sizes)
        for field in self.profile.fields:
            if point.keys().isdisjoint(field.reads) and point.keys().isdisjoint(self.named[field.key]):
                continue
            choice = self.chosen[field.key]
            try:
                value = field.value_at(choice, scope)
                if value != choice.value:
                    point[field.key] = scope[field.key] = self._moved(field, choice.value, value)
            except (domains.ChoiceUnavailable, ExpressionError):
                self.obstacles.add(field.key)
                return None
        if unmet := self._unmet(self.requirements, scope, point):
            self.obstacles.update(self.profile.reads if self.profile.formulas else unmet.reads)
            self.obstacles.update(key.replace(":dynamic", ":shape") for key in unmet.reads)
            self.obstacles.intersection_update(self.profile.reads)
            return None
        return point

    def _moved(self, field: Field, old: Any, new: Any) -> Any:
        form = self.opt.get(f"{field.argument.name}:form")
        if field.part == "shape":
            if not all(map(is_shape, new)):
                raise domains.ChoiceUnavailable
            trios = zip(old, new, form or (), strict=True)
            free = all(a == b or (how == Form.FEED and len(a) == len(b)) for a, b, how in trios)
        elif field.part == "value":
            free = field.argument.role == "let" or _feedable(form, old, new)
        else:
            free = False
        if not free:
            self.obstacles.update({field.key, f"{field.argument.name}:form"} & self.chosen.keys())
            raise _DimIsFixed
        return new

    def _unmet(self, requirements: Sequence[Requirement], scope: Scope, point: Point) -> Requirement | None:
        if not requirements:
            return None
        for key in self.shapes:
            scope[key.replace(":shape", ":dynamic")] = _flags(key, self.opt, (self.high, self.low, point))
        current = requirements[0]
        try:
            for formula in self.profile.formulas:
                scope[formula.key] = expression.evaluate(str(formula.argument.formula), scope)
            for current in requirements:
                if not expression.evaluate(current.text, scope):
                    return current
        except ExpressionError:
            return current
        return None


def _feedable(form: Any, old: Any, new: Any) -> bool:
    """Say whether one graph takes both values of an attr."""
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and (form == Form.FEED or (form == Form.ITEMS and old[1:] == new[1:]))
    return bool(form == Form.FEED and isinstance(new, type(old)))


@functools.lru_cache(maxsize=4096)
def names_read(field: Field, choice: Choice) -> frozenset[str]:
    when = expression.names(field.argument.when.text) if field.argument.when else ()
    if (option := field.option(choice)) is None:
        return frozenset(when)
    recipes: Any = choice.recipe if isinstance(field, TensorPart) else [choice.recipe]
    return frozenset([*when, *(name for recipe in recipes for name in domains.names_read(option, recipe))])
