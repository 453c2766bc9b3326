"""Arithmetic of two tensors, and casts."""

from typing import Any

from opspec.tensorrt.definition import defines
from opspec.tensorrt.value import Value

_LAYERS = {
    "add": "SUM",
    "subtract": "SUB",
    "multiply": "PROD",
    "divide": "DIV",
    "floor_divide": "FLOOR_DIV",
    "maximum": "MAX",
    "minimum": "MIN",
    "elementwise_pow": "POW",
}


def alike(x: Value, y: Value) -> tuple[Value, Value]:
    """In an fp16 engine a float32 constant can meet a float16 tensor, and gives way to it."""
    dtype = min(x.dtype, y.dtype)
    return x.cast(dtype), y.cast(dtype)


@defines("cast")
def cast(op: Any, x: Value, dtype: str) -> Value:
    # An fp16 engine carries float32 as float16, and goes on doing so.
    return x if op.operand_source(0).dtype == op.result(0).dtype else x.cast(dtype)


@defines(*_LAYERS)
def arithmetic(op: Any, x: Value, y: Value) -> Value:
    x, y = alike(x, y)
    return x.binary(_LAYERS[op.name().removeprefix("pd_op.")], y)
