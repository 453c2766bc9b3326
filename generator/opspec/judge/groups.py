"""Reducing the packs that one process has run to the fewest cases that show a fault."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Sequence

from opspec.core.case import Case
from opspec.workers.runner import Pack

# A case, with the index of its pack.
Member = tuple[int, Case]


def smallest(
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
    if members is None:
        return None
    size = len(members)
    while size > 1:
        size, start = (size + 1) // 2, 0
        while start < len(members):
            kept = [member for member in members[start : start + size] if member == (last, keep)]
            fewer = [*members[:start], *kept, *members[start + size :]]
            if len(fewer) < len(members) and holds(fewer):
                members, start = fewer, start + len(kept)
            else:
                start += size
    return grouped(members)
