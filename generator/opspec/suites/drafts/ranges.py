"""All that is kept of data: the range in which it lies, and a few values if a fault needs them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal

import numpy as np

from opspec.core.arrays import Array, is_float, shortest, widen
from opspec.core.terms import Form
from opspec.judge.elements import size_of
from opspec.models.specs.use import Range, UsedTensor


@dataclass(frozen=True)
class Element:
    point: int
    index: tuple[int, ...]


def exact_range(arrays: Sequence[Array]) -> Range | None:
    """Return the range of the finite numbers, if there are any."""
    if arrays[0].dtype.kind in "bc":
        return None
    finite = (array[np.isfinite(array)] for array in map(widen, arrays))
    return union((part.min().item(), part.max().item()) for part in finite if part.size)


def coarse_range(arrays: Sequence[Array]) -> Range | None:
    """The bounds of floats are rounded outward, so that they give away no value and keep their signs."""
    found = exact_range(arrays)
    if found is None or not is_float(arrays[0].dtype):
        return found
    return one_digit(found[0], ROUND_FLOOR), one_digit(found[1], ROUND_CEILING)


def of_data(tensor: UsedTensor, arrays: Sequence[Array], worst: Element | None) -> UsedTensor:
    """Give a tensor the range of its data. With the `worst` element of a result, it gets edges too.

    They are the input at that element, and the values that a draw would miss. A weight gets none.
    """
    if worst is None or tensor.form is not Form.FEED or not is_float(arrays[0].dtype):
        return replace(tensor, range=coarse_range(arrays))
    at = arrays[min(worst.point, len(arrays) - 1)]
    index = tuple(k % size for k, size in zip(worst.index[::-1], at.shape[::-1], strict=False) if size)[::-1]
    values, size = np.concatenate([widen(array).ravel() for array in arrays]), size_of(arrays)
    rare = [value for value in (0, np.inf, -np.inf) if value in values] + [np.nan] * int(
        np.isnan(values).any()
    )
    edges = [*widen(at)[(..., *index)].flat[:1], *(exact_range(arrays) or ()), *rare]
    usual = coarse_range([values[np.abs(values) <= size]])
    return replace(tensor, range=usual, edges=tuple(shortest(list(map(float, edges)))))


def one_digit(number: float, rounding: str | None = None) -> float:
    return float(Context(1, rounding).plus(Decimal(number)))


def union(ranges: Iterable[Range | None]) -> Range | None:
    known = [found for found in ranges if found]
    return (min(low for low, _ in known), max(high for _, high in known)) if known else None
