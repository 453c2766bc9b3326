"""A greedy covering array. A set of labels is a number, with a bit for each."""

from __future__ import annotations

import collections
import contextlib
import functools
import itertools
import math
import random
from collections.abc import Iterable, Sequence

from opspec.core import limits
from opspec.core.errors import Problem, SpecError
from opspec.spec.plan.budget import Budget
from opspec.spec.plan.search import Pins, Preference, Row, SearchBudgetExceeded, Space
from opspec.spec.plan.step import Choice

# How much backtracking a greedy row may take before a surer, slower way is tried.
_GREEDY_STEPS = 3_000


class Covering:
    def __init__(self, space: Space, strength: int, kept: Iterable[Row]) -> None:
        self.space = space
        self.rows: list[Row] = []
        # For each bit, the index of its step.
        self._steps: dict[int, int] = {}
        labelled = [[self.pin(k, label) for label in space.labels(k)] for k in range(len(space.steps))]
        # The largest come first, because their combinations set the size of the array.
        self._factors = sorted((bits for bits in labelled if len(bits) > 1), key=len, reverse=True)
        self._strength = min(strength, len(self._factors))
        self._factor_bits = sum(map(sum, self._factors))
        # A combination's key is the sum of its labels' keys. Sums of bits would do, but their hashes collide.
        draw = random.Random(0)
        self._keys = {bit: draw.getrandbits(100) for bits in self._factors for bit in bits}
        self._combinations = self._all_combinations()
        self._held: list[tuple[int, list[int]]] = []
        # Sets of labels that no valid row holds.
        self._dead: list[int] = []
        self._step_limit = _GREEDY_STEPS
        for row in kept:
            self._add(row)

    @property
    def fewest_rows(self) -> int:
        """No array has fewer rows than this, unless some combinations are not valid."""
        return math.prod(map(len, self._factors[: self._strength]))

    def pin(self, index: int, label: object) -> int:
        bit = self.space.bit(index, label)
        self._steps[bit] = index
        return bit

    def cover(self, given: Sequence[int] = ()) -> None:
        """Add rows until every valid combination is in one that also holds the `given` labels."""
        base = sum(given)
        if not self._row(given, None):
            return
        self.space.budget.spend(len(self._combinations) * self._strength)
        missing = set(self._combinations)
        for whole, held in self._held:
            if whole & base == base:
                self.space.budget.spend(len(held) / 8)
                missing.difference_update(held)
        gain = _Gain(missing, self._combinations, self._strength, self._keys, self.space.budget)
        for combination, bits in self._combinations.items():
            if combination in missing:
                row = self._row([*given, *bits], gain)
                gain.drop(self._add(row) if row else [combination])
        self.seek(given)

    def forget_invalid(self) -> None:
        """Once everything valid is covered, the rest need not be tried again."""
        valid = {combination for _, held in self._held for combination in held}
        self._combinations = {key: bits for key, bits in self._combinations.items() if key in valid}

    def seek(self, bits: Sequence[int]) -> bool:
        """Make sure that some row holds these labels, if a valid row can."""
        wanted = sum(bits)
        self.space.budget.spend(len(self._held) / 8)
        if any(whole & wanted == wanted for whole, _ in self._held):
            return True
        if row := self._row(bits, None):
            self._add(row)
        return bool(row)

    def _all_combinations(self) -> dict[int, tuple[int, ...]]:
        # The combinations of each size are counted first, because there may be too many to list.
        counts = [1] + [0] * self._strength
        for bits in self._factors:
            counts[1:] = [count + fewer * len(bits) for fewer, count in itertools.pairwise(counts)]
        if counts[-1] > limits.COMBINATIONS:
            raise too_many(self.space, f"{limits.COMBINATIONS:,} combinations")
        self.space.budget.spend(3 * counts[-1])
        groups = itertools.combinations(self._factors, self._strength)
        key = self._keys.__getitem__
        found = {sum(map(key, bits)): bits for group in groups for bits in itertools.product(*group)}
        # Single labels are covered too. One whose partners never apply is in no larger combination.
        return found | {key(bit): (bit,) for bits in self._factors for bit in bits}

    def _add(self, row: Row) -> list[int]:
        if len(self.rows) == limits.CASES:
            raise too_many(self.space, f"{limits.CASES:,} cases")
        keys = [self._keys[choice.bit] for choice in row if choice.bit & self._factor_bits]
        held = [*map(sum, itertools.combinations(keys, self._strength)), *keys]
        self.space.budget.spend(2 * len(held))
        self.rows.append(row)
        self._held.append((sum(choice.bit for choice in row), held))
        return held

    def _row(self, bits: Sequence[int], gain: _Gain | None) -> Row | None:
        by_step = {self._steps[bit]: bit for bit in bits}
        wanted = sum(set(bits))
        self.space.budget.spend(len(bits) + len(self._dead) / 8)
        if sum(by_step.values()) != wanted or any(wanted & dead == dead for dead in self._dead):
            return None
        try:
            found = self.space.find(
                _pins(by_step),
                gain.preference(by_step) if gain else None,
                self._step_limit if gain else math.inf,
            )
        except SearchBudgetExceeded:
            # If the greedy search has failed once, it will usually fail again.
            self._step_limit = max(self._step_limit // 2, _GREEDY_STEPS // 30)
            found = self.space.find(_pins(by_step))
            if gain and isinstance(found, list):
                return self._improved(found, by_step, gain)
        if isinstance(found, set):
            self._dead.append(sum(by_step[index] for index in found))
            return None
        return found

    def _improved(self, row: Row, by_step: dict[int, int], gain: _Gain) -> Row:
        """Make each change that keeps a row valid and covers more. This suits tight constraints."""
        for index in range(len(row)):
            kept = {k: choice.bit for k, choice in enumerate(row) if choice.bit & self._factor_bits} | by_step
            self.space.budget.spend(len(row) / 2)
            if index in kept and index not in by_step:
                for choice in gain.preference(kept)(index, row[:index], self.space.offer(index, row)[0]):
                    with contextlib.suppress(SearchBudgetExceeded):
                        found = self.space.find(_pins(kept | {index: choice.bit}), step_limit=_GREEDY_STEPS)
                        if isinstance(found, list):
                            row = found
                            break
        return row


class _Gain:
    """This prefers the choice that completes the most missing combinations."""

    def __init__(
        self,
        missing: set[int],
        parts: dict[int, tuple[int, ...]],
        strength: int,
        keys: dict[int, int],
        budget: Budget,
    ) -> None:
        self._missing, self._parts, self._keys, self._budget = missing, parts, keys, budget
        self._others = max(strength - 1, 0)
        self._left = collections.Counter(bit for combination in missing for bit in parts[combination])

    def drop(self, combinations: Iterable[int]) -> None:
        for combination in self._missing.intersection(combinations):
            self._missing.remove(combination)
            for bit in self._parts[combination]:
                self._left[bit] -= 1

    def preference(self, pinned: dict[int, int]) -> Preference:
        def prefer(index: int, row: Row, choices: list[Choice]) -> list[Choice]:
            known = [choice.bit for choice in row] + [bit for k, bit in pinned.items() if k > index]
            keys = [self._keys[bit] for bit in known if bit in self._keys]
            partners = list(map(sum, itertools.combinations(keys, self._others)))
            self._budget.spend(len(known) / 8 + len(choices) * (1 + len(partners) / 3))

            def worth(choice: Choice) -> tuple[int, int]:
                key = self._keys.get(choice.bit)
                completed = self._missing.intersection(map(key.__add__, partners)) if key else ()
                return len(completed), self._left[choice.bit]

            return sorted(choices, key=worth, reverse=True)

        return prefer


def _pins(by_step: dict[int, int]) -> Pins:
    return {index: functools.partial(_has, bit) for index, bit in by_step.items()}


def _has(bit: int, choice: Choice) -> bool:
    return choice.bit == bit


def too_many(space: Space, limit: str) -> SpecError:
    spec = space.spec
    place = spec.places.get("cover") or spec.places["op"]
    return SpecError(
        [Problem(place, f"the plan is past the limit of {limit}; lower `cover`, or split the spec")]
    )
