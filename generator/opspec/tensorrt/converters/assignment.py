"""Ops that give a copy of a tensor with a part replaced, as `x[where] = values` does."""

from collections.abc import Sequence

from opspec.tensorrt.converters.arithmetic import widened
from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Size, Value, constant, numbers
from opspec.tensorrt.converters.indexing import put_rows, scattered
from opspec.tensorrt.converters.masking import nonzero, true_before
from opspec.tensorrt.converters.shaping import broadcast, broadcast_tensors
from opspec.tensorrt.converters.sizes import product, select, wrapped
from opspec.tensorrt.converters.slicing import sliced


@defines("set_value", "set_value_with_tensor")
def set_value(
    x: Value,
    values: Value | list[float],
    starts: Numbers,
    ends: Numbers,
    steps: Numbers,
    axes: list[int],
    decrease_axes: list[int],
    none_axes: list[int],
    shape: Sequence[int] = (),
) -> Value:
    if not isinstance(values, Value):
        values = constant(x.network, values, x.dtype).reshape(shape)
    count = product(x.sizes)
    # The same slice of the elements' own numbers says where each value goes.
    places = sliced(indices(x, count).reshape(x.sizes), axes, numbers(starts), numbers(ends), numbers(steps))
    seen: list[Size] = []
    for axis, size in enumerate(places.sizes):
        seen += [1] * none_axes.count(axis) + ([] if axis in decrease_axes else [size])
    seen += [1 for axis in none_axes if axis >= x.rank]
    written = product(places.sizes)
    updates = _spread(values, seen).reshape([written])
    return scattered(x.reshape([count]), places.reshape([written]), updates).reshape(x.sizes)


@defines("index_put")
def index_put(x: Value, indices: list[Value], value: Value, accumulate: bool) -> Value:
    if len(indices) == 1 and indices[0].dtype == bool:
        return _put_by_mask(x, indices[0], value, accumulate)
    columns = broadcast_tensors([column for index in indices for column in _columns(index)])
    depth, picks = len(columns), columns[0].sizes
    # The axes that are indexed become one axis of rows.
    places = x.vector([0])
    for column, size in zip(columns, x.sizes, strict=False):
        places = places * size + wrapped(column, size)
    count, row = product(picks), x.sizes[depth:]
    rows = _spread(value, [*picks, *row]).reshape([count, *row])
    table = x.reshape([product(x.sizes[:depth]), *row])
    return put_rows(table, places.reshape([count]), rows, accumulate).reshape(x.sizes)


def _put_by_mask(x: Value, mask: Value, value: Value, accumulate: bool) -> Value:
    """A lone mask needs no size that depends on data, which would make the engine wait for it."""
    count, row = product(mask.sizes), x.sizes[mask.rank :]
    flags, table = mask.reshape([count]), x.reshape([count, *row])
    # There is one row of values for each true element, or one for them all.
    rows = value.raised(table.rank)
    if rows.dims[0] != 1:
        rows = rows.take(true_before(flags) * select(rows.size(0) > 1, 1, 0))
    if accumulate:
        rows = (widened(table) + widened(rows)).cast(x.dtype)
    return flags.reshape([count] + [1] * len(row)).where(rows, table).reshape(x.sizes)


def _columns(index: Value) -> list[Value]:
    """A mask stands for the coordinates of its true elements, with a vector for each of its axes."""
    if index.dtype != bool:
        return [index.cast("int64")]
    found = nonzero(index)
    return [found.take(axis, 1) for axis in range(index.rank)]


def _spread(values: Value, sizes: list[Size]) -> Value:
    """Broadcast the values, which may have spare leading axes of size 1."""
    rank = max(values.rank, len(sizes), 1)
    return broadcast(values.raised(rank), [1] * (rank - len(sizes)) + sizes)
