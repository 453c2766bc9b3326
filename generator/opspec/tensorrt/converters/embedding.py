"""Rows of a table."""

from opspec.tensorrt.definition import defines
from opspec.tensorrt.value import Value


@defines("embedding")
def embedding(x: Value, weight: Value, padding_idx: int) -> Value:
    rows = weight.take(x)
    # PIR writes "no padding" as -1.
    return rows if padding_idx == -1 else x.equals(padding_idx).reshape([*x.sizes, 1]).where(0, rows)
