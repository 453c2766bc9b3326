"""Pooling regions of interest: boxes that are listed for a whole batch, with a count for each image."""

import numpy as np

from opspec.core.arrays import Array
from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.pixels import between, clamped, extent, floats
from opspec.tensorrt.converters.helpers.ragged import owners
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.reduction import reduce


@defines("roi_align")
def roi_align(
    x: Value,
    boxes: Value,
    boxes_num: Value,
    pooled_height: int,
    pooled_width: int,
    spatial_scale: float,
    sampling_ratio: int,
    aligned: bool,
) -> Value:
    if sampling_ratio <= 0:
        raise Unsupported("the number of points in a bin must not depend on the box")
    count, channels, size = boxes.size(0), x.size(1), extent(x)
    corners = (boxes.in_float32() * spatial_scale - (0.5 if aligned else 0)).reshape([count, 1, 4])
    start = corners.take([0, 1], 2)
    sides = corners.take([2, 3], 2) - start
    bins = (sides if aligned else sides.binary("MAX", 1)) / floats(x, [pooled_width, pooled_height])
    places, within = _grid(pooled_height, pooled_width), _grid(sampling_ratio, sampling_ratio)
    points = start + bins * floats(x, (places[:, None] + (within + 0.5) / sampling_ratio).reshape(-1, 2))

    # A point within a pixel of the image moves onto its edge, and one further out reads zero.
    outside = reduce("MAX", abs(points - clamped(points, -1, size)), [2], True) > 0
    read = outside.where(0, between(x.in_float32(), owners(boxes_num, count), clamped(points, 0, size - 1)))
    means = reduce("AVG", read.reshape([count, len(places), len(within), channels]), [2], False)
    return means.transpose([0, 2, 1]).reshape([count, channels, pooled_height, pooled_width]).cast(x.dtype)


def _grid(rows: int, columns: int) -> Array:
    """Return the column and the row of each cell."""
    return np.argwhere(np.ones([rows, columns]))[:, ::-1].astype("float32")
