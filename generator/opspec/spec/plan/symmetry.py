"""Lints for numbers that are always equal. A converter that takes one for the other would pass."""

import collections
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from opspec.core.case import POINTS, Case, at
from opspec.core.errors import Problem
from opspec.spec.model import Spec

# A requirement such as `x.shape[0] == x.shape[1]` says that the op needs equal sizes.
_EQUAL_ITEMS = r"\b{0}\[-?\d+\] == {0}\[-?\d+\]"
# A longer list is data, and has no meaning for each position.
_LONGEST = 8


def symmetries(spec: Spec, cases: Sequence[Case]) -> Iterator[Problem]:
    for name in spec.operator.attrs:
        values = [case.attrs[name].value for case in cases if name in case.attrs]
        lists = [items for items in _at_each_point(values) if isinstance(items, list) and len(items) > 1]
        if lists and not _is_required(spec, name) and (what := _equal_items(name, lists)):
            message = (
                f"in {spec.op}, {what}, so a converter that reads its items in another order may pass; add "
                f"a choice with distinct items, or write a requirement such as `{name}[0] == {name}[1]`"
            )
            yield Problem(spec.arguments[name].place, message)
    for name in spec.operator.inputs:
        shapes = [tensor.shape for case in cases for owner, _, tensor in case.tensors() if owner == name]
        # The order of two axes of size 1 changes nothing.
        axes = next((pair for pair, sizes in _always_equal(_at_each_point(shapes)) if max(sizes) > 1), None)
        if axes and not _is_required(spec, f"{name}.shape"):
            equal = " == ".join(f"{name}.shape[{axis}]" for axis in axes)
            message = (
                f"in {spec.op}, `{equal}` in every case, so a converter that swaps those axes may pass; "
                "give them different sizes, or put that under `require`"
            )
            yield Problem(spec.arguments[name].place, message)


def _equal_items(name: str, lists: Sequence[list[Any]]) -> str | None:
    if all(len(set(map(repr, items))) < len(items) for items in lists):
        return f"no choice of {name} has distinct items"
    # A list of another length often has another meaning, as a padding has.
    for length in sorted({len(items) for items in lists if len(items) <= _LONGEST}):
        for (first, second), _ in _always_equal(items for items in lists if len(items) == length):
            return f"`{name}[{length + first}] == {name}[{length + second}]` whenever it has {length} items"
    return None


def _always_equal(lists: Iterable[list[Any]]) -> Iterator[tuple[tuple[int, int], list[Any]]]:
    """Yield each two positions, counted from the end, that never differ, with the values that they have."""
    pairs = collections.defaultdict(list)
    for items in lists:
        for first, second in itertools.combinations(range(-len(items), 0), 2):
            pairs[first, second].append((items[first], items[second]))
    for positions, values in pairs.items():
        if all(one == other for one, other in values):
            yield positions, [one for one, _ in values]


def _at_each_point(values: Iterable[Any]) -> Iterator[Any]:
    return (at(value, point) for value in values for point in POINTS)


def _is_required(spec: Spec, name: str) -> bool:
    return any(re.search(_EQUAL_ITEMS.format(re.escape(name)), one.text) for one in spec.require)
