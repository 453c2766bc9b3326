"""What `verify` allows, and how one value of a model differs from Paddle's."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from opspec.core.arrays import Array, half_precision, is_float, widen
from opspec.core.operator import DEFAULT_TOLERANCE, Tolerance
from opspec.core.terms import Precision, Term
from opspec.graph.saved.nodes import Key
from opspec.judge.elements import atol_for, errors_of


class Kind(Term):
    """These are in order, from the worst."""

    OVERFLOW = "overflow"
    SHAPE = "shape"
    VALUES = "values"
    # The values are right, but have another dtype, or more or fewer axes of size 1.
    LAYOUT = "layout"


@dataclass(frozen=True)
class Limit:
    tolerance: Tolerance
    # Whether float32 is carried as float16.
    half: bool = False

    def of(self, results: Sequence[Array]) -> Tolerance:
        """Return the plain atol and rtol for a value, given what Paddle makes it at each run point."""
        own = not self.half and half_precision(results[0].dtype)
        tolerance = DEFAULT_TOLERANCE[own] if own else self.tolerance
        return Tolerance(atol_for(tolerance, results), tolerance.rtol)


FLOAT32 = Limit(DEFAULT_TOLERANCE[Precision.FP32])
# A suite rounds its inputs to float16 first. A model's are not rounded, so the atol also grows with a result.
FLOAT16_OP = Limit(Tolerance(1e-2, 1e-2, (1e-30, np.inf)), half=True)
FLOAT16_MODEL = Limit(Tolerance(5e-2, 5e-2, (1e-30, np.inf)), half=True)


@dataclass(frozen=True)
class Mismatch:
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


class Compared(NamedTuple):
    # The largest error, before rounding is allowed for. The limit is the rtol.
    error: float
    difference: Mismatch | None
    # How many times as wide the limit was made for rounding.
    widened: float = 1.0


def compare(
    key: Key,
    point: int,
    expected: Array,
    actual: Array,
    tolerance: Tolerance,
    half: bool = False,
    allowances: Iterable[Array] = (),
) -> Compared:
    shapes = str(list(expected.shape)), str(list(actual.shape))
    if np.squeeze(expected).shape != np.squeeze(actual).shape:
        return Compared(np.inf, Mismatch(Kind.SHAPE, key, point, *shapes))
    # In a suite, float16 may overflow where the result is too large for it. In a model that is a problem.
    same_shape = widen(actual).reshape(expected.shape)
    errors = errors_of(expected, same_shape, tolerance.atol, tolerance.rtol, allowances)
    error, difference = errors.plain * tolerance.rtol, None
    if errors.worst > 1:
        wanted, given = expected[errors.index], same_shape[errors.index]
        kind = Kind.OVERFLOW if half and np.isfinite(wanted) and not np.isfinite(given) else Kind.VALUES
        values = error, errors.index, errors.differing, expected.size
        difference = Mismatch(kind, key, point, str(wanted), str(given), *values)
    elif actual.shape != expected.shape:
        difference = Mismatch(Kind.LAYOUT, key, point, *shapes)
    elif actual.dtype != expected.dtype and not (half and is_float(actual.dtype)):
        difference = Mismatch(Kind.LAYOUT, key, point, expected.dtype.name, actual.dtype.name)
    return Compared(error, difference, errors.widened)


def worst_of(differences: list[Mismatch]) -> Mismatch | None:
    kinds = list(Kind)
    return min(differences, key=lambda found: (kinds.index(found.kind), -(found.error or 0)), default=None)
