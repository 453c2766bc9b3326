"""The ops that stand before and after the one under test.

The one before is exact in every precision, and is fed so that it gives the op's usual data.
"""

from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.core.case import Case
from opspec.core.dtypes import DType
from opspec.core.terms import Neighbours

SLOPE = 0.5
_ACTIVATED = (Neighbours.ACTIVATION_BEFORE, Neighbours.SHARED_INPUT)
_AFTER = (Neighbours.ACTIVATION_AFTER, Neighbours.TRANSPOSE_AFTER)


def addend_of(weight: str) -> str:
    """Return the name of what is added to a shared weight. It is fed, so that the sum cannot be folded."""
    return f"beside_{weight}"


def second_readers(case: Case) -> int:
    """Return how many of the program's outputs come from ops that share a tensor with the one under test."""
    kind = case.stress.neighbours
    if kind is Neighbours.SHARED_WEIGHT:
        return len(case.plain_weights())
    return int(kind in (Neighbours.SHARED_INPUT, Neighbours.AFTER_ITSELF))


def fed_values(kind: Neighbours, wanted: Array, carried: DType) -> Array:
    """Return what to feed, so that the op gets `wanted`."""
    if kind is Neighbours.TRANSPOSE_BEFORE:
        return np.ascontiguousarray(wanted.T)
    if kind in _ACTIVATED:
        fits = (wanted < 0) & (wanted > carried.limits[0] * SLOPE)
        return np.divide(wanted, SLOPE, out=wanted.copy(), where=fits)
    return wanted


def fed_shape(kind: Neighbours, wanted: list[int]) -> list[int]:
    return wanted[::-1] if kind is Neighbours.TRANSPOSE_BEFORE else wanted


def before(paddle: Any, kind: Neighbours, fed: Any, rank: int) -> Any:
    """Return the op's input."""
    if kind is Neighbours.TRANSPOSE_BEFORE:
        return paddle.transpose(fed, list(range(rank))[::-1])
    if kind in _ACTIVATED:
        return paddle.nn.functional.leaky_relu(fed, SLOPE)
    return paddle.assign(fed) if kind is Neighbours.IN_PLACE else fed


def after(paddle: Any, kind: Neighbours, result: Any, is_wide: bool) -> Any:
    """Return what the program gives for one of the op's results. A wide case has float64 for float32."""
    dtypes = ("FLOAT32", "FP32", "FLOAT64", "FP64") if is_wide else ("FLOAT32", "FP32")
    if kind not in _AFTER or result.dtype.name not in dtypes or not result.shape:
        return result
    return reader(paddle, kind, result, list(range(len(result.shape)))[::-1])


def reader(paddle: Any, kind: Neighbours, result: Any, reversed_axes: Any) -> Any:
    """Return the result of the op that comes after, or None if none does."""
    if kind is Neighbours.TRANSPOSE_AFTER:
        return paddle.transpose(result, reversed_axes)
    # Unlike relu, tanh keeps NaN on every target.
    return paddle.tanh(result) if kind is Neighbours.ACTIVATION_AFTER else None
