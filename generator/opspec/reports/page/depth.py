"""A model's errors along its depth, laid out on a logarithmic axis."""

from __future__ import annotations

import math
from dataclasses import dataclass

from opspec.reports.page.axis import LogAxis
from opspec.reports.results.verified import Verified

_AXIS = LogAxis(-8, 0)


@dataclass(frozen=True)
class Dot:
    # These are in percent of the plot, from its top left corner.
    x: float
    y: float
    label: str
    is_guilty: bool


def _height(error: float) -> float:
    return round(100 - _AXIS.percent(error), 1)


TICKS = [(_height(10.0**power), f"1e{power}" if power else "1") for power in _AXIS.powers(2)]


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
