"""Ops that read an image at other positions than its own."""

import functools

import numpy as np

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.pixels import clamped, floats, with_axis
from opspec.tensorrt.converters.helpers.value import Size, Value, numbers
from opspec.tensorrt.converters.reduction import reduce
from opspec.tensorrt.converters.spatial import channels_first
from opspec.tensorrt.library import trt

_INTERPOLATIONS = {"nearest": "NEAREST", "bilinear": "LINEAR"}
_OUTSIDES = {"zeros": "FILL", "border": "CLAMP", "reflection": "REFLECT"}
# This is the slope of the cubic kernel at a distance of 1.
_SLOPE = -0.75


@defines("nearest_interp", "linear_interp", "bilinear_interp", "bicubic_interp")
def interpolate(
    x: Value,
    out_size: Value | None,
    size_tensor: list[Value] | None,
    scale_tensor: Value | None,
    out_d: int,
    out_h: int,
    out_w: int,
    scale: list[float],
    interp_method: str,
    align_corners: bool,
    align_mode: int,
    data_format: str,
) -> Value:
    """This gathers: TensorRT's resize layer steps by the ratio of the sizes, and Paddle by the factor."""
    if scale_tensor is not None:
        raise Unsupported("a shape cannot depend on a fed float")
    given = out_size if size_tensor is None else size_tensor
    sizes = [out_d, out_h, out_w][2 - x.rank :] if given is None else numbers(given)

    def resize(x: Value, axis: int, count: Size, unchanged: Value | None) -> Value:
        old = x.vector([x.size(axis)]).cast("float32")
        new = x.vector([count]).cast("float32")
        if align_corners:
            step = (old - 1) / (new - 1)
        else:
            step = old.like(1 / scale[axis - 2]) if scale else old / new
        # A result of one element is the first of the input, except in Paddle's kernel for one axis.
        if align_corners or interp_method != "linear":
            step = (new > 1).where(step, 0)
        if unchanged is not None:
            step = unchanged.where(1, step)
        index = indices(x, count).cast("float32")
        if interp_method == "nearest":
            return x.take((index * step + (0.5 if align_corners else 0)).cast("int32"), axis)
        if interp_method == "bicubic":
            return _cubic(x, index * step if align_corners else (index + 0.5) * step - 0.5, old - 1, axis)
        half = 0 if align_corners or align_mode else 0.5
        return _blend(x, ((index + half) * step - half).binary("MAX", 0), old - 1, axis)

    def compute(x: Value) -> Value:
        counts = list(map(_scaled, x.sizes[2:], scale)) if scale else sizes
        unchanged = None
        # Paddle copies the input if the factors are too near 1 to change any size.
        if scale and all(1 <= factor < 2 for factor in scale):
            same = (x.vector([new]).equals(old) for new, old in zip(counts, x.sizes[2:], strict=True))
            unchanged = functools.reduce(Value.__and__, same)
        for axis, count in enumerate(counts, 2):
            x = resize(x, axis, count, unchanged)
        return x

    wide = x.in_float32() if interp_method == "bicubic" else x
    return channels_first(wide, data_format, compute).cast(x.dtype)


@defines("grid_sample")
def grid_sample(x: Value, grid: Value, mode: str, padding_mode: str, align_corners: bool) -> Value:
    layer = x.network.add_grid_sample(x.tensor, grid.tensor)
    layer.interpolation_mode = getattr(trt.InterpolationMode, _INTERPOLATIONS[mode])
    layer.sample_mode = getattr(trt.SampleMode, _OUTSIDES[padding_mode])
    layer.align_corners = align_corners
    return x.out(layer)


@defines("pixel_shuffle")
def pixel_shuffle(x: Value, upscale_factor: int, data_format: str) -> Value:
    def compute(x: Value) -> Value:
        batch, channels, height, width = x.sizes
        channels //= upscale_factor**2
        blocks = x.reshape([batch, channels, upscale_factor, upscale_factor, height, width])
        return blocks.transpose([0, 1, 4, 2, 5, 3]).reshape(
            [batch, channels, height * upscale_factor, width * upscale_factor]
        )

    return channels_first(x, data_format, compute)


def _scaled(size: Size, factor: float) -> Size:
    if isinstance(size, Value):
        return (size.cast("float32") * factor).cast("int64")
    return int(np.float32(size) * np.float32(factor))


def _blend(x: Value, places: Value, last: Value, axis: int) -> Value:
    """Return the values at these places along an axis, each between its two neighbours."""
    low = places.unary("FLOOR")
    below, above = (
        x.take(position.binary("MIN", last).cast("int32"), axis).cast("float32")
        for position in (low, low + 1)
    )
    share = (places - low).reshape([-1] + [1] * (x.rank - 1 - axis))
    # A neighbour with no share is not read, because it may be infinite.
    return share.equals(0).where(below, below * (1 - share) + above * share).cast(x.dtype)


def _cubic(x: Value, places: Value, last: Value, axis: int) -> Value:
    """Return the values at these places along an axis, each from its four neighbours."""
    column = with_axis(places)
    neighbours = column.unary("FLOOR") + floats(x, [-1, 0, 1, 2])
    gap = abs(column - neighbours)
    near = (gap * (_SLOPE + 2) - (_SLOPE + 3)) * gap * gap + 1
    far = ((gap * _SLOPE - 5 * _SLOPE) * gap + 8 * _SLOPE) * gap - 4 * _SLOPE
    weights = (gap > 1).where(far, near).reshape([-1, 4] + [1] * (x.rank - 1 - axis))
    read = x.take(clamped(neighbours, 0, last).cast("int32"), axis)
    return reduce("SUM", read * weights, [axis + 1], False)
