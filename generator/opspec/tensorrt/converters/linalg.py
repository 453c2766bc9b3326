"""Matrix products."""

from typing import Any

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.library import trt


@defines("matmul", "bmm")
def matmul(x: Value, y: Value, transpose_x: bool = False, transpose_y: bool = False) -> Value:
    if not x.is_float:
        raise Unsupported("TensorRT multiplies only matrices of floats")
    rank = max(x.rank, y.rank, 2)
    return x.out(
        x.network.add_matrix_multiply(*_operand(x, transpose_x, rank), *_operand(y, transpose_y, rank))
    )


@defines("mv")
def mv(x: Value, vec: Value) -> Value:
    return matmul(x, vec)


@defines("linear_v2")
def linear(input: Value, weight: Value, bias: Value, transpose_weight: bool) -> Value:
    return matmul(input, weight, transpose_y=transpose_weight) + bias


def _operand(x: Value, transposed: bool, rank: int) -> tuple[Any, Any]:
    """Both operands need as many batch axes. Paddle does not transpose a vector."""
    if x.rank == 1:
        return x.raised(rank - 1).tensor, trt.MatrixOperation.VECTOR
    return x.raised(rank).tensor, trt.MatrixOperation.TRANSPOSE if transposed else trt.MatrixOperation.NONE
