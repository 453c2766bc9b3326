"""Layers that slide a window over the last two or three axes."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import Invalid, Kernel, along, has_input, lowest, reads, weights
from opspec.tensorrt.evaluator.layout import pad


@dataclass(frozen=True)
class _Axis:
    """How the window moves along one axis."""

    taps: int
    stride: int
    dilation: int
    before: int
    after: int
    mode: str

    @property
    def extent(self) -> int:
        return (self.taps - 1) * self.dilation + 1

    def padding(self, same_total: int) -> tuple[int, int]:
        half = same_total // 2
        same = {"SAME_UPPER": (half, same_total - half), "SAME_LOWER": (same_total - half, half)}
        return same.get(self.mode, (self.before, self.after))

    def slide(self, size: int) -> tuple[int, int, int]:
        """Return the padding before and after an input of this size, and the number of windows."""
        before, after = self.padding(max((size - 1) // self.stride * self.stride + self.extent - size, 0))
        room = size + before + after - self.extent
        count = 1 + (-(-room // self.stride) if self.mode == "EXPLICIT_ROUND_UP" else room // self.stride)
        if count < 0:
            raise Invalid(f"a window of {self.extent} does not fit a padded axis of {size + before + after}")
        return before, after, count

    def span(self, count: int) -> int:
        return (count - 1) * self.stride + self.extent


def _read_axes(layer: Any, taps: Any, dilations: Any = None) -> list[_Axis]:
    columns = (taps, layer.stride_nd, dilations or [1] * len(taps), layer.pre_padding, layer.post_padding)
    return [
        _Axis(size, stride, dilation, before, after, layer.padding_mode.name)
        for size, stride, dilation, before, after in zip(*map(list, columns), strict=True)
    ]


def _taps(axes: Sequence[_Axis], counts: Sequence[int]) -> Iterator[tuple[Any, Any]]:
    """For each tap of the window, yield its index in a kernel, and the index of all that it touches."""
    for tap in np.ndindex(*(axis.taps for axis in axes)):
        touched = (
            slice(i * axis.dilation, i * axis.dilation + count * axis.stride, axis.stride)
            for i, axis, count in zip(tap, axes, counts, strict=True)
        )
        yield (..., *tap), (..., *touched)


def _windows(x: Array, axes: Sequence[_Axis], fill: Any, overhang: Any) -> Array:
    """Return every window, with its taps on a new axis before those that it slides along.

    Rounding up may overhang even the padding.
    """
    rank = len(axes)
    before, after, counts = zip(*map(_Axis.slide, axes, x.shape[-rank:]), strict=True)
    if 0 in counts:
        return np.zeros((*x.shape[:-rank], math.prod(axis.taps for axis in axes), *counts), x.dtype)
    x = pad(x, before, after, fill)
    extra = [axis.span(n) - size for axis, n, size in zip(axes, counts, x.shape[-rank:], strict=True)]
    x = pad(x, [0] * rank, extra, overhang)
    views = [x[touched] for _, touched in _taps(axes, counts)]
    # Most of a model's convolutions have one tap, and need no copy.
    return np.stack(views, -rank - 1) if len(views) > 1 else np.expand_dims(views[0], -rank - 1)


@reads("POOLING")
def _pooling(layer: Any) -> Kernel:
    axes = _read_axes(layer, layer.window_size_nd)
    blend = {"MAX": 0.0, "AVERAGE": 1.0}.get(layer.type.name, layer.blend_factor)
    padding_counts = not layer.average_count_excludes_padding
    taps = -len(axes) - 1

    def largest(x: Array) -> Any:
        return _windows(x, axes, lowest(x.dtype), lowest(x.dtype)).max(taps)

    def average(x: Array) -> Any:
        ones = np.ones(x.shape[-len(axes) :], x.dtype)
        # NumPy adds along this axis one by one, which in float32 would lose digits in a large window.
        totals = _windows(x, axes, 0, 0).sum(taps, np.float64).astype(x.dtype)
        return totals / _windows(ones, axes, padding_counts, 0).sum(taps)

    if blend in (0, 1):
        return average if blend else largest
    return lambda x: (1 - blend) * largest(x) + blend * average(x)


def _convolve(x: Array, kernel: Array, axes: Sequence[_Axis], groups: int) -> Array:
    """The kernel is laid out as outputs, inputs of a group, taps."""
    windows = _windows(x, axes, 0, 0)
    batch, channels, taps, *counts = windows.shape
    columns = windows.reshape(batch, groups, channels // groups * taps, math.prod(counts))
    result: Array = kernel.reshape(groups, -1, columns.shape[2]) @ columns
    return result.reshape(batch, groups * result.shape[2], *counts)


def _deconvolve(x: Array, kernel: Array, axes: Sequence[_Axis], groups: int) -> Array:
    """The kernel is laid out as inputs, outputs of a group, taps."""
    batch, channels, *counts = x.shape
    kernel = kernel.reshape(groups, channels // groups, -1, *(axis.taps for axis in axes))
    rows = x.reshape(batch, groups, channels // groups, math.prod(counts))
    maps = groups * kernel.shape[2]
    result = np.zeros((batch, maps, *map(_Axis.span, axes, counts)), x.dtype)
    for tap, touched in _taps(axes, counts):
        result[touched] += (kernel[tap].swapaxes(1, 2) @ rows).reshape(batch, maps, *counts)
    trims = [axis.padding(max(axis.extent - axis.stride, 0)) for axis in axes]
    return pad(result, [-before for before, _ in trims], [-after for _, after in trims])


def _read_filter(layer: Any, apply: Kernel) -> Kernel:
    axes = _read_axes(layer, layer.kernel_size_nd, list(layer.dilation_nd))
    groups, maps = layer.num_groups, layer.num_output_maps
    fixed_kernel = np.zeros(0) if has_input(layer, 1) else weights(layer.kernel)
    fixed_bias = np.zeros(0) if has_input(layer, 2) else weights(layer.bias)

    def kernel(x: Array, fed_kernel: Array | None = None, fed_bias: Array | None = None) -> Array:
        taps = fixed_kernel if fed_kernel is None else fed_kernel
        bias = fixed_bias if fed_bias is None else fed_bias.ravel()
        batch, (channels, *sizes) = x.shape[: -len(axes) - 1], x.shape[-len(axes) - 1 :]
        if taps.size * groups != channels * maps * math.prod(axis.taps for axis in axes):
            raise Invalid(f"{taps.size} weights do not fit {channels} channels")
        y: Array = apply(x.reshape(math.prod(batch), channels, *sizes), taps, axes, groups)
        if bias.size:
            y = y + along(bias, 1, y.ndim)
        return y.reshape(batch + y.shape[1:])

    return kernel


@reads("CONVOLUTION")
def _convolution(layer: Any) -> Kernel:
    return _read_filter(layer, _convolve)


@reads("DECONVOLUTION")
def _deconvolution(layer: Any) -> Kernel:
    return _read_filter(layer, _deconvolve)
