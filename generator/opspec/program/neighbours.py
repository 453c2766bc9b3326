"""The ops that stand before and after the one under test.

The one before is exact in every precision, and is fed so that it gives the op's usual data.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from opspec.vocabulary.arrays import Array
from opspec.vocabulary.dtypes import DType
from opspec.vocabulary.terms import Neighbours

SLOPE = 0.5


def fed_values(kind: Neighbours, wanted: Array, carried: DType) -> Array:
    """Return what to feed, so that the op gets `wanted`."""
    if kind is Neighbours.TRANSPOSE_BEFORE:
        return np.ascontiguousarray(wanted.T)
    if kind is Neighbours.ACTIVATION_BEFORE:
        fits = (wanted < 0) & (wanted > carried.limits[0] * SLOPE)
        return np.divide(wanted, SLOPE, out=wanted.copy(), where=fits)
    return wanted


def fed_shape(kind: Neighbours, wanted: list[int]) -> list[int]:
    return wanted[::-1] if kind is Neighbours.TRANSPOSE_BEFORE else wanted


def before(paddle: Any, kind: Neighbours, fed: Any, rank: int) -> Any:
    """Return the op's input."""
    if kind is Neighbours.TRANSPOSE_BEFORE:
        return paddle.transpose(fed, list(range(rank))[::-1])
    if kind is Neighbours.ACTIVATION_BEFORE:
        return paddle.nn.functional.leaky_relu(fed, SLOPE)
    return paddle.assign(fed) if kind is Neighbours.IN_PLACE else fed


def after(paddle: Any, kind: Neighbours, result: Any) -> Any:
    """Return what the program gives for one of the op's results."""
    is_read = (
        kind is Neighbours.ACTIVATION_AFTER and result.dtype.name in ("FLOAT32", "FP32") and result.shape
    )
    # Unlike relu, tanh keeps NaN on every target.
    return paddle.tanh(result) if is_read else result
