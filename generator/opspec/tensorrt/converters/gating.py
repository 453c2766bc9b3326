"""Activations in which one tensor decides how much of another gets through."""

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value


@defines("swiglu")
def swiglu(x: Value, y: Value | None) -> Value:
    if y is None:
        half = x.size(-1) // 2
        x, y = x.narrow(-1, 0, half), x.narrow(-1, half, half)
    # Paddle multiplies before it divides, which decides where a huge product overflows.
    gate = x.in_float32()
    return (gate * y.in_float32() / ((-gate).unary("EXP") + 1)).cast(x.dtype)
