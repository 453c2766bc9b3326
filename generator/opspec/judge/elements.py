"""The one comparison of values. Suites, `verify` and the scripts of bug reports all use it.

A script holds the source of `multiples`, `in_order` and `first_equal`, so those may use nothing but NumPy.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from opspec.core.arrays import Array, is_float, widen
from opspec.core.operator import Tolerance

# An element is huge if it is at least this large, and this many times as large as the others.
_HUGE, _GAP = 10, 100


def multiples(expected: Array, actual: Array, atol: float | Array, rtol: float) -> Array:
    """Return each element's error, as a multiple of what is allowed. An infinite atol leaves it out."""
    with np.errstate(all="ignore"):
        if expected.dtype.kind in "biu":
            return np.where((expected == actual) | np.isinf(atol), 0.0, np.inf)
        wide = np.result_type(expected.dtype, np.float32)
        wanted, given = expected.astype(wide, copy=False), actual.astype(wide, copy=False)
        errors = np.asarray(np.abs(given - wanted) / (atol + rtol * np.abs(wanted)))
        if np.isfinite(errors.max(initial=0)):
            return errors
        # A value beyond float16 can only be an infinity there.
        overflowed = np.isinf(given) & (actual == wanted.astype(actual.dtype))
    same = (given == wanted) | (np.isnan(given) & np.isnan(wanted)) | overflowed | np.isinf(atol)
    return np.where(same, 0.0, np.where(np.isnan(errors), np.inf, errors))


def in_order(outputs: Sequence[Array], axis: int | None) -> Sequence[Array]:
    """Sort the outputs together along an axis whose order is free, so that a value stays with its index."""
    shapes = {array.shape for array in outputs}
    if axis is None or not all(-len(shape) <= axis < len(shape) for shape in shapes):
        return outputs
    keys = [array if array.dtype.kind in "biu" else array.astype(np.float64) for array in outputs]
    if len(shapes) > 1:
        return [np.sort(key, axis).astype(array.dtype) for key, array in zip(keys, outputs, strict=True)]
    # The last key decides first. Integers are exact, where rounding could swap two floats.
    order = np.lexsort(sorted(keys, key=lambda key: key.dtype.kind != "f"), axis)
    return [np.take_along_axis(array, order, axis) for array in outputs]


def first_equal(indices: Array, values: Array, axis: int) -> Array:
    """Of equal values along an axis, make the indices name the first ones, in order.

    A row stays as it is if it has an index twice or out of range, and so cannot become a right one.
    """

    def among_equals(rows: Array) -> tuple[Array, Array, Array]:
        """Return the stable order, and where in it each element's equals start, and its place among them."""
        order, places = np.argsort(rows, axis=1, kind="stable"), np.arange(rows.shape[1])
        ordered, back = np.take_along_axis(rows, order, 1), np.argsort(order, axis=1)
        starts = np.maximum.accumulate(np.where(ordered != np.roll(ordered, 1, 1), places, 0), 1)
        return order, np.take_along_axis(starts, back, 1), np.take_along_axis(places - starts, back, 1)

    # One index is of the whole tensor: either the op flattens it, or it has only one row.
    values, axis = (values.ravel(), 0) if indices.size == 1 else (values, axis)
    if indices.dtype.kind not in "iu" or not (
        indices.size and values.size and -values.ndim <= axis < values.ndim
    ):
        return indices
    rows = np.moveaxis(values, axis, -1)
    if indices.size % (count := rows.size // rows.shape[-1]):
        return indices
    picked = np.moveaxis(indices, axis, -1) if indices.ndim == values.ndim else indices
    given, length = picked.reshape(count, -1), rows.shape[-1]
    is_valid = ((given >= 0) & (given < length) & (among_equals(given)[2] == 0)).all(1)
    order, starts, _ = among_equals(rows.reshape(count, length)[is_valid])
    starts, found = np.take_along_axis(starts, given[is_valid], 1), given.copy()
    found[is_valid] = np.take_along_axis(order, starts + among_equals(starts)[2], 1)
    shaped = found.reshape(picked.shape)
    return np.moveaxis(shaped, -1, axis) if indices.ndim == values.ndim else shaped


def atol_for(tolerance: Tolerance, results: Sequence[Array]) -> float:
    """Return the absolute tolerance for one of Paddle's results, which may be given at several run points."""
    low, high = tolerance.sizes
    if low == high or not is_float(results[0].dtype):
        return tolerance.atol
    return tolerance.atol * min(max(size_of(results), low), high)


def size_of(results: Sequence[Array]) -> float:
    """Return the largest magnitude, without huge elements such as a mask. Zeros alone count as 1."""
    small, large = 0.0, []
    for sizes in (np.abs(widen(array)).ravel() for array in results):
        if not (largest := sizes.max(initial=0)) < _HUGE:
            largest = sizes.max(initial=0, where=sizes < _HUGE)
            large.append(sizes[(sizes >= _HUGE) & (sizes < np.inf)])
        small = max(small, float(largest))
    steps = np.sort(np.concatenate([[], *large]))
    steps = np.append(small, steps) if small else steps
    gaps = np.flatnonzero(steps[1:] / _GAP >= steps[:-1])
    return float(steps[gaps[0] if gaps.size else -1]) if steps.size else 1.0


@dataclass(frozen=True)
class Errors:
    """How far a target's result is from Paddle's, in multiples of the tolerance."""

    # For each element, after all that is allowed for rounding.
    each: Array
    # The largest among the elements that Paddle defines, before anything is allowed for rounding.
    plain: float
    # If that one is past the tolerance, this is how many times as wide its tolerance was made.
    widened: float = 1.0

    @property
    def worst(self) -> float:
        return float(self.each.max(initial=0))

    @property
    def index(self) -> tuple[int, ...]:
        return tuple(map(int, np.unravel_index(self.each.argmax(), self.each.shape)))

    @property
    def differing(self) -> int:
        return int(np.count_nonzero(self.each > 1))


def errors_of(
    expected: Array, actual: Array, atol: float, rtol: float, allowances: Iterable[Array] = ()
) -> Errors:
    """Compare two arrays of one shape. While they differ, the next of the `allowances` is tried.

    An allowance has what is added to the atol of each element. It is infinite where Paddle defines no value.
    """
    plain = multiples(expected, actual, atol, rtol)
    found, untried = Errors(plain, float(plain.max(initial=0))), iter(allowances)
    while found.worst > 1 and (allowance := next(untried, None)) is not None:
        each = multiples(expected, actual, atol + allowance, rtol)
        defined = np.where(np.isinf(allowance), 0, plain)
        worst, left = float(defined.max()), float(each.flat[defined.argmax()])
        found = Errors(each, worst, worst / left if 1 < worst < np.inf and left else 1.0)
    return found


def is_blank(results: Sequence[Array], tolerance: Tolerance) -> bool:
    """Say whether these values show nothing: they are empty or NaN, or one number would pass for all."""
    finite = [values for array in map(widen, results) if (values := array[np.isfinite(array)]).size]
    if not finite:
        return True
    if sum(values.size for values in finite) == 1:
        return is_float(finite[0].dtype) and not finite[0].any()
    ends = np.array([min(values.min() for values in finite), max(values.max() for values in finite)])
    return bool(multiples(ends[:1], ends[1:], atol_for(tolerance, [ends]), tolerance.rtol).max() <= 1)
