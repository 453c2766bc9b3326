"""A model's errors along its depth, laid out on a logarithmic axis."""

from __future__ import annotations

import math
from dataclasses import dataclass

from opspec.results.verified import Verified

# These are powers of ten. An error outside them is drawn at the end of the axis.
_LOWEST, _HIGHEST = -8, 0


@dataclass(frozen=True)
class Dot:
    # These are in percent of the plot, from its top left corner.
    x: float
    y: float
    label: str
    is_guilty: bool


def _height(error: float) -> float:
    exponent = math.log10(max(error, 10.0**_LOWEST)) if error < 10.0**_HIGHEST else _HIGHEST
    return round(100 * (_HIGHEST - exponent) / (_HIGHEST - _LOWEST), 1)


TICKS = [(_height(10.0**power), f"1e{power}" if power else "1") for power in range(_LOWEST, _HIGHEST + 1, 2)]


def dots(model: Verified) -> list[Dot]:
    """A guilty op that gave no values is drawn at the top."""
    ops = {op.position: (op.op, math.inf) for op in model.guilty}
    guilty = set(ops)
    ops |= {op.position: (op.op, op.error) for op in model.errors}
    return [
        Dot(
            round(100 * (index + 0.5) / len(ops), 2),
            _height(error),
            f"{name} at position {position}: {error:.2g}",
            position in guilty,
        )
        for index, (position, (name, error)) in enumerate(sorted(ops.items()))
    ]
