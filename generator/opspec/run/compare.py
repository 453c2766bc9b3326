"""Comparing a target's outputs with Paddle's: count, dtype, shape, then values, at every run point."""

from __future__ import annotations

import numpy as np

from opspec.case import Case
from opspec.expression import evaluate
from opspec.operator import Operator, Tolerance
from opspec.outcome import Outcome, Stage
from opspec.program.program import Array, Outputs, Program


def compare(operator: Operator, target: str, program: Program, expected: Outputs, actual: Outputs) -> Outcome:
    case, worst = program.case, None
    by_value = evaluate(operator.compare, operator.scope(case)) == "values"

    def mismatch(what: str, error: float | None = None) -> Outcome:
        return Outcome(
            Stage.MISMATCH, f"at run point {turn + 1} ({program.points[turn]}){what}", error, turn=turn
        )

    for turn, (wanted, given) in enumerate(zip(expected, actual, strict=True)):  # noqa: B007
        if len(given) != len(wanted):
            return mismatch(f": Paddle gives {len(wanted)} outputs, {target} gives {len(given)}")
        for index, (ours, theirs) in enumerate(zip(wanted, given, strict=True)):
            output = f", output {index}:"
            if theirs.dtype.name not in (dtypes := _dtypes(case, ours)):
                return mismatch(f"{output} Paddle's dtype is {dtypes[0]}, {target}'s is {theirs.dtype}")
            if theirs.shape != ours.shape:
                return mismatch(
                    f"{output} Paddle's shape is {[*ours.shape]}, {target}'s is {[*theirs.shape]}"
                )
            if by_value and ours.size:
                precision = "fp16" if theirs.dtype == np.float16 else case.precision
                tolerance = operator.tolerance_for(target, precision)
                errors = multiples(ours, theirs, tolerance)
                worst = max(worst or 0.0, float(errors.max()))
                if worst > 1:
                    return mismatch(f"{output} {_worst(ours, theirs, errors, tolerance, target)}", worst)
    return Outcome(Stage.AGREED, error=worst)


def multiples(expected: Array, actual: Array, tolerance: Tolerance) -> Array:
    """Each element's error, as a multiple of the tolerance."""
    if expected.dtype.kind not in "fc":
        return np.where(expected == actual, 0.0, np.inf)
    with np.errstate(all="ignore"):
        wide = np.result_type(expected, np.float64)
        errors = np.abs(actual.astype(wide) - expected) / (
            tolerance.atol + tolerance.rtol * np.abs(expected.astype(wide))
        )
        # A value beyond float16 can only be an infinity there.
        overflowed = np.isinf(actual) & (actual == expected.astype(actual.dtype))
    equal = (actual == expected) | (np.isnan(actual) & np.isnan(expected)) | overflowed
    return np.where(equal, 0.0, np.where(np.isnan(errors), np.inf, errors))


def _dtypes(case: Case, expected: Array) -> tuple[str, ...]:
    """In an fp16 case float32 is carried as float16, unless an argument asks for it by name."""
    if case.precision == "fp32" or expected.dtype != np.float32:
        return (expected.dtype.name,)
    return (
        ("float16", "float32")
        if any(attr.value == "float32" for attr in case.attrs.values())
        else ("float16",)
    )


def _worst(expected: Array, actual: Array, errors: Array, tolerance: Tolerance, target: str) -> str:
    index = np.unravel_index(errors.argmax(), errors.shape)
    exact = expected.dtype.kind not in "fc" or not any(tolerance)
    allowed = f"{errors[index]:.3g} times the tolerance (atol {tolerance.atol:g}, rtol {tolerance.rtol:g})"
    return (
        f"{np.count_nonzero(errors > 1)} of {errors.size} elements differ\n"
        f"worst at {[int(k) for k in index]}: "
        f"Paddle gives {expected[index]!s}, {target} gives {actual[index]!s}; "
        + ("they must be equal, with no tolerance" if exact else f"the error is {allowed}")
    )
