"""Choosing a few of a spec's cases that cover the most."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import TypeVar

from opspec.core.case import Case, at

Test = TypeVar("Test")

# A choice that no test has yet is worth this many new pairs of choices.
_CHOICE_WEIGHT = 4
# A test that compares no values shows little about its choices.
_UNCHECKED_SHARE = 0.3


def covering(
    cases: Sequence[Case], count: int, is_checked: Callable[[Case], bool], tests: Callable[[Case], list[Test]]
) -> list[Test]:
    """Take, again and again, the case that adds the most. `tests` gives none if it cannot be written."""
    goals = {case.id: _goals(case) for case in cases}
    shares = {case.id: 1 if is_checked(case) else _UNCHECKED_SHARE for case in cases}
    left, chosen, covered = list(cases), list[Test](), set[tuple[str, ...]]()

    def gain(case: Case) -> tuple[float, int]:
        new = sum(_CHOICE_WEIGHT if len(goal) == 1 else 1 for goal in goals[case.id] - covered)
        return new * shares[case.id], sum(math.prod(at(t.shape, "opt")) for _, _, t in case.tensors())

    while left and len(chosen) < count:
        left.remove(best := max(left, key=gain))
        if made := tests(best):
            chosen += made
            covered |= goals[best.id]
    return chosen


def _goals(case: Case) -> set[tuple[str, ...]]:
    """Return each of a case's choices, and each pair of them."""
    choices = [f"{case.mode}", f"{case.precision}"]
    for name, item, tensor in case.tensors():
        choices += [f"{name} {item} {part}" for part in (tensor.dtype, len(tensor.declared), tensor.form)]
    for name, attr in case.attrs.items():
        choices += [f"{name} = {at(attr.value, 'opt')}", f"{name} {attr.form}"]
    return {goal for size in (1, 2) for goal in itertools.combinations(choices, size)}
