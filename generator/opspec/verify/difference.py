"""Comparing one value with Paddle's, relative to its own size, so that a tiny value hides nothing."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from opspec.model.nodes import Key
from opspec.vocabulary.arrays import Array, is_float, widen
from opspec.vocabulary.terms import Term

# Below this, float32 has fewer digits, and some kernels give zero.
_TINY = np.float32(1e-30)


class Kind(Term):
    """These are in order, from the worst."""

    OVERFLOW = "overflow"
    SHAPE = "shape"
    VALUES = "values"
    # The values are right, but have another dtype, or more or fewer axes of size 1.
    LAYOUT = "layout"


@dataclass(frozen=True)
class Limit:
    """An element may be off by this share of its own size, plus this share of the tensor's."""

    share: float
    # Whether the tensor's size is that of its largest element, and not the mean.
    of_largest: bool = False


FLOAT32 = Limit(2e-5)
FLOAT16_OP = Limit(1e-2, of_largest=True)
FLOAT16_MODEL = Limit(5e-2, of_largest=True)


@dataclass(frozen=True)
class Difference:
    kind: Kind
    key: Key
    point: int
    # What each side gives: an element, a shape or a dtype.
    expected: str
    actual: str
    # The remaining fields are for values. They describe the worst element, and count those that differ.
    error: float | None = None
    index: tuple[int, ...] = ()
    count: int = 0
    size: int = 0


def errors(expected: Array, actual: Array, limit: Limit, allowance: float = 0) -> Array:
    """Return each element's error, as a share of the sizes. `allowance` is taken off it first."""
    if not is_float(expected.dtype):
        return np.where(expected == actual, np.float32(0), np.float32(np.inf))
    with np.errstate(all="ignore"):
        wanted, given = np.atleast_1d(widen(expected), widen(actual))
        sizes = np.abs(wanted)
        finite = sizes if np.isfinite(sizes.max()) else np.append(sizes[np.isfinite(sizes)], _TINY)
        sizes += (finite.max() if limit.of_largest else finite.mean()) + _TINY
        found = np.abs(given - wanted)
        if allowance:
            found = np.maximum(found - allowance, 0)
        found /= sizes
        if not np.isfinite(found.max()):
            same = (given == wanted) | (np.isnan(given) & np.isnan(wanted))
            found = np.where(same, 0, np.nan_to_num(found, nan=np.inf, posinf=np.inf))
    return np.asarray(found).reshape(expected.shape)


def compare(
    key: Key, point: int, expected: Array, actual: Array, limit: Limit, allowance: float = 0
) -> tuple[float, Difference | None]:
    """Return the largest error, and the difference if it is past the limit."""
    shapes = str(list(expected.shape)), str(list(actual.shape))
    if np.squeeze(expected).shape != np.squeeze(actual).shape:
        return np.inf, Difference(Kind.SHAPE, key, point, *shapes)
    same_shape = actual.reshape(expected.shape)
    found = errors(expected, same_shape, limit, allowance) if expected.size else np.zeros(0)
    if (worst := float(found.max(initial=0))) > limit.share:
        index = tuple(map(int, np.unravel_index(found.argmax(), found.shape)))
        wanted, given = expected[index], same_shape[index]
        overflows = limit.of_largest and np.isfinite(wanted) and not np.isfinite(given)
        kind, count = Kind.OVERFLOW if overflows else Kind.VALUES, int(np.count_nonzero(found > limit.share))
        return worst, Difference(kind, key, point, str(wanted), str(given), worst, index, count, found.size)
    if actual.shape != expected.shape:
        return worst, Difference(Kind.LAYOUT, key, point, *shapes)
    if actual.dtype != expected.dtype and not (limit.of_largest and is_float(actual.dtype)):
        return worst, Difference(Kind.LAYOUT, key, point, expected.dtype.name, actual.dtype.name)
    return worst, None


def worst_of(differences: list[Difference]) -> Difference | None:
    kinds = list(Kind)
    return min(differences, key=lambda found: (kinds.index(found.kind), -(found.error or 0)), default=None)
