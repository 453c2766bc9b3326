"""Ops that read or write at the positions in a tensor of indices. A negative index counts from the end."""

from opspec.tensorrt.converters.arithmetic import widened
from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.loop import Loop
from opspec.tensorrt.converters.helpers.value import Size, Value, concat
from opspec.tensorrt.converters.reduction import reduce
from opspec.tensorrt.converters.shaping import broadcast
from opspec.tensorrt.converters.sizes import product, wrapped
from opspec.tensorrt.library import trt

_ROWS_A_TRIP = 32


@defines("gather")
def gather(x: Value, index: Value, axis: Value) -> Value:
    return index_select(x, index, axis.known().item())


@defines("index_select")
def index_select(x: Value, index: Value, axis: int) -> Value:
    # A column of indices stands for a vector.
    return x.take(_from_start(index, x.size(axis)).reshape(index.sizes[:1]), axis)


@defines("embedding")
def embedding(x: Value, weight: Value, padding_idx: int) -> Value:
    # PIR writes "no padding" as -1, which no index equals.
    return x.equals(padding_idx).reshape([*x.sizes, 1]).where(0, weight.take(x))


@defines("gather_nd")
def gather_nd(x: Value, index: Value) -> Value:
    depth = index.dims[-1]
    if depth == 0:
        shape = [*index.sizes[:-1], *x.sizes]
        return broadcast(x.raised(len(shape)), shape)
    index = _from_start(index, x.vector(x.sizes[:depth]))
    return x.out(x.network.add_gather_v2(x.tensor, index.tensor, trt.GatherMode.ND))


@defines("take_along_axis")
def take_along_axis(arr: Value, indices: Value, axis: int) -> Value:
    indices = _from_start(indices, arr.size(axis))
    layer = arr.network.add_gather_v2(arr.tensor, indices.tensor, trt.GatherMode.ELEMENT)
    layer.axis = axis % arr.rank
    return arr.out(layer)


@defines("index_sample")
def index_sample(x: Value, index: Value) -> Value:
    return take_along_axis(x, index, 1)


@defines("scatter")
def scatter(x: Value, index: Value, updates: Value, overwrite: bool) -> Value:
    places = _from_start(index, x.size(0)).reshape([-1])
    # Paddle ignores the updates that are left over.
    rows = updates.narrow(0, 0, index.size(0)) if index.rank else updates.raised(x.rank)
    return _written(x, places, rows if overwrite else _totals(places, rows).cast(x.dtype))


@defines("scatter_nd_add")
def scatter_nd_add(x: Value, index: Value, updates: Value) -> Value:
    depth, count = index.dims[-1], product(index.sizes[:-1])
    # The axes that are indexed become one axis of rows.
    table = x.reshape([product(x.sizes[:depth]), *x.sizes[depth:]])
    strides = x.vector([product(x.sizes[axis + 1 : depth]) for axis in range(depth)])
    offsets = _from_start(index, x.vector(x.sizes[:depth])).reshape([count, depth]) * strides
    places = reduce("SUM", offsets, [1], False)
    return _put(table, places, updates.reshape([count, *x.sizes[depth:]]), accumulate=True).reshape(x.sizes)


def scattered(x: Value, places: Value, rows: Value) -> Value:
    """Write each row at its place along the first axis. No two may share a place."""
    column = places.reshape([places.size(0), 1])
    return x.out(x.network.add_scatter(x.tensor, column.tensor, rows.tensor, trt.ScatterMode.ND))


def put_rows(x: Value, places: Value, rows: Value, accumulate: bool) -> Value:
    """Write or add each row at its place along the first axis, in order.

    Finding the rows that share a place compares each with every other, so a loop takes a few at a time.
    """
    count = places.size(0)
    if isinstance(count, int) and count <= _ROWS_A_TRIP:
        return _put(widened(x), places, widened(rows), accumulate).cast(x.dtype)
    trips = count // _ROWS_A_TRIP + 1
    # The last trip is filled up with rows that go to a spare place.
    order = indices(x, trips * _ROWS_A_TRIP).binary("MIN", count).reshape([trips, _ROWS_A_TRIP])
    spare = broadcast(x.like(0).raised(x.rank), [1, *x.sizes[1:]])
    table, rows = (widened(concat([part, spare], 0).in_float32()) for part in (x, rows))
    places = concat([places, x.vector([x.size(0)])], 0)

    loop = Loop(x.vector([trips]))
    before, chosen = loop.carry(table), loop.each(order)
    loop.update(before, _put(before, places.take(chosen), rows.take(chosen), accumulate))
    return loop.last(before).narrow(0, 0, x.size(0)).cast(x.dtype)


def _put(x: Value, places: Value, rows: Value, accumulate: bool) -> Value:
    if accumulate:
        rows = (x.take(places).in_float32() + _totals(places, rows)).cast(x.dtype)
    return _written(x, places, rows)


def _from_start(index: Value, size: Size) -> Value:
    """TensorRT leaves a negative index into a dynamic axis undefined."""
    return index.like(wrapped(index.cast("int64"), size))


def _shared(places: Value) -> Value:
    """Return a square matrix, which says for each two rows whether they go to the same place."""
    return places.reshape([places.size(0), 1]).equals(places)


def _totals(places: Value, rows: Value) -> Value:
    """For each row, return the sum of all the rows that go to its place. Half precision is summed in float32.

    TensorRT's scatter cannot add.
    """
    shared = _shared(places).reshape([places.size(0)] * 2 + [1] * (rows.rank - 1))
    return reduce("SUM", shared.where(rows.in_float32(), 0), [1], False)


def _written(x: Value, places: Value, rows: Value) -> Value:
    """Of the rows that share a place, the last is written there.

    TensorRT leaves two writes to one element undefined, so each of the others goes to a spare row.
    """
    count = places.size(0)
    order = indices(x, count)
    is_last = reduce("MAX", _shared(places).where(order, 0), [1], False).equals(order)
    distinct = is_last.where(places, order + x.size(0))
    return scattered(concat([x, rows], 0), distinct, rows).narrow(0, 0, x.size(0))
