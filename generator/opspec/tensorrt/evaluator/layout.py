"""Layers that rearrange, join and cut tensors."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import Invalid, Kernel, along, check_sizes, given, reads, static


def _reshape(x: Array, dims: list[int], zero_copies: bool) -> Array:
    sizes = list(dims)
    if zero_copies:
        if 0 in sizes[x.ndim :]:
            raise Invalid(f"a 0 in {dims} copies an axis that shape {list(x.shape)} does not have")
        sizes = [size or x.shape[axis] for axis, size in enumerate(sizes)]
    known = math.prod(size for size in sizes if size != -1)
    if sizes.count(-1) == 1 and known > 0:
        sizes[sizes.index(-1)] = x.size // known
    if min(sizes, default=0) < 0 or math.prod(sizes) != x.size:
        raise Invalid(f"shape {list(x.shape)} cannot be reshaped to {dims}")
    return x.reshape(sizes)


@reads("SHUFFLE")
def _shuffle(layer: Any) -> Kernel:
    # A permutation always has eight entries.
    first, second = list(layer.first_transpose), list(layer.second_transpose)
    fixed, zero_copies = static(layer, "reshape_dims", unless_input=1), layer.zero_is_placeholder

    def kernel(x: Array, shape: Array | None = None) -> Array:
        x = x.transpose(first[: x.ndim])
        if (dims := given(shape, fixed)) is not None:
            x = _reshape(x, dims, zero_copies)
        return x.transpose(second[: x.ndim])

    return kernel


@reads("SQUEEZE")
def _squeeze(layer: Any) -> Kernel:
    def kernel(x: Array, axes: Array | None = None) -> Array:
        if axes is None:
            return x.squeeze()
        chosen = tuple(axes.ravel().tolist())
        if any(x.shape[axis] != 1 for axis in chosen):
            raise Invalid(f"axes {list(chosen)} of shape {list(x.shape)} are not all 1")
        return x.squeeze(chosen)

    return kernel


@reads("UNSQUEEZE")
def _unsqueeze(layer: Any) -> Kernel:
    return lambda x, axes: np.expand_dims(x, tuple(axes.ravel().tolist()))


@reads("CONCATENATION")
def _concatenation(layer: Any) -> Kernel:
    axis = layer.axis

    def kernel(*parts: Array) -> Array:
        if len({part.shape[:axis] + part.shape[axis + 1 :] for part in parts}) > 1:
            raise Invalid(f"shapes {[list(part.shape) for part in parts]} differ off axis {axis}")
        return np.concatenate(parts, axis)

    return kernel


def _reflect(indices: Array, size: int) -> Any:
    period = max(2 * size - 2, 1)
    return np.minimum(indices % period, -indices % period)


# This says where each mode sends a coordinate that is out of bounds.
_FOLDS: dict[str, Callable[[Array, int], Array]] = {
    "WRAP": lambda indices, size: indices % size,
    "CLAMP": lambda indices, size: indices.clip(0, size - 1),
    "REFLECT": _reflect,
}


def _slice_axis(x: Array, axis: int, start: int, size: int, stride: int, mode: str, fill: Any) -> Array:
    length, last = x.shape[axis], start + (size - 1) * stride
    if size == 0:
        return x[(slice(None),) * axis + (slice(0),)]
    if stride > 0 and start >= 0 and last < length:
        return x[(slice(None),) * axis + (slice(start, last + 1, stride),)]
    indices = start + stride * np.arange(size)
    inside = (indices >= 0) & (indices < length)
    if inside.all():
        return x.take(indices, axis)
    if mode == "FILL":
        result = np.full(x.shape[:axis] + (size,) + x.shape[axis + 1 :], fill, x.dtype)
        # The indices that are inside lie in one run, so they are copied as one block.
        if count := int(inside.sum()):
            first = int(inside.argmax())
            block = _slice_axis(x, axis, start + first * stride, count, stride, mode, fill)
            result[(slice(None),) * axis + (slice(first, first + count),)] = block
        return result
    if mode == "STRICT_BOUNDS" or length == 0:
        raise Invalid(f"it reads indices {start} to {last} of axis {axis}, whose size is {length}")
    return x.take(_FOLDS[mode](indices, length), axis)


@reads("SLICE")
def _slice(layer: Any) -> Kernel:
    mode = layer.mode.name
    fixed = [
        static(layer, name, index) for name, index in (("start", 1), ("shape", 2), ("stride", 3), ("axes", 5))
    ]

    def kernel(x: Array, *optional: Array | None) -> Array:
        start, size, stride, fill, axes = optional + (None,) * (5 - len(optional))
        starts, sizes, strides, chosen = map(given, (start, size, stride, axes), fixed)
        check_sizes(sizes)
        value = 0 if fill is None else fill.item()
        for axis, *cut in zip(
            range(x.ndim) if chosen is None else chosen, starts, sizes, strides, strict=True
        ):
            x = _slice_axis(x, axis % x.ndim, cut[0], cut[1], cut[2], mode, value)
        return x

    return kernel


def pad(x: Array, before: Sequence[int], after: Sequence[int], fill: Any = 0) -> Array:
    """Pad the last axes; a negative amount trims."""
    for axis, (low, high) in enumerate(zip(before, after, strict=True), x.ndim - len(before)):
        check_sizes([size := x.shape[axis] + low + high])
        x = _slice_axis(x, axis, -low, size, 1, "FILL", fill)
    return x


@reads("PADDING")
def _padding(layer: Any) -> Kernel:
    before, after = list(layer.pre_padding_nd), list(layer.post_padding_nd)
    return lambda x: pad(x, before, after)


@reads("REVERSE_SEQUENCE")
def _reverse_sequence(layer: Any) -> Kernel:
    batch_axis, axis = layer.batch_axis, layer.sequence_axis

    def kernel(x: Array, lengths: Array) -> Array:
        if len(lengths) != x.shape[batch_axis] or ((lengths < 0) | (lengths > x.shape[axis])).any():
            raise Invalid(f"lengths {lengths.tolist()} do not fit shape {list(x.shape)}")
        places, ends = along(np.arange(x.shape[axis]), axis, x.ndim), along(lengths, batch_axis, x.ndim)
        return np.take_along_axis(x, np.where(places < ends, ends - 1 - places, places), axis)

    return kernel
