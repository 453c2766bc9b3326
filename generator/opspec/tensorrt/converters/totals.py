"""Sums of many terms, which are added in float32 even where the tensors have half precision."""

import math

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.reduction import reduce


@defines("add_n")
def add_n(inputs: list[Value]) -> Value:
    # Paddle passes over an empty tensor, whatever the shape of the others.
    first, *rest = [item.in_float32() for item in inputs if 0 not in item.dims] or inputs[:1]
    return sum(rest, first).cast(inputs[0].dtype)


@defines("mean_all")
def mean_all(x: Value) -> Value:
    return reduce("AVG", x.in_float32(), [], False).cast(x.dtype)


@defines("p_norm")
def p_norm(x: Value, porder: float, axis: int, keepdim: bool, asvector: bool) -> Value:
    def over(operation: str, terms: Value) -> Value:
        return reduce(operation, terms, [] if asvector else [axis], keepdim)

    sizes = abs(x.in_float32())
    if porder == 0:
        norm = over("SUM", (~sizes.equals(0)).cast("float32"))
    elif math.isinf(porder):
        norm = over("MAX" if porder > 0 else "MIN", sizes)
    else:
        norm = over("SUM", sizes.binary("POW", porder)).binary("POW", 1 / porder)
    return norm.cast(x.dtype)
