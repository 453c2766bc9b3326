"""Ops that read a tensor at even steps along its axes."""

from collections.abc import Sequence

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Size, Value, numbers
from opspec.tensorrt.converters.sizes import at_least, select, wrapped


@defines("slice")
def slice_(input: Value, axes: list[int], starts: Numbers, ends: Numbers, decrease_axis: list[int]) -> Value:
    part = sliced(input, axes, numbers(starts), numbers(ends), [1] * len(axes))
    if not decrease_axis:
        return part
    return part.reshape([part.size(axis) for axis in range(part.rank) if axis not in decrease_axis])


@defines("strided_slice")
def strided_slice(x: Value, axes: list[int], starts: Numbers, ends: Numbers, strides: Numbers) -> Value:
    return sliced(x, axes, numbers(starts), numbers(ends), numbers(strides))


@defines("flip")
def flip(x: Value, axis: list[int]) -> Value:
    starts: list[Size] = [0] * x.rank
    steps = [1] * x.rank
    for at in axis:
        starts[at], steps[at] = at_least(x.size(at) - 1, 0), -1
    return x.slice(starts, x.shape, steps)


@defines("roll")
def roll(x: Value, shifts: Numbers, axis: list[int]) -> Value:
    source = x if axis else x.reshape([-1])
    starts: list[Size] = [0] * source.rank
    for at, shift in zip(axis or [0], numbers(shifts), strict=True):
        starts[at] -= shift
    rolled = source.slice(starts, source.shape, mode="WRAP")
    return rolled if axis else rolled.reshape(x.shape)


def sliced(x: Value, axes: list[int], starts: list[Size], ends: list[Size], strides: Sequence[Size]) -> Value:
    """Slice each axis in the way that Python slices a list."""
    firsts: list[Size] = [0] * x.rank
    steps: list[Size] = [1] * x.rank
    sizes = x.sizes
    for axis, start, end, step in zip(axes, starts, ends, strides, strict=True):
        # Going backwards, the bounds lie from -1 to the last index.
        low = select(step < 0, -1, 0)
        first, last = (
            _clamped(wrapped(bound, sizes[axis]), low, sizes[axis] + low) for bound in (start, end)
        )
        count = -((first - last) // step)
        # TensorRT refuses a negative start, even where it reads nothing.
        firsts[axis], sizes[axis], steps[axis] = at_least(first, 0), at_least(count, 0), step
    return x.slice(firsts, sizes, steps)


def _clamped(bound: Size, low: Size, high: Size) -> Size:
    return select(bound < low, low, select(bound > high, high, bound))
