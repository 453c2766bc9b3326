"""Ops that treat the elements of a matrix by the diagonal on which they lie."""

from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Size, Value, concat, constant
from opspec.tensorrt.converters.sizes import at_least, select


@defines("triu", "tril")
def triangle(op_name: str, x: Value, diagonal: int) -> Value:
    row, column = _coordinates(x, x.size(-2), x.size(-1))
    dropped = column < row + diagonal if op_name == "triu" else column > row + diagonal
    return dropped.where(0, x)


@defines("diag")
def diag(x: Value, offset: int, padding_value: float) -> Value:
    if x.rank == 2:
        return diagonal_of(x, offset)
    line = x.raised(1)
    if offset:
        line = concat([line, constant(x.network, [0] * abs(offset), x.dtype)], 0)
    size = line.size(0)
    row, column = _coordinates(x, size, size)
    # Above the main diagonal an element keeps its row, and below it its column.
    spread = line.reshape([size, 1] if offset > 0 else [1, size])
    return column.equals(row + offset).where(spread, padding_value)


def diagonal_of(x: Value, offset: int = 0) -> Value:
    """Put one diagonal of the last two axes in their place."""
    *batch, rows, columns = x.sizes
    top, left = max(-offset, 0), max(offset, 0)
    height, width = rows - top, columns - left
    steps = indices(x, at_least(select(height < width, height, width), 0))
    return x.reshape([*batch, rows * columns]).take((steps + top) * columns + steps + left, x.rank - 2)


def _coordinates(model: Value, rows: Size, columns: Size) -> tuple[Value, Value]:
    """Return the row and the column of each element, in shapes that broadcast to the matrix."""
    return indices(model, rows).reshape([rows, 1]), indices(model, columns)
