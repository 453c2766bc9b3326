"""Pooling regions of interest: boxes that are listed for a whole batch, with a count for each image."""

from collections.abc import Callable

import numpy as np

from opspec.converters.helpers.definition import defines
from opspec.converters.helpers.loop import Loop
from opspec.converters.helpers.pixels import between, clamped, extent, floats
from opspec.converters.helpers.ragged import owners
from opspec.converters.helpers.value import Value, concat
from opspec.converters.reduction import reduce
from opspec.converters.shaping import broadcast
from opspec.vocabulary.arrays import Array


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
    wide, count, cells = x.in_float32(), boxes.size(0), pooled_height * pooled_width
    image, size = owners(boxes_num, count), extent(x)
    corners = (boxes.in_float32() * spatial_scale - (0.5 if aligned else 0)).reshape([count, 1, 4])
    start = corners.take([0, 1], 2)
    sides = corners.take([2, 3], 2) - start
    bins = (sides if aligned else sides.binary("MAX", 1)) / floats(x, [pooled_width, pooled_height])
    places = _grid(pooled_height, pooled_width)

    def read(steps: Value) -> Value:
        """A point within a pixel of the image moves onto its edge, and one further out reads zero."""
        points = start + bins * steps
        outside = reduce("MAX", abs(points - clamped(points, -1, size)), [2], True) > 0
        return outside.where(0, between(wide, image, clamped(points, 0, size - 1)))

    if sampling_ratio > 0:
        within = (_grid(sampling_ratio, sampling_ratio) + 0.5) / sampling_ratio
        samples = read(floats(x, (places[:, None] + within).reshape(-1, 2)))
        means = reduce("AVG", samples.reshape([count, cells, len(within), x.size(1)]), [2], False)
    else:
        zeros = broadcast(floats(x, [[[0]]]), [count, cells, x.size(1)])
        means = _mean_over(bins.unary("CEIL"), lambda within: read(floats(x, places) + within), zeros)
    return means.transpose([0, 2, 1]).reshape([count, x.size(1), pooled_height, pooled_width]).cast(x.dtype)


def _grid(rows: int, columns: int) -> Array:
    """Return the column and the row of each cell."""
    return np.argwhere(np.ones([rows, columns]))[:, ::-1].astype("float32")


def _mean_over(grid: Value, read: Callable[[Value], Value], zeros: Value) -> Value:
    """Each box has a grid of its own size, and no shape may depend on it. So a loop takes a point a trip."""
    across, points = grid.take([0], 2), reduce("PROD", grid, [2], True)
    loop = Loop(reduce("MAX", points, [], False).binary("MAX", 0).cast("int32"))
    trip, total = loop.carry(grid.like(0)), loop.carry(zeros)
    row = (trip / across.binary("MAX", 1)).unary("FLOOR")
    within = (concat([trip - row * across, row], 2) + 0.5) / grid.binary("MAX", 1)
    loop.update(total, total + (trip < points).where(read(within), 0))
    loop.update(trip, trip + 1)
    return loop.last(total) / points
