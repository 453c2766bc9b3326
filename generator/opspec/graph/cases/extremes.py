"""The patterns of extreme values. Each fills one run point, so that it does not drown the ordinary data."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from opspec.core.arrays import Array
from opspec.core.dtypes import DType
from opspec.core.terms import DataKind


class PatternSource(NamedTuple):
    """What a pattern is made from. Each array has an entry for each element."""

    ordinary: Array
    # These lie from 0.5 to 1, and are -1 or 1.
    sizes: Array
    signs: Array
    is_half: bool

    @staticmethod
    def of(ordinary: Array, dtype: DType, random: np.random.RandomState) -> PatternSource:
        sizes, signs = random.uniform(0.5, 1, ordinary.size), random.choice([-1.0, 1.0], ordinary.size)
        return PatternSource(ordinary.astype(np.float64), sizes, signs, dtype is DType.FLOAT16)

    @property
    def huge(self) -> Array:
        """The dtype holds these, but not their squares. In float16 it does not hold a sum of a few either."""
        return self.sizes * (4e4 if self.is_half else 1e25)

    @property
    def mean(self) -> float:
        """Beside its square, the dtype has no digits left for a variance of 1."""
        return 200 if self.is_half else 4000


# The exponential of 300 overflows. No value is subnormal, because a GPU may take those as zero.
PATTERNS: dict[DataKind, dict[str, Callable[[PatternSource], Array]]] = {
    DataKind.ORDINARY: {},
    DataKind.TIES: {
        "all zero": lambda d: 0 * d.sizes,
        "half zero": lambda d: np.where(d.signs > 0, d.ordinary, 0),
        "all equal": lambda d: np.full_like(d.ordinary, d.ordinary[0]),
        "two values": lambda d: np.where(d.signs > 0, d.ordinary[0], d.ordinary[-1]),
    },
    DataKind.LARGE: {
        "hundreds": lambda d: 600 * d.sizes * d.signs,
        "far above zero": lambda d: 600 * d.sizes,
        "far below zero": lambda d: -600 * d.sizes,
        "huge": lambda d: d.huge * d.signs,
        "huge and positive": lambda d: d.huge,
        "huge and negative": lambda d: -d.huge,
    },
    DataKind.TINY: {
        "small": lambda d: d.sizes * d.signs * (1e-2 if d.is_half else 1e-4),
        "tiny": lambda d: d.sizes * d.signs * (2e-4 if d.is_half else 1e-25),
    },
    DataKind.OFFSET: {
        "a large mean": lambda d: d.mean + d.sizes * d.signs,
        "a large negative mean": lambda d: d.sizes * d.signs - d.mean,
    },
    DataKind.INFINITE: {
        "infinities": lambda d: np.where(d.sizes > 0.85, np.inf * d.signs, d.ordinary),
        "a mask of -inf": lambda d: np.where(d.sizes > 0.8, -np.inf, d.ordinary),
    },
}
