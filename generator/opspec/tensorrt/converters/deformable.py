"""A convolution whose taps each move by an offset of their own."""

import numpy as np

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.anchors import cells
from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.pixels import between, floats
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.linalg import matmul


@defines("deformable_conv")
def deformable_conv(
    x: Value,
    offset: Value,
    filter: Value,
    mask: Value | None,
    strides: list[int],
    paddings: list[int],
    dilations: list[int],
    deformable_groups: int,
    groups: int,
) -> Value:
    if -1 in filter.dims:
        raise Unsupported("the filter's shape must be known when the engine is built")
    maps, per_group, *kernel = filter.dims
    batch, _, height, width = x.sizes
    rows, columns = offset.sizes[2:]
    taps, area = kernel[0] * kernel[1], rows * columns
    # The channels that share their offsets are read as an image of their own.
    images, channels = batch * deformable_groups, per_group * groups // deformable_groups
    planes = x.in_float32().reshape([images, channels, height, width])

    # The axes are image, tap, window and coordinate. Paddle lists y before x, which is reversed here.
    corners = cells(offset).reshape([area, 2]) * floats(x, strides[::-1]) - floats(x, paddings[::-1])
    spread = floats(x, (np.argwhere(np.ones(kernel)) * dilations)[:, None, ::-1])
    moves = offset.in_float32().reshape([images, taps, 2, area]).transpose([0, 1, 3, 2]).take([1, 0], 3)
    read = between(planes, indices(x, images), (corners + spread + moves).reshape([images, -1, 2]))
    if mask is not None:
        read = read * mask.in_float32().reshape([images, -1, 1])

    windows = read.transpose([0, 2, 1]).reshape([batch, groups, per_group * taps, area])
    weights = filter.in_float32().reshape([groups, maps // groups, per_group * taps])
    return matmul(weights, windows).reshape([batch, maps, rows, columns]).cast(x.dtype)
