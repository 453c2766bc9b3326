"""Reducing something that fails to a smallest part that fails too: the cases of packs, or a model's ops."""

import itertools
from collections.abc import Callable, Sequence
from typing import TypeVar

from opspec.core.case import Case
from opspec.workers.runner import Pack

Item = TypeVar("Item")


def smallest(
    items: Sequence[Item], fails: Callable[[tuple[Item, ...]], bool], keep: Item | None = None
) -> tuple[Item, ...]:
    """The items fail together. Return some that do too, of which none but `keep` can be left out.

    They are the last for which `fails` was true, unless they are all the items.
    """
    members = tuple(items)
    # Most faults lie among neighbours, and a half is cheaper to try than nearly the whole.
    while len(members) > 2:
        size = len(members) // 2
        halves = members[:size], members[size:], members[size // 2 : size // 2 + size + 1]
        if not (half := next((some for some in halves if keep in (None, *some) and fails(some)), None)):
            break
        members = half
    size = len(members)
    while size > 1:
        size, start = (size + 1) // 2, 0
        while start < len(members):
            kept = tuple(member for member in members[start : start + size] if member == keep)
            fewer = members[:start] + kept + members[start + size :]
            if 0 < len(fewer) < len(members) and fails(fewer):
                members, start = fewer, start + len(kept)
            else:
                start += size
    return members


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
