"""Comparisons, logic, bitwise ops and selection."""

import operator
from collections.abc import Callable

import numpy as np

from opspec.tensorrt.converters.arithmetic import alike, widened
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value, constant
from opspec.tensorrt.library import trt

_COMPARISONS: dict[str, Callable[[Value, Value], Value]] = {
    "equal": Value.equals,
    "not_equal": lambda x, y: ~x.equals(y),
    "less_than": operator.lt,
    "greater_than": operator.gt,
    # The negation of the opposite test would be true for NaN.
    "less_equal": lambda x, y: (x < y) | x.equals(y),
    "greater_equal": lambda x, y: (x > y) | x.equals(y),
}


@defines(*_COMPARISONS)
def compare(op_name: str, x: Value, y: Value) -> Value:
    return _COMPARISONS[op_name](*map(widened, alike(x, y)))


@defines("logical_and", "logical_or", "logical_xor")
def logical(op_name: str, x: Value, y: Value) -> Value:
    return x.cast("bool").binary(_gate(op_name), y.cast("bool"))


@defines("logical_not")
def logical_not(x: Value) -> Value:
    return ~x.cast("bool")


@defines("bitwise_and", "bitwise_or", "bitwise_xor")
def bitwise(op_name: str, x: Value, y: Value) -> Value:
    if x.dtype == bool:
        return x.binary(_gate(op_name), y)
    # TensorRT's gates take only bool, so an integer goes through them bit by bit.
    a, b = widened(x), widened(y)
    places = constant(x.network, 1 << np.arange(8 * x.dtype.itemsize, dtype=a.dtype), a.dtype)
    terms = _bits(a, places).binary(_gate(op_name), _bits(b, places)).where(places, 0)
    total = x.network.add_reduce(terms.tensor, trt.ReduceOperation.SUM, 1 << terms.rank - 1, False)
    return x.out(total).cast(x.dtype)


@defines("bitwise_not")
def bitwise_not(x: Value) -> Value:
    return ~x if x.dtype == bool else (-1 - widened(x)).cast(x.dtype)


@defines("where")
def where(condition: Value, x: Value, y: Value) -> Value:
    return condition.where(*alike(x, y))


def _gate(op_name: str) -> str:
    return op_name.rpartition("_")[2].upper()


def _bits(x: Value, places: Value) -> Value:
    """Return the bits of each element, along a new last axis."""
    column = x.reshape([*x.sizes, 1])
    shifted = column // (places < 0).where(1, places)
    # The sign bit has a negative place value.
    return (places < 0).where(column < 0, shifted > shifted // 2 * 2)
