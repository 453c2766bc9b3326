"""Comparing a target's outputs with Paddle's: count, dtype, shape and values, at every run point."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from opspec.core.case import Case
from opspec.core.operator import DEFAULT_TOLERANCE, Operator, Tolerance
from opspec.program.program import CaseProgram
from opspec.target_registry.variant import Variant
from opspec.vocabulary.arrays import Array, Outputs, half_precision, is_float, widen
from opspec.vocabulary.dtypes import DType
from opspec.vocabulary.outcome import Difference, Outcome, Stage
from opspec.vocabulary.terms import Comparison, Precision

# This takes a run point, an output's index, the target's array and the tolerance. It returns each element's
# error as a multiple of what rounding explains, or None if rounding explains nothing.
Rounding = Callable[[int, int, Array, Tolerance], Array | None]


def compare(
    operator: Operator,
    target: Variant,
    program: CaseProgram,
    expected: Outputs,
    actual: Outputs,
    rounding: Rounding | None = None,
) -> Outcome:
    """Find every kind of difference, because a rule that excuses one kind does not excuse the others."""
    case, worst, worst_precision = program.case, None, None
    by_value, axis = operator.comparison(case) is not Comparison.SHAPE, operator.unordered_axis(case)
    # This holds the first difference of each kind, with its run point.
    found: dict[Difference, tuple[int, str]] = {}
    for run_point, (wanted, given) in enumerate(zip(expected, actual, strict=True)):
        point = f"at run point {run_point + 1} ({program.points[run_point]})"
        if len(given) != len(wanted):
            counts = f"Paddle gives {len(wanted)} outputs, {target} gives {len(given)}"
            found.setdefault(Difference.COUNT, (run_point, f"{point}: {counts}"))
            continue
        pairs = zip(in_order(wanted, axis), in_order(given, axis), strict=True)
        for index, (paddle_array, target_array) in enumerate(pairs):
            differing = dict(_layout_differences(case, paddle_array, target_array, target))
            if by_value and paddle_array.size != target_array.size:
                differing[Difference.VALUES] = differing[Difference.SHAPE]
            elif by_value and paddle_array.size:
                target_array = target_array.reshape(paddle_array.shape)
                precision = precision_of(case, target_array)
                tolerance = operator.tolerance_for(target.name, precision)
                errors = multiples(paddle_array, target_array, tolerance)
                if errors.max() > 1 and rounding and axis is None and Difference.VALUES not in found:
                    explained = rounding(run_point, index, target_array, tolerance)
                    errors = errors if explained is None else np.fmin(errors, explained)
                if worst is None or errors.max() > worst:
                    worst, worst_precision = float(errors.max()), precision
                if errors.max() > 1 and Difference.VALUES not in found:
                    differing[Difference.VALUES] = _worst(
                        paddle_array, target_array, errors, tolerance, target
                    )
            for difference, text in differing.items():
                found.setdefault(difference, (run_point, f"{point}, output {index}: {text}"))
    if not found:
        too_wide = is_too_wide(operator, target.name, program, expected)
        return Outcome(Stage.AGREED, error=worst, too_wide=too_wide, precision=worst_precision)
    message = "\n".join(dict.fromkeys(message for _, message in found.values()))
    first = min(run_point for run_point, _ in found.values())
    return Outcome(
        Stage.MISMATCH,
        message,
        worst,
        run_point=first,
        differences=frozenset(found),
        precision=worst_precision,
    )


def precision_of(case: Case, output: Array) -> Precision:
    """Return the precision whose tolerance holds for an output."""
    return half_precision(output.dtype) or case.precision


def in_order(outputs: Sequence[Array], axis: int | None) -> Sequence[Array]:
    """Sort the outputs together along an axis whose order is free, so that a value stays with its index."""
    shapes = {array.shape for array in outputs}
    if axis is None or not all(-len(shape) <= axis < len(shape) for shape in shapes):
        return outputs
    if len(shapes) > 1:
        return [np.sort(widen(array), axis).astype(array.dtype) for array in outputs]
    # The last key decides first. Integers are exact, where rounding could swap two floats.
    order = np.lexsort(sorted(map(widen, outputs), key=lambda array: not is_float(array.dtype)), axis)
    return [np.take_along_axis(array, order, axis) for array in outputs]


def is_too_wide(operator: Operator, target: str, program: CaseProgram, expected: Outputs) -> bool:
    """Say whether zeros or an input would pass for the result, though not at the default tolerance."""
    precision = next((precision_of(program.case, array) for array in expected[0]), program.case.precision)
    chosen, default = operator.tolerance_for(target, precision), DEFAULT_TOLERANCE[precision]
    if chosen.atol <= default.atol and chosen.rtol <= default.rtol:
        return False

    def passes(name: str | None, tolerance: Tolerance) -> bool:
        return all(
            (fake := np.zeros_like(array) if name is None else feed[name]).shape == array.shape
            and multiples(array, fake, tolerance).max(initial=0) <= 1
            for run_point, (feed, arrays) in enumerate(zip(program.feeds, expected, strict=True))
            if not program.is_extreme(run_point)
            for array in arrays
        )

    return any(passes(name, chosen) and not passes(name, default) for name in [None, *program.feeds[0]])


def multiples(expected: Array, actual: Array, tolerance: Tolerance) -> Array:
    """Return each element's error, as a multiple of the tolerance."""
    if _is_exact(expected):
        return np.where(expected == actual, 0.0, np.inf)
    with np.errstate(all="ignore"):
        wide = np.result_type(widen(expected), np.float64)
        errors = np.abs(actual.astype(wide) - widen(expected)) / (
            tolerance.atol + tolerance.rtol * np.abs(expected.astype(wide))
        )
        # A value beyond float16 can only be an infinity there.
        overflowed = np.isinf(actual) & (actual == expected.astype(actual.dtype))
    equal = (widen(actual) == widen(expected)) | (np.isnan(actual) & np.isnan(expected)) | overflowed
    return np.where(equal, 0.0, np.where(np.isnan(errors), np.inf, errors))


def _is_exact(array: Array) -> bool:
    return not is_float(array.dtype) and array.dtype.kind != "c"


def _layout_differences(
    case: Case, expected: Array, actual: Array, target: Variant
) -> Iterator[tuple[Difference, str]]:
    if actual.dtype.name not in (dtypes := _dtypes(case, expected)):
        yield Difference.DTYPE, f"Paddle's dtype is {dtypes[0]}, {target}'s is {actual.dtype}"
    if actual.shape != expected.shape:
        yield (
            Difference.SHAPE,
            f"Paddle's shape is {list(expected.shape)}, {target}'s is {list(actual.shape)}",
        )


def _dtypes(case: Case, expected: Array) -> tuple[str, ...]:
    """In an fp16 case float32 is carried as float16, unless an argument asks for it by name."""
    if case.precision is Precision.FP32 or expected.dtype != np.float32:
        return (expected.dtype.name,)
    if any(attr.value == DType.FLOAT32 for attr in case.attrs.values()):
        return DType.FLOAT16, DType.FLOAT32
    return (DType.FLOAT16,)


def _worst(expected: Array, actual: Array, errors: Array, tolerance: Tolerance, target: Variant) -> str:
    index = np.unravel_index(errors.argmax(), errors.shape)
    exact = _is_exact(expected) or not any(tolerance)
    allowed = f"{errors[index]:.3g} times the tolerance (atol {tolerance.atol:g}, rtol {tolerance.rtol:g})"
    return (
        f"{np.count_nonzero(errors > 1)} of {errors.size} elements differ\n"
        f"worst at {[int(k) for k in index]}: "
        f"Paddle gives {expected[index]!s}, {target} gives {actual[index]!s}; "
        + ("they must be equal, with no tolerance" if exact else f"the error is {allowed}")
    )
