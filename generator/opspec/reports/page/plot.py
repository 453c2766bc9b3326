"""Each op's errors against its tolerance, laid out on a logarithmic axis."""

from __future__ import annotations

import collections
from collections.abc import Sequence
from dataclasses import dataclass

from opspec.core.terms import Precision
from opspec.reports.page.axis import LogAxis
from opspec.reports.results.record import Record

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


def strips(lines: Sequence[Record]) -> list[Strip]:
    """For one op on one setup, return a strip for each precision and tolerance at which it is not exact."""
    groups: dict[tuple[Precision, str], list[float]] = collections.defaultdict(list)
    for line in lines:
        groups[line.case["precision"], str(line.tolerance)].append(float(line.error or 0))
    found = []
    for (precision, tolerance), every_error in sorted(groups.items()):
        if errors := [error for error in every_error if error > 0]:
            worst = max((error for error in errors if error <= 1), default=0.0)
            is_loose = precision is Precision.FP16 and 0 < worst < LOOSE
            remark = "tight" if worst > TIGHT else "loose" if is_loose else ""
            dots = sorted({(position(error), error > 1) for error in errors})
            found.append(Strip(lines[0].op, precision, tolerance, dots, worst, remark))
    return found
