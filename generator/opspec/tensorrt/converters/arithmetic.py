"""Arithmetic of two tensors."""

from opspec.tensorrt.definition import defines
from opspec.tensorrt.value import Value


@defines("add")
def add(x: Value, y: Value) -> Value:
    return x + y
