"""The logarithmic axis of a plot."""

from __future__ import annotations

import math
from typing import NamedTuple


class LogAxis(NamedTuple):
    """Its ends are powers of ten. A value outside them is drawn at the end, and so is NaN."""

    lowest: int
    highest: int

    def percent(self, value: float) -> float:
        exponent = math.log10(max(value, 10.0**self.lowest)) if value < 10.0**self.highest else self.highest
        return 100 * (exponent - self.lowest) / (self.highest - self.lowest)

    def powers(self, step: int = 1) -> range:
        return range(self.lowest, self.highest + 1, step)
