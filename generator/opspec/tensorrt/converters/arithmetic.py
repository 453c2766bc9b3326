"""Arithmetic of two tensors, and casts."""

import math
from typing import Any

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.loop import Loop
from opspec.tensorrt.converters.helpers.value import Value

_LAYERS = {
    "add": "SUM",
    "subtract": "SUB",
    "multiply": "PROD",
    "divide": "DIV",
    "maximum": "MAX",
    "minimum": "MIN",
}
# The product of two float32 numbers of this many bits is exact.
_DIGIT_BITS = 12
# A quotient of two float32 numbers has at most 128 bits.
_QUOTIENT_DIGITS = 11
# With more bits, every power overflows except those of 0, 1 and -1.
_EXPONENT_BITS = 6


def alike(x: Value, y: Value) -> tuple[Value, Value]:
    """In an fp16 engine a float32 constant can meet a float16 tensor. It is then cast to float16."""
    dtype = min(x.dtype, y.dtype, key=lambda dtype: dtype.itemsize)
    return x.cast(dtype), y.cast(dtype)


def widened(x: Value) -> Value:
    """TensorRT has no arithmetic of bool or uint8, and only some of int8."""
    return x.cast("int32") if x.dtype.itemsize == 1 else x


@defines("cast")
def cast(op: Any, x: Value, dtype: str) -> Value:
    # An fp16 engine carries float32 as float16, and goes on doing so.
    return x if op.operand_source(0).dtype == op.result(0).dtype else x.cast(dtype)


@defines(*_LAYERS)
def arithmetic(op_name: str, x: Value, y: Value) -> Value:
    x, y = alike(x, y)
    return widened(x).binary(_LAYERS[op_name], widened(y)).cast(x.dtype)


@defines("fmax", "fmin")
def extreme_number(op_name: str, x: Value, y: Value) -> Value:
    """A NaN gives way to the other operand."""
    x, y = alike(x, y)
    return ((x > y if op_name == "fmax" else x < y) | ~y.equals(y)).where(x, y)


@defines("atan2")
def atan2(x: Value, y: Value) -> Value:
    """Return the angle of the point that is x above the origin, and y to its right."""
    if not x.is_float:
        raise Unsupported("the angle of integers is a float64")
    x, y = alike(x, y)
    up, right = x.cast("float32"), y.cast("float32")
    # The quotient of two zeros, or of two infinities, is NaN.
    slope = abs(up).equals(abs(right)).where(abs(up).unary("SIGN"), abs(up / right))
    acute = slope.unary("ATAN")
    angle = _has_minus(right).where(math.pi - acute, acute)
    return _has_minus(up).where(-angle, angle).cast(x.dtype)


def _has_minus(x: Value) -> Value:
    """This is true of -0.0 too."""
    return (x < 0) | (1 / x < 0)


@defines("elementwise_pow")
def elementwise_pow(x: Value, y: Value) -> Value:
    x, y = alike(x, y)
    if x.is_float:
        return x.binary("POW", y)
    # TensorRT promises a power only of floats, so square and multiply.
    vanishes = x.equals(0).where(y > 0, (y < 0) & (abs(x) > 1))
    power = x.like(1)
    for _ in range(_EXPONENT_BITS):
        half = y // 2
        power = (y > half * 2).where(power * x, power)
        x, y = x * x, half
    return vanishes.where(0, power)


@defines("floor_divide")
def floor_divide(x: Value, y: Value) -> Value:
    if not x.is_float:
        return (widened(x) // widened(y)).cast(x.dtype)
    a, b = x.cast("float32"), y.cast("float32")
    rest, overshot = _divided(a, b)
    quotient = ((a - rest) / b).unary("ROUND") - overshot.cast("float32")
    return b.equals(0).where(a / b, quotient).cast(x.dtype)


@defines("remainder")
def remainder(x: Value, y: Value) -> Value:
    if not x.is_float:
        return x - x // y * y
    a, b = x.cast("float32"), y.cast("float32")
    rest, overshot = _divided(a, b)
    return overshot.where(rest + b, rest).cast(x.dtype)


def _divided(x: Value, y: Value) -> tuple[Value, Value]:
    """Return x minus the nearby whole multiple of y, and whether that multiple is past the floor.

    Rounding makes `x - x // y * y` give 0 for 1 % 0.1 and for 1e8 % 3. Long division does not round, and
    is exact for as long as the quotient has digits.
    """
    head = _leading_digit(y)
    tail = y - head

    def less_a_digit(rest: Value) -> Value:
        digit = _leading_digit(rest / y).unary("ROUND")
        return rest - digit * head - digit * tail

    # If the loop is unrolled, the builder times out when a search such as argmax follows.
    loop = Loop(x.vector([_QUOTIENT_DIGITS - 1]), may_unroll=False)
    rest = loop.carry(less_a_digit(x))
    loop.update(rest, less_a_digit(rest))
    # An infinite y has no digits.
    rest = (abs(x) < abs(y)).where(x, loop.last(rest))
    return rest, rest * y.unary("SIGN") < 0


def _leading_digit(x: Value) -> Value:
    """This is Veltkamp's split."""
    shifted = x * ((1 << _DIGIT_BITS) + 1)
    return shifted - (shifted - x)
