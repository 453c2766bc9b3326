"""Comparing a target's outputs with Paddle's: count, dtype, shape, then values, at every run point."""

from __future__ import annotations

import numpy as np

from opspec.case import Case
from opspec.operator import Operator, Tolerance
from opspec.outcome import Outcome, Stage
from opspec.program.program import Array, Outputs, Program


def compare(operator: Operator, target: str, program: Program, expected: Outputs, actual: Outputs) -> Outcome:
    case, worst = program.case, None
    by_value = operator.compares_values(case)
    for turn, (wanted, given) in enumerate(zip(expected, actual, strict=True)):
        point = f"at run point {turn + 1} ({program.points[turn]})"
        if len(given) != len(wanted):
            counts = f"Paddle gives {len(wanted)} outputs, {target} gives {len(given)}"
            return Outcome(Stage.MISMATCH, f"{point}: {counts}", turn=turn)
        for index, (ours, theirs) in enumerate(zip(wanted, given, strict=True)):
            if unlike := _unlike(case, ours, theirs, target):
                return Outcome(Stage.MISMATCH, f"{point}, output {index}: {unlike}", turn=turn)
            if by_value and ours.size:
                precision = "fp16" if theirs.dtype == np.float16 else case.precision
                tolerance = operator.tolerance_for(target, precision)
                errors = multiples(ours, theirs, tolerance)
                worst = max(worst or 0.0, float(errors.max()))
                if worst > 1:
                    told = _worst(ours, theirs, errors, tolerance, target)
                    return Outcome(Stage.MISMATCH, f"{point}, output {index}: {told}", worst, turn=turn)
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


def _unlike(case: Case, expected: Array, actual: Array, target: str) -> str | None:
    if actual.dtype.name not in (dtypes := _dtypes(case, expected)):
        return f"Paddle's dtype is {dtypes[0]}, {target}'s is {actual.dtype}"
    if actual.shape != expected.shape:
        return f"Paddle's shape is {list(expected.shape)}, {target}'s is {list(actual.shape)}"
    return None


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
