"""Ops that find, keep or replace the elements at which a mask is true."""

from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value, concat
from opspec.tensorrt.converters.indexing import scattered
from opspec.tensorrt.converters.reduction import cumsum
from opspec.tensorrt.converters.shaping import broadcast_tensors
from opspec.tensorrt.converters.sizes import at_least, product


@defines("masked_fill")
def masked_fill(x: Value, mask: Value, value: Value) -> Value:
    return mask.where(value.cast(x.dtype), x)


@defines("masked_select")
def masked_select(x: Value, mask: Value) -> Value:
    x, mask = broadcast_tensors([x, mask])
    return _flat(x).take(_true_places(mask))


@defines("nonzero")
def nonzero(condition: Value) -> Value:
    places = _true_places(condition if condition.dtype == bool else ~condition.equals(0))
    sizes = [at_least(size, 1) for size in condition.sizes]
    strides = places.vector([product(sizes[axis + 1 :]) for axis in range(condition.rank)])
    steps, lengths = places.reshape([places.size(0), 1]) // strides, places.vector(sizes)
    return steps - steps // lengths * lengths


def true_before(flags: Value) -> Value:
    """For each element of a vector, return how many of those before it are true."""
    terms, axis = flags.cast("int32"), flags.vector([0])
    return cumsum(flags.network, terms, axis, flatten=False, exclusive=True, reverse=False).cast("int64")


def _true_places(mask: Value) -> Value:
    """Return the places of the true elements in the flattened mask.

    TensorRT-RTX builds no engine with a non-zero layer, but it lets the size of a slice depend on data.
    """
    # One more element is false, so that the number of true ones before it is their total.
    flags = concat([_flat(mask).cast("int32"), mask.vector([0]).cast("int32")], 0)
    before, order = true_before(flags), indices(mask, flags.size(0))
    count = before.take(mask.vector([product(mask.sizes)]))
    # The true elements move to the front and the others behind them, so that no two share a place.
    moved = (flags > 0).where(before, count + order - before)
    return scattered(order, moved, order).narrow(0, 0, count)


def _flat(x: Value) -> Value:
    return x.reshape([product(x.sizes)])
