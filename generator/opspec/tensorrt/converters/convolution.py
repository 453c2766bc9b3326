"""Convolutions and their transposes."""

from typing import Any

import numpy as np

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Value, constant
from opspec.tensorrt.converters.helpers.windows import given_sizes
from opspec.tensorrt.converters.padding import padded
from opspec.tensorrt.converters.spatial import channels_first, margins
from opspec.tensorrt.library import trt


@defines("conv2d", "depthwise_conv2d", "conv3d")
def convolution(
    input: Value,
    filter: Value,
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Value:
    def compute(x: Value) -> Value:
        layer = _layer(x.network.add_convolution_nd, x, filter, filter.dims[0], strides, groups)
        if padding_algorithm == "SAME":
            # Paddle then ignores the dilation.
            layer.padding_mode = trt.PaddingMode.SAME_UPPER
        else:
            sides = margins(x, filter.dims[2:], strides, paddings, padding_algorithm)
            layer.pre_padding, layer.post_padding = zip(*sides, strict=True)
            layer.dilation_nd = dilations
        return x.out(layer)

    return channels_first(input, data_format, compute)


@defines("conv2d_transpose", "depthwise_conv2d_transpose", "conv3d_transpose")
def transposed(
    x: Value,
    filter: Value,
    output_size: Numbers | list[int],
    strides: list[int],
    paddings: list[int],
    output_padding: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
) -> Value:
    def compute(x: Value) -> Value:
        is_dilated = padding_algorithm != "SAME" and max(dilations) > 1
        # TensorRT cannot both stride and dilate one transposed convolution.
        spread, steps = (_spread(x, strides), [1] * len(strides)) if is_dilated else (x, strides)
        layer = _layer(x.network.add_deconvolution_nd, spread, filter, filter.dims[1] * groups, steps, groups)
        if is_dilated:
            layer.dilation_nd = dilations
        # The result is cropped afterwards, because the layer's padding cannot be negative or depend on a
        # dynamic size.
        whole = x.out(layer)
        sides = margins(x, filter.dims[2:], strides, paddings, padding_algorithm)
        wanted = given_sizes(output_size) or [
            whole.size(2 + axis) - before - after + (output_padding[axis] if output_padding else 0)
            for axis, (before, after) in enumerate(sides)
        ]
        ends = zip(sides, wanted, whole.sizes[2:], strict=True)
        return padded(whole, [(-before, before + size - full) for (before, _), size, full in ends])

    return channels_first(x, data_format, compute)


def _spread(x: Value, strides: list[int]) -> Value:
    """Put zeros between the pixels. Zeros between the kernel's taps would turn an infinite pixel into NaN."""
    if max(strides) == 1:
        return x
    channels = x.dims[1]
    ones = constant(x.network, np.ones([channels, 1, *[1] * len(strides)]), x.dtype)
    return x.out(_layer(x.network.add_deconvolution_nd, x, ones, channels, strides, channels))


def _layer(add: Any, x: Value, filter: Value, maps: int, strides: list[int], groups: int) -> Any:
    if -1 in filter.dims:
        raise Unsupported("the filter's shape must be known when the engine is built")
    weights = filter.weights
    layer = add(x.tensor, maps, filter.dims[2:], trt.Weights() if weights is None else weights)
    if weights is None:
        layer.set_input(1, filter.tensor)
    layer.stride_nd, layer.num_groups = strides, groups
    return layer
