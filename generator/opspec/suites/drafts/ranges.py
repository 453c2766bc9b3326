"""The range in which some data lies. A draft keeps that, and not the data."""

from collections.abc import Iterable, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal

import numpy as np

from opspec.core.arrays import Array, is_float, widen

Range = tuple[float, float]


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


def one_digit(number: float, rounding: str | None = None) -> float:
    return float(Context(1, rounding).plus(Decimal(number)))


def union(ranges: Iterable[Range | None]) -> Range | None:
    known = [found for found in ranges if found]
    return (min(low for low, _ in known), max(high for _, high in known)) if known else None
