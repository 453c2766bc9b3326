"""The logarithm of the sigmoid."""

from opspec.tensorrt.definition import defines
from opspec.tensorrt.value import Value


@defines("logsigmoid")
def logsigmoid(x: Value) -> Value:
    # Written so, the exponential cannot overflow.
    return x.binary("MIN", 0) - ((-abs(x)).unary("EXP") + 1).unary("LOG")
