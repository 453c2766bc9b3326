"""Laying out the two plots: each op's errors against its tolerance, and a model's along its depth."""

import collections
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opspec.core.terms import Precision
from opspec.reports.results.record import Record
from opspec.reports.results.verified import Verified


class LogAxis(NamedTuple):
    """Its ends are powers of ten. A value outside them is drawn at the end, and so is NaN."""

    lowest: int
    highest: int

    def percent(self, value: float) -> float:
        exponent = math.log10(max(value, 10.0**self.lowest)) if value < 10.0**self.highest else self.highest
        return 100 * (exponent - self.lowest) / (self.highest - self.lowest)

    def powers(self, step: int = 1) -> range:
        return range(self.lowest, self.highest + 1, step)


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


_DEPTH_AXIS = LogAxis(-8, 0)


@dataclass(frozen=True)
class Dot:
    # These are in percent of the plot, from its top left corner.
    x: float
    y: float
    label: str
    is_guilty: bool


def _height(error: float) -> float:
    return round(100 - _DEPTH_AXIS.percent(error), 1)


DEPTH_TICKS = [(_height(10.0**power), f"1e{power}" if power else "1") for power in _DEPTH_AXIS.powers(2)]


def dots(model: Verified) -> list[Dot]:
    """A guilty op that gave no values is drawn at the top."""
    ops = {op.position: (op.op, math.inf) for op in model.blamed}
    guilty = set(ops)
    ops |= {op.position: (op.op, float(op.error)) for op in model.errors}
    return [
        Dot(
            round(100 * (index + 0.5) / len(ops), 2),
            _height(error),
            f"{name} at position {position}: {error:.2g}",
            position in guilty,
        )
        for index, (position, (name, error)) in enumerate(sorted(ops.items()))
    ]
