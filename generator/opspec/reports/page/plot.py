"""Each op's errors against its tolerance, laid out on a logarithmic axis."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from opspec.core.terms import Precision
from opspec.reports.page.axis import LogAxis
from opspec.reports.results.reading import Line

# It counts in multiples of the tolerance.
_AXIS = LogAxis(-4, 2)
TIGHT, LOOSE = 0.8, 0.01


@dataclass(frozen=True)
class Strip:
    op: str
    precision: Precision
    tolerance: str
    # Each dot has its position in percent of the axis, and whether it is past the tolerance.
    dots: list[tuple[float, bool]]
    # This is the worst error among the cases that agree.
    worst: float
    remark: str


def position(multiple: float) -> float:
    """It is rounded to half a percent, so that close dots become one."""
    return round(_AXIS.percent(multiple) * 2) / 2


TICKS = [(position(10.0**power), f"{10.0**power:g}×") for power in _AXIS.powers()]


def strips(lines: Sequence[Line]) -> list[Strip]:
    """For one op on one setup, return a strip for each precision and tolerance at which it is not exact."""
    found = []
    for precision, tolerance in sorted({(line.precision, line.tolerance) for line in lines}):
        alike = [line for line in lines if (line.precision, line.tolerance) == (precision, tolerance)]
        if errors := [line.error for line in alike if line.error and line.error > 0]:
            worst = max((error for error in errors if error <= 1), default=0.0)
            remark = (
                "tight"
                if worst > TIGHT
                else "loose"
                if precision is Precision.FP16 and 0 < worst < LOOSE
                else ""
            )
            dots = sorted({(position(error), error > 1) for error in errors})
            found.append(Strip(alike[0].op, precision, tolerance, dots, worst, remark))
    return found
