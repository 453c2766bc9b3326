"""Comparing a target's outputs with Paddle's: count, dtype, shape and values, at every run point."""

import functools
from collections.abc import Callable, Iterable, Iterator

import numpy as np

from opspec.core.arrays import Array, Outputs, half_precision
from opspec.core.case import Case
from opspec.core.dtypes import DType
from opspec.core.operator import DEFAULT_TOLERANCE, Operator, Tolerance
from opspec.core.outcome import Difference, Outcome, Stage
from opspec.core.registry.variant import Variant
from opspec.core.terms import Comparison, Precision
from opspec.graph.cases.program import CaseProgram
from opspec.judge.elements import Errors, atol_for, errors_of, multiples
from opspec.judge.normal_form import normal_form

# This takes a run point, an output's index, the target's array and the tolerance. It gives what may be
# allowed for rounding, as `errors_of` takes it.
Rounding = Callable[[int, int, Array, Tolerance], Iterable[Array]]


def compare(
    operator: Operator,
    target: Variant,
    program: CaseProgram,
    expected: Outputs,
    actual: Outputs,
    rounding: Rounding | None = None,
) -> Outcome:
    """Find every kind of difference, because a rule that excuses one kind does not excuse the others."""
    case, worst, worst_precision, widened = program.case, None, None, 1.0
    atol_at = functools.cache(functools.partial(atol_of, program, expected))
    by_value, axis = operator.comparison(case) is not Comparison.SHAPE, operator.unordered_axis(case)
    # This holds the first difference of each kind, with its run point.
    found: dict[Difference, tuple[int, str]] = {}
    wrong_outputs = []
    for run_point, (wanted, given) in enumerate(zip(expected, actual, strict=True)):
        point = f"at run point {run_point + 1} ({program.points[run_point]})"
        if len(given) != len(wanted):
            counts = f"Paddle gives {len(wanted)} outputs, {target} gives {len(given)}"
            found.setdefault(Difference.COUNT, (run_point, f"{point}: {counts}"))
            continue
        pairs = zip(
            *(normal_form(operator, program, run_point, side) for side in (wanted, given)), strict=True
        )
        for index, (paddle_array, target_array) in enumerate(pairs):
            differing = dict(_layout_differences(case, paddle_array, target_array, target))
            if by_value and paddle_array.size != target_array.size:
                differing[Difference.VALUES] = differing[Difference.SHAPE]
            elif by_value and paddle_array.size:
                target_array = target_array.reshape(paddle_array.shape)
                precision = precision_of(case, target_array)
                tolerance = operator.tolerance_for(target.name, precision)
                atol = atol_at(run_point if program.is_extreme(run_point) else 0, index, tolerance)
                allowances: Iterable[Array] = ()
                if rounding and axis is None and Difference.VALUES not in found:
                    allowances = rounding(run_point, index, target_array, tolerance)
                errors = errors_of(paddle_array, target_array, atol, tolerance.rtol, allowances)
                widened = max(widened, errors.widened)
                if worst is None or errors.worst > worst:
                    worst, worst_precision = errors.worst, precision
                if errors.worst > 1 and Difference.VALUES not in found:
                    applied = Tolerance(atol, tolerance.rtol)
                    differing[Difference.VALUES] = _worst(paddle_array, target_array, errors, applied, target)
            wrong_outputs += [index] if differing else []
            for difference, text in differing.items():
                found.setdefault(difference, (run_point, f"{point}, output {index}: {text}"))
    if not found:
        too_wide = is_too_wide(operator, target.name, program, expected)
        times = widened if widened > 1 else None
        return Outcome(Stage.AGREED, error=worst, too_wide=too_wide, precision=worst_precision, widened=times)
    message = "\n".join(dict.fromkeys(message for _, message in found.values()))
    return Outcome(
        Stage.MISMATCH,
        message,
        worst,
        run_point=min(run_point for run_point, _ in found.values()),
        differences=frozenset(found),
        precision=worst_precision,
        output=next(iter(wrong_outputs), 0),
    )


def precision_of(case: Case, output: Array) -> Precision:
    """Return the precision whose tolerance holds for an output."""
    return half_precision(output.dtype) or case.precision


def atol_of(
    program: CaseProgram, expected: Outputs, run_point: int, index: int, tolerance: Tolerance
) -> float:
    """An output's size is that over all the ordinary run points, where one alone may be small by chance."""
    ordinary = [k for k in range(len(expected)) if not program.is_extreme(k)]
    return atol_for(
        tolerance, [expected[k][index] for k in (ordinary if run_point in ordinary else [run_point])]
    )


def is_too_wide(operator: Operator, target: str, program: CaseProgram, expected: Outputs) -> bool:
    """Say whether zeros or an input would pass for the result, though not at the default tolerance."""
    precision = next((precision_of(program.case, array) for array in expected[0]), program.case.precision)
    chosen, default = operator.tolerance_for(target, precision), DEFAULT_TOLERANCE[precision]
    if chosen.atol <= default.atol and chosen.rtol <= default.rtol:
        return False

    def passes(name: str | None, tolerance: Tolerance) -> bool:
        return all(
            (fake := np.zeros_like(array) if name is None else feed[name]).shape == array.shape
            and multiples(array, fake, tolerance.atol, tolerance.rtol).max(initial=0) <= 1
            for run_point, (feed, arrays) in enumerate(zip(program.feeds, expected, strict=True))
            if not program.is_extreme(run_point)
            for array in arrays
        )

    return any(passes(name, chosen) and not passes(name, default) for name in [None, *program.feeds[0]])


def _layout_differences(
    case: Case, expected: Array, actual: Array, target: Variant
) -> Iterator[tuple[Difference, str]]:
    if actual.dtype.name not in (dtypes := dtypes_for(case, expected)):
        yield Difference.DTYPE, f"Paddle's dtype is {dtypes[0]}, {target}'s is {actual.dtype}"
    if actual.shape != expected.shape:
        yield (
            Difference.SHAPE,
            f"Paddle's shape is {list(expected.shape)}, {target}'s is {list(actual.shape)}",
        )


def dtypes_for(case: Case, expected: Array) -> tuple[str, ...]:
    """In an fp16 case float32 is carried as float16, unless an argument asks for it by name."""
    if case.precision is Precision.FP32 or expected.dtype != np.float32:
        return (expected.dtype.name,)
    if any(attr.value == DType.FLOAT32 for attr in case.attrs.values()):
        return DType.FLOAT16, DType.FLOAT32
    return (DType.FLOAT16,)


def _worst(expected: Array, actual: Array, errors: Errors, tolerance: Tolerance, target: Variant) -> str:
    exact = expected.dtype.kind in "biu" or not (tolerance.atol or tolerance.rtol)
    allowed = f"{errors.worst:.3g} times the tolerance (atol {tolerance.atol:.3g}, rtol {tolerance.rtol:g})"
    return (
        f"{errors.differing} of {expected.size} elements differ\n"
        f"worst at {list(errors.index)}: "
        f"Paddle gives {expected[errors.index]!s}, {target} gives {actual[errors.index]!s}; "
        + ("they must be equal, with no tolerance" if exact else f"the error is {allowed}")
    )
