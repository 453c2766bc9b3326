"""Vectors that list the items of several images, one image after another."""

from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.value import Size, Value, constant
from opspec.tensorrt.library import trt


def _running(x: Value) -> Value:
    """Return the running total of integers or flags, as int64. It includes each element."""
    at = constant(x.network, 0, "int32").tensor
    layer = x.network.add_cumulative(x.cast("int64").tensor, at, trt.CumulativeOperation.SUM, False, False)
    return x.out(layer)


def owners(counts: Value, total: Size) -> Value:
    """Return the image of each item, given how many items each image has."""
    counts, images = counts.cast("int64"), counts.size(0)
    index, filled = indices(counts, images), counts > 0
    firsts = _placed(filled.cast("int64"), _running(counts) - counts, filled, total)
    return _placed(index, _running(filled) - 1, filled, images).take(_running(firsts) - 1)


def _placed(items: Value, places: Value, wanted: Value, length: Size) -> Value:
    """Return zeros, with the wanted items at their places."""
    count = items.size(0)
    # A scatter must not write to one place twice, so each of the others has a spare place past the end.
    places = wanted.where(places, indices(items, count) + length)
    zeros = indices(items, count + length) * 0
    layer = items.network.add_scatter(zeros.tensor, places.tensor, items.tensor, trt.ScatterMode.ELEMENT)
    return items.out(layer).narrow(0, 0, length)
