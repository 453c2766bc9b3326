"""Laying out the two plots: each op's errors against its tolerance, and a model's along its depth."""

import collections
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opspec.core.terms import Precision
from opspec.reports.results.record import Harm, Record
from opspec.reports.results.verified import Verified


class LogAxis(NamedTuple):
    """Its ends are powers of ten. A value outside them is drawn at the end, and so is NaN."""

    lowest: int
    highest: int

    def percent(self, value: float) -> float:
        exponent = min(self.highest, math.log10(max(value, 10.0**self.lowest)))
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
    # Each dot has its position in percent of the axis, and whether the op is wrong there.
    dots: list[tuple[float, bool]]
    # This is the worst error among the cases that agree.
    worst: float
    remark: str


def position(multiple: float) -> float:
    """It is rounded to half a percent, so that close dots become one."""
    return round(_AXIS.percent(multiple) * 2) / 2


TICKS = [(position(10.0**power), f"{10.0**power:g}×") for power in _AXIS.powers()]


def strips(lines: Sequence[Record]) -> list[Strip]:
    """For one op on one setup, return a strip for each precision and tolerance. An exact one has no dots."""
    groups: dict[tuple[Precision, str], list[tuple[float, bool]]] = collections.defaultdict(list)
    for line in lines:
        # The error of a case that is not tested may be that of the op beside it.
        if line.error is not None and line.harm is not Harm.UNTESTED:
            groups[line.case["precision"], str(line.tolerance)].append((float(line.error), not line.agreed))
    found = []
    for (precision, tolerance), errors in sorted(groups.items()):
        worst = max((error for error, is_wrong in errors if error <= 1 and not is_wrong), default=0.0)
        is_loose = precision is Precision.FP16 and 0 < worst < LOOSE
        remark = "tight" if worst > TIGHT else "loose" if is_loose else ""
        dots = sorted({(position(error), is_wrong) for error, is_wrong in errors if error > 0})
        found.append(Strip(lines[0].op, precision, tolerance, dots, worst, remark))
    return found


_LOWEST_POWER, _DEPTH_STEPS = -8, 4


@dataclass(frozen=True)
class Dot:
    # These are in percent of the plot, from its top left corner.
    x: float
    y: float
    label: str
    is_guilty: bool


def depth(model: Verified) -> tuple[list[Dot], list[tuple[float, str]]]:
    """Return the dots and the ticks. A guilty op that gave no values is drawn at infinity, at the top."""
    ops = {op.position: (op.op, math.inf) for op in model.blamed}
    guilty = set(ops)
    ops |= {op.position: (op.op, float(op.error)) for op in model.errors}
    finite = [error for _, error in ops.values() if math.isfinite(error)]
    steps = _DEPTH_STEPS + (len(finite) < len(ops))
    step = math.ceil((math.log10(max([1, *finite])) - _LOWEST_POWER) / _DEPTH_STEPS)
    axis = LogAxis(_LOWEST_POWER, _LOWEST_POWER + step * steps)

    def height(error: float) -> float:
        return round(100 - axis.percent(error), 1)

    labels = [*(f"1e{power}" if power else "1" for power in axis.powers(step)[: _DEPTH_STEPS + 1]), "∞"]
    dots = [
        Dot(
            round(100 * (index + 0.5) / len(ops), 2),
            height(error),
            f"{name} at position {position}: {error:.2g}",
            position in guilty,
        )
        for index, (position, (name, error)) in enumerate(sorted(ops.items()))
    ]
    return dots, [(round(100 - 100 * k / steps, 1), labels[k]) for k in range(steps + 1)]
