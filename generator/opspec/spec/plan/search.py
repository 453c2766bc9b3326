"""Finding valid rows: a choice for every step."""

from __future__ import annotations

import copy
import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any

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
        """Return a valid row, or else the pinned steps that together rule one out.

        Backtracks straight to the latest step that had a part in a dead end. In a set of culprits, bit k
        is the choice made at step k, and bit `count + k` is the pin on it.
        """
        count = len(self.steps)
        row: Row = []
        deadline = self.budget.searched + step_limit
        self.budget.spend(count)

        def descend(index: int) -> int | None:
            if index == count:
                return None
            choices, culprits = self.offer(index, row)
            if (pin := pins.get(index)) is not None:
                offered, choices = len(choices), [choice for choice in choices if choice.fault or pin(choice)]
                culprits |= (len(choices) < offered) << (count + index)
            if prefer and len(choices) > 1:
                choices = prefer(index, row, choices)
            for choice in choices:
                row.append(choice)
                if (below := descend(index + 1)) is None:
                    return None
                row.pop()
                self.budget.search(3)
                if self.budget.searched > deadline:
                    raise SearchBudgetExceeded
                if not below >> index & 1:
                    return below
                culprits |= below ^ (1 << index)
            return culprits

        if (culprits := descend(0)) is None:
            return _without_errors(row)
        return {index for index in pins if culprits >> (count + index) & 1}

    def rows(self, row: Row | None = None) -> Iterator[Row]:
        """Return every valid row."""
        row = row or []
        if len(row) == len(self.steps):
            yield _without_errors(row)
            return
        self.budget.search(1)
        for choice in self.offer(len(row), row)[0]:
            yield from self.rows([*row, choice])

    def labels(self, index: int) -> list[Hashable]:
        """Return a step's labels to cover. Some may be in no valid row."""
        if (known := self.steps[index].labels()) is not None:
            return list(known)
        ancestors = {index}
        for step in range(index, -1, -1):
            if step in ancestors:
                ancestors.update(self._parents[step])
        # Walk the ancestors' choices, and forget each as soon as no later one reads it.
        rows: list[dict[int, Choice]] = [{}]
        for step in sorted(ancestors):
            needed = {index}.union(*(self._parents[later] for later in ancestors if later > step))
            grown: dict[tuple[tuple[int, Choice], ...], None] = {}
            for row in rows:
                for choice in self.offer(step, row)[0]:
                    self.budget.search(10)
                    grown[tuple(pair for pair in [*row.items(), (step, choice)] if pair[0] in needed)] = None
            rows = [dict(pairs) for pairs in grown]
        return list(dict.fromkeys(row[index].label for row in rows if row[index].label != NOT_APPLICABLE))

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


def _without_errors(row: Row) -> Row:
    if faults := [choice.fault for choice in row if choice.fault]:
        raise SpecError(faults)
    return row
