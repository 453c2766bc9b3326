"""Reducing something that fails to a smallest part that fails too: the cases of packs, or a model's ops."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

Item = TypeVar("Item")


def smallest(
    items: Sequence[Item], fails: Callable[[tuple[Item, ...]], bool], keep: Item | None = None
) -> tuple[Item, ...]:
    """The items fail together. Return some that do too, of which none but `keep` can be left out.

    They are the last for which `fails` was true, unless they are all the items.
    """
    members = tuple(items)
    # Most faults lie among neighbours, and a half is cheaper to try than nearly the whole.
    while (size := len(members) // 2) and len(members) > 2:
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
