"""Finding valid rows: a choice for every step."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Generator, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from opspec.core import limits
from opspec.core.case import NO_STRESS, Stress
from opspec.core.errors import Place, Problem, SpecError
from opspec.spec.model import Spec
from opspec.spec.plan import order, shapes
from opspec.spec.plan.budget import Budget
from opspec.spec.plan.checks import Setting
from opspec.spec.plan.profile import PROFILE
from opspec.spec.plan.step import NOT_APPLICABLE, Choice

Row = list[Choice]
# For a step's index, this says which of its choices are allowed.
Pins = Mapping[int, Callable[[Choice], bool]]
# This puts a step's choices in order, with the best first, given the row so far.
Preference = Callable[[int, Row, list[Choice]], list[Choice]]


class SearchBudgetExceeded(Exception):
    """The search was given up, with nothing proved."""


class Space:
    """This stands for all the valid cases of a spec. They are listed only for `cover: all`."""

    def __init__(self, spec: Spec, budget: Budget | None = None, stress: Stress = NO_STRESS) -> None:
        self.spec, self.stress = spec, stress
        self.dims = shapes.all_dims(spec, stress)
        self.sizes = {name: dim.opt for name, dim in self.dims.items()}
        self.budget = budget or Budget(Place(str(spec.path)))
        self.steps = order.steps(spec, self.dims, self.budget, stress)
        self.budget.spend(50 * len(self.steps) + len(self.dims))
        self.index = {step.key: k for k, step in enumerate(self.steps)}
        self._parents = [[self.index[key] for key in step.reads] for step in self.steps]
        self._offers: list[dict[tuple[Choice, ...], tuple[list[Choice], int]]] = [{} for _ in self.steps]
        self._choices: dict[Hashable, Choice] = {}
        self._bits: dict[tuple[int, Hashable], int] = {}

    def under(self, stress: Stress) -> Space:
        """Return the same space under another stress. It shares what was computed, which is much faster."""
        other = copy.copy(self)
        other.stress, other.steps, other._offers = stress, list(self.steps), list(self._offers)
        for key, value in stress.names.items():
            index = self.index[key]
            other.steps[index], other._offers[index] = Setting(key, [value], self.steps[index].place), {}
        if stress.dim or self.stress.dim:
            other.dims = shapes.all_dims(self.spec, stress)
            other.sizes = {name: dim.opt for name, dim in other.dims.items()}
            other._offers = [{} for _ in self.steps]
            profile: Any = copy.copy(self.steps[self.index[PROFILE]])
            profile.dims, other.steps[self.index[PROFILE]] = other.dims, profile
        return other

    def nearest(self, wanted: Mapping[str, Choice], pins: Pins) -> Row | None:
        """Return a valid row that has these choices where it can."""

        def closest(index: int, _: Row, choices: list[Choice]) -> list[Choice]:
            old = wanted[self.steps[index].key]
            return sorted(
                choices, key=lambda c: (c.label != old.label, c.value != old.value, c.recipe != old.recipe)
            )

        found = self.find(pins, closest)
        return found if isinstance(found, list) else None

    def by_key(self, row: Row) -> dict[str, Choice]:
        return {step.key: choice for step, choice in zip(self.steps, row, strict=True)}

    def bit(self, index: int, label: Hashable) -> int:
        """Return a power of two that stands for one label of one step, so that a number is a combination."""
        return self._bits.setdefault((index, label), 1 << len(self._bits))

    def find(
        self, pins: Pins, prefer: Preference | None = None, step_limit: float = math.inf
    ) -> Row | set[int]:
        """Return a valid row, or else the pinned steps that together rule one out."""
        try:
            return next(self.rows(pins, prefer, step_limit))
        except StopIteration as end:
            dead_end: _DeadEnd = end.value
            return {index for index in pins if dead_end.pins >> index & 1}

    def rows(
        self, pins: Pins, prefer: Preference | None = None, step_limit: float = math.inf
    ) -> Generator[Row, None, _DeadEnd]:
        """Yield every valid row that the pins allow."""
        self.budget.spend(len(self.steps))
        return _Search(self, pins, prefer, self.budget.searched + step_limit).rows_after([])

    def labels(self, index: int) -> list[Hashable]:
        """Return a step's labels to cover. Some may be in no valid row."""
        if (known := self.steps[index].labels()) is not None:
            return list(known)
        # Only the steps that this one depends on are chosen. A choice is forgotten as soon as no later step
        # reads it, which keeps the partial rows few.
        ancestors = self.ancestors(index)
        rows: list[dict[int, Choice]] = [{}]
        for step in sorted(ancestors):
            needed = {index}.union(*(self._parents[later] for later in ancestors if later > step))
            rows = self._extended(rows, step, needed)
        return list(dict.fromkeys(row[index].label for row in rows if row[index].label != NOT_APPLICABLE))

    def ancestors(self, index: int) -> set[int]:
        """Return a step, and all those on which its choices depend."""
        found = {index}
        for step in range(index, -1, -1):
            if step in found:
                found.update(self._parents[step])
        return found

    def _extended(self, rows: list[dict[int, Choice]], step: int, kept: set[int]) -> list[dict[int, Choice]]:
        """Give each partial row each choice of one more step. Return those that differ in the kept steps."""
        distinct: dict[tuple[tuple[int, Choice], ...], None] = {}
        for row in rows:
            for choice in self.offer(step, row)[0]:
                self.budget.search(10)
                distinct[tuple(pair for pair in [*row.items(), (step, choice)] if pair[0] in kept)] = None
        return [dict(pairs) for pairs in distinct]

    def offer(self, index: int, row: Any) -> tuple[list[Choice], int]:
        """Return a step's choices after those in `row`, and a bit for each step that accounts for them."""
        given = tuple(map(row.__getitem__, self._parents[index]))
        if (known := self._offers[index].get(given)) is None:
            step = self.steps[index]
            self.budget.search(10)
            choices, reasons = step.offer(dict(zip(step.reads, given, strict=True)), self.sizes)
            if len(choices) > limits.CHOICES:
                raise SpecError([Problem(step.place, f"this is past the limit of {limits.CHOICES} choices")])
            self.budget.search(len(choices))
            self.budget.spend(6 * len(choices) + len(given))
            culprits = sum({1 << self.index[key] for key in reasons})
            known = self._offers[index][given] = [self._shared(index, choice) for choice in choices], culprits
        return known

    def _shared(self, index: int, choice: Choice) -> Choice:
        """Return one object for equal choices, so that what follows from them is computed only once."""
        choice.bit = self.bit(index, choice.label)
        return self._choices.setdefault((choice.bit, repr(choice.value), choice.recipe, choice.fault), choice)


class _DeadEnd(NamedTuple):
    """Why there are no more rows. Each is a set of steps, with bit k for step k."""

    # The steps whose choices had a part in it.
    choices: int
    # The steps whose pins had a part in it.
    pins: int


@dataclass(frozen=True)
class _Search:
    """A depth-first search. From a dead end it jumps back to the latest step that had a part in it."""

    space: Space
    pins: Pins
    prefer: Preference | None
    deadline: float

    def rows_after(self, row: Row) -> Generator[Row, None, _DeadEnd]:
        index, budget = len(row), self.space.budget
        if index == len(self.space.steps):
            if faults := [choice.fault for choice in row if choice.fault]:
                raise SpecError(faults)
            yield list(row)
            # Another choice at any step may give another row.
            return _DeadEnd((1 << index) - 1, 0)
        choices, blamed_choices = self.space.offer(index, row)
        blamed_pins = 0
        if pin := self.pins.get(index):
            allowed = [choice for choice in choices if choice.fault or pin(choice)]
            choices, blamed_pins = allowed, (len(allowed) < len(choices)) << index
        if self.prefer and len(choices) > 1:
            choices = self.prefer(index, row, choices)
        for choice in choices:
            row.append(choice)
            dead_end = yield from self.rows_after(row)
            row.pop()
            budget.search(3)
            if budget.searched > self.deadline:
                raise SearchBudgetExceeded
            if not dead_end.choices >> index & 1:
                # No other choice of this step can help.
                return dead_end
            blamed_choices |= dead_end.choices ^ (1 << index)
            blamed_pins |= dead_end.pins
        return _DeadEnd(blamed_choices, blamed_pins)
