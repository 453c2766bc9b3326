"""Ops that take the largest or the mean of each window of an image or a volume."""

import operator
from collections.abc import Sequence

import numpy as np

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Size, Value
from opspec.tensorrt.converters.helpers.windows import given_sizes
from opspec.tensorrt.converters.padding import padded
from opspec.tensorrt.converters.reduction import reduce
from opspec.tensorrt.converters.sizes import at_least
from opspec.tensorrt.converters.spatial import channels_first, margins
from opspec.tensorrt.library import trt

# Paddle gives this as the maximum of no elements.
_LOWEST = float(np.finfo(np.float32).min)


@defines("pool2d", "pool3d")
def pool(
    x: Value,
    kernel_size: Numbers | list[int],
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str,
    pooling_type: str,
    ceil_mode: bool,
    exclusive: bool,
    adaptive: bool,
    global_pooling: bool,
    data_format: str,
) -> Value:
    if adaptive and pooling_type == "max":
        raise Unsupported("Paddle's own kernel has no adaptive largest to follow")
    if adaptive and global_pooling:
        # Paddle takes the size of the image for that of the result.
        return x
    sizes = given_sizes(kernel_size)

    def compute(x: Value) -> Value:
        if global_pooling or (adaptive and sizes == [1] * len(sizes)):
            return reduce(pooling_type.upper(), x, list(range(2, x.rank)), True)
        if adaptive:
            for axis, count in enumerate(sizes, 2):
                x = _adaptive_mean(x, axis, count)
            return x
        kernel = x.vector(sizes).known().tolist()
        sides = margins(x, kernel, strides, paddings, padding_algorithm)
        # SAME leaves nothing to round. Asked to round even so, the builder gets a size that is one too large.
        fills = padding_algorithm == "SAME" and all(map(operator.ge, kernel, strides))
        fixed = _fixed(x, kernel, strides, sides, ceil_mode and not fills)
        if fixed and pooling_type == "max":
            return _slide(x, "MAX", kernel, strides, fixed)
        # Paddle counts no more padding after an axis than there is before it.
        if fixed and (exclusive or all(after <= before for before, after in fixed)):
            return _slide(x, "AVERAGE", kernel, strides, fixed, exclusive)
        reach = _reach(x, kernel, strides, sides, ceil_mode and not fills)
        if pooling_type == "max":
            return _slide(padded(x, reach, _LOWEST), "MAX", kernel, strides)
        mean = _slide(padded(x, reach), "AVERAGE", kernel, strides)
        for axis, taps, stride, (before, _) in zip(range(2, x.rank), kernel, strides, sides, strict=True):
            # Where padding counts, Paddle takes that after an axis to be as wide as that before it.
            margin, start = x.vector([0 if exclusive else before]), indices(x, mean.size(axis)) * stride
            start -= x.vector([before])
            end = (start + taps).binary("MIN", x.vector([x.size(axis)]) + margin)
            counted = (end - start.binary("MAX", 0) if exclusive else end - start).cast(x.dtype)
            mean = mean * taps / counted.reshape([-1] + [1] * (x.rank - 1 - axis))
        return mean

    return channels_first(x.cast("float32"), data_format, compute).cast(x.dtype)


@defines("max_pool2d_with_index", "max_pool3d_with_index")
def max_pool_with_index(
    x: Value,
    kernel_size: list[int],
    strides: list[int],
    paddings: list[int],
    ceil_mode: bool,
    adaptive: bool,
    global_pooling: bool,
) -> list[Value]:
    def taps(axis: int) -> Value:
        size, kernel, stride, padding = x.size(2 + axis), kernel_size[axis], strides[axis], paddings[axis]
        if global_pooling or adaptive:
            return _shares(x, size, 1 if global_pooling else kernel)
        count = _count(size + 2 * padding - kernel, stride, ceil_mode)
        index = indices(x, count).reshape([-1, 1]) * stride - padding + indices(x, kernel)
        return (index < x.vector([size])).where(index, -1)

    rows = [taps(axis) for axis in range(x.rank - 2)]
    # The axes become batch, channel, row, its taps, column, its taps, and so on.
    windows, within = x.cast("float32"), list(range(3, 2 * x.rank - 2, 2))
    for axis in reversed(range(2, x.rank)):
        windows = _taken(windows, rows[axis - 2], axis, _LOWEST)
    places = rows[0]
    for index, size in zip(rows[1:], x.sizes[3:], strict=True):
        places = places.reshape([*places.sizes, 1, 1]) * x.vector([size]) + index
    largest = reduce("MAX", windows, within, True)
    candidates = windows.equals(largest).where(places.cast("int32"), np.iinfo(np.int32).max)
    first = reduce("MIN", candidates, within, False)
    largest = largest.reshape(first.shape)
    return [largest.cast(x.dtype), (largest > _LOWEST).where(first, -1)]


def _count(room: Size, stride: int, ceil_mode: bool) -> Size:
    """Return the number of windows, given the room that the first leaves.

    The last may overhang by under a stride.
    """
    return at_least(room + (stride - 1 if ceil_mode else 0), 0) // stride + 1


def _fixed(
    x: Value, kernel: list[int], strides: list[int], sides: Sequence[tuple[Size, Size]], ceil_mode: bool
) -> list[tuple[int, int]] | None:
    """Return the padding with which TensorRT's layer has Paddle's windows at every size, if there is one."""
    fixed = []
    for dim, taps, stride, (before, after) in zip(x.dims[2:], kernel, strides, sides, strict=True):
        if isinstance(before, Value) or isinstance(after, Value):
            return None
        end = after + stride - 1 if ceil_mode else after
        # Paddle keeps a first window that overhangs by under a stride, where TensorRT has none.
        may_overhang = not ceil_mode and stride > 1 and max(dim, 1) + before + after < taps
        # TensorRT does not say what a window of padding alone gives.
        if may_overhang or max(before, end) >= taps:
            return None
        fixed.append((before, end))
    return fixed


def _reach(
    x: Value, kernel: list[int], strides: list[int], sides: Sequence[tuple[Size, Size]], ceil_mode: bool
) -> list[tuple[Size, Size]]:
    """Return the padding before and after each axis that gives Paddle's number of windows."""
    return [
        (before, at_least(taps - before - x.size(axis), after + stride - 1 if ceil_mode else after))
        for axis, taps, stride, (before, after) in zip(range(2, x.rank), kernel, strides, sides, strict=True)
    ]


def _slide(
    x: Value,
    kind: str,
    kernel: list[int],
    strides: list[int],
    sides: Sequence[tuple[int, int]] = (),
    exclusive: bool = True,
) -> Value:
    layer = x.network.add_pooling_nd(x.tensor, getattr(trt.PoolingType, kind), kernel)
    layer.stride_nd, layer.average_count_excludes_padding = strides, exclusive
    layer.pre_padding, layer.post_padding = zip(*(sides or [(0, 0)] * len(kernel)), strict=True)
    return x.out(layer)


def _adaptive_mean(x: Value, axis: int, count: Size) -> Value:
    index = _shares(x, x.size(axis), count)
    lengths = reduce("SUM", (index > -1).cast(x.dtype), [1], False)
    totals = reduce("SUM", _taken(x, index, axis, 0), [axis + 1], False)
    return totals / lengths.reshape([-1] + [1] * (x.rank - 1 - axis))


def _shares(x: Value, size: Size, count: Size) -> Value:
    """Divide an axis among some windows. Return a row of indices for each, filled up with -1."""
    steps = indices(x, count).reshape([count, 1]) * x.vector([size])
    index = steps // count + indices(x, size // count + 2)
    return (index * count < steps + x.vector([size])).where(index, -1)


def _taken(x: Value, index: Value, axis: int, fill: float) -> Value:
    """A negative index gives the fill value."""
    inside = (index > -1).reshape(index.sizes + [1] * (x.rank - 1 - axis))
    return inside.where(x.take(index.binary("MAX", 0), axis), fill)
