"""Functions of one number, applied to each element."""

import math

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value

# TensorRT has these under Paddle's names.
_REAL = ("exp", "log", "sqrt", "erf", "sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh")
_INVERSE_HYPERBOLIC = ("asinh", "acosh", "atanh")
_LOG_OF_BASE = {"log2": math.log(2), "log10": math.log(10)}
# Below this, a sum with 1 loses more digits than four terms of a series do.
_NEAR_ZERO = 0.04


def _is_integer(x: Value) -> bool:
    return not x.is_float


@defines(*_REAL, *_INVERSE_HYPERBOLIC)
def real(op_name: str, x: Value) -> Value:
    return (x.cast("float32") if _is_integer(x) else x).unary(op_name.upper())


def _like_real(x: Value, result: Value) -> Value:
    return result if _is_integer(x) else result.cast(x.dtype)


@defines(*_LOG_OF_BASE)
def log_to_base(op_name: str, x: Value) -> Value:
    return _like_real(x, x.cast("float32").unary("LOG") / _LOG_OF_BASE[op_name])


@defines("log1p")
def log1p(x: Value) -> Value:
    t = x.cast("float32")
    series = t * (1 - t * (1 / 2 - t * (1 / 3 - t / 4)))
    return _like_real(x, (abs(t) < _NEAR_ZERO).where(series, (t + 1).unary("LOG")))


@defines("expm1")
def expm1(x: Value) -> Value:
    t = x.cast("float32")
    series = t * (1 + t * (1 / 2 + t * (1 / 6 + t / 24)))
    return _like_real(x, (abs(t) < _NEAR_ZERO).where(series, t.unary("EXP") - 1))


@defines("abs", "sign")
def signed(op_name: str, x: Value) -> Value:
    return x.unary(op_name.upper())


@defines("floor", "ceil")
def whole(op_name: str, x: Value) -> Value:
    return x if _is_integer(x) else x.unary(op_name.upper())


@defines("trunc")
def trunc(input: Value) -> Value:
    return input if _is_integer(input) else (input < 0).where(input.unary("CEIL"), input.unary("FLOOR"))


@defines("round")
def round_(x: Value, decimals: int) -> Value:
    if _is_integer(x):
        return x
    wide, unit = x.cast("float32"), float(10 ** abs(decimals))
    # A float cannot hold 0.1 exactly, so the unit is always the whole number.
    rounded = (wide / unit).unary("ROUND") * unit if decimals < 0 else (wide * unit).unary("ROUND") / unit
    return rounded.cast(x.dtype)


@defines("reciprocal")
def reciprocal(x: Value) -> Value:
    return x.unary("RECIP")


@defines("rsqrt")
def rsqrt(x: Value) -> Value:
    return reciprocal(x.unary("SQRT"))


@defines("square")
def square(x: Value) -> Value:
    return x * x


@defines("isnan")
def isnan(x: Value) -> Value:
    return ~x.equals(x)


@defines("isinf")
def isinf(x: Value) -> Value:
    return abs(x.cast("float32")).equals(math.inf)


@defines("isfinite")
def isfinite(x: Value) -> Value:
    return abs(x.cast("float32")) < math.inf


@defines("clip")
def clip(x: Value, min: Value, max: Value) -> Value:
    low, high = (bound.cast(x.dtype).reshape([]) for bound in (min, max))
    # Unlike MIN and MAX, a choice is sure to keep NaN.
    return (x < low).where(low, (x > high).where(high, x))


@defines("pow")
def power(x: Value, y: float) -> Value:
    return _integer_power(x, int(y)) if _is_integer(x) else x.binary("POW", y)


def _integer_power(x: Value, exponent: int) -> Value:
    """This squares and multiplies. TensorRT documents POW only for floats, which would lose digits."""
    if exponent < 0:
        raise Unsupported("Paddle gives no value for an integer to a negative power")
    if exponent == 0:
        return x * 0 + 1
    if exponent == 1:
        return x
    even = _integer_power(square(x), exponent // 2)
    return even * x if exponent % 2 else even
