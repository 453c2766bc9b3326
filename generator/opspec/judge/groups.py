"""Reducing the packs that one process has run to the fewest cases that show a fault."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from opspec.core.case import Case
from opspec.judge.smallest import smallest
from opspec.workers.runner import Pack

# A case, with the index of its pack.
Member = tuple[int, Case]


def smallest_group(
    packs: Sequence[Pack], shows: Callable[[Sequence[Pack]], bool], keep: Case | None = None
) -> Sequence[Pack] | None:
    """Return a group from which no case can be removed, or None if even all the packs do not show the fault.

    The last pack is never emptied, and `keep` stays in it.
    """
    last = len(packs) - 1

    def grouped(members: Sequence[Member]) -> list[Pack]:
        runs = itertools.groupby(members, key=lambda member: member[0])
        return [packs[index]._replace(cases=[case for _, case in run]) for index, run in runs]

    def holds(members: Sequence[Member]) -> bool:
        return bool(members) and members[-1][0] == last and shows(grouped(members))

    everything = [(index, case) for index, pack in enumerate(packs) for case in pack.cases]
    # The earlier packs take long to run, and seldom matter.
    starts = [everything[-len(packs[last].cases) :], everything][: len(packs)]
    members = next(filter(holds, starts), None)
    return grouped(smallest(members, holds, (last, keep) if keep else None)) if members else None
