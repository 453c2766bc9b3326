"""Layers that read or write at the positions in a tensor of indices."""

from collections.abc import Container
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import Invalid, Kernel, along, check_broadcast, choose, reads
from opspec.tensorrt.library import to_numpy

Index = tuple[Array, ...]


def _from_start(indices: Array, size: int, dynamic: bool) -> Array:
    """A negative index counts from the end. One that is out of range becomes `size`."""
    if indices.size == 0 or (indices.min() >= 0 and indices.max() < size):
        return indices
    if dynamic and indices.min() < 0:
        raise Invalid(f"negative index {indices.min()} is undefined for an axis of dynamic length")
    return np.where((indices < -size) | (indices >= size), size, indices + size * (indices < 0))


def _by_element(data: Array, indices: Array, axis: int, dynamic: Container[int] = ()) -> Index:
    if any(indices.shape[i] > data.shape[i] for i in range(data.ndim) if i != axis):
        raise Invalid(f"indices of shape {list(indices.shape)} overrun data of shape {list(data.shape)}")
    index: list[Array] = list(np.indices(indices.shape, sparse=True))
    index[axis] = _from_start(indices, data.shape[axis], axis in dynamic)
    return tuple(index)


def _by_tuple(data: Array, indices: Array, batch_rank: int, dynamic: Container[int] = ()) -> Index:
    if data.shape[:batch_rank] != indices.shape[:batch_rank]:
        raise Invalid(f"shapes {list(data.shape)} and {list(indices.shape)} differ in their batch axes")
    batch = [along(np.arange(data.shape[axis]), axis, indices.ndim - 1) for axis in range(batch_rank)]
    columns = [
        _from_start(column, data.shape[axis], axis in dynamic)
        for axis, column in enumerate(np.moveaxis(indices, -1, 0), batch_rank)
    ]
    return (*batch, *columns)


def _overruns(data: Array, index: Index, first_axis: int = 0) -> list[int]:
    """Return the axes on which some index is out of range."""
    return [axis for axis, column in enumerate(index, first_axis) if (column == data.shape[axis]).any()]


def _read(data: Array, index: Index, first_axis: int = 0) -> Any:
    """TensorRT promises zero for an index that is out of range."""
    if axes := _overruns(data, index, first_axis):
        data = np.pad(data, [(0, int(axis in axes)) for axis in range(data.ndim)])
    return data[(slice(None),) * first_axis + index]


def _take(data: Array, indices: Array, axis: int, batch_rank: int, dynamic: Container[int]) -> Any:
    indices = _from_start(indices, data.shape[axis], axis in dynamic)
    if batch_rank == 0:
        return _read(data, (indices,), axis)
    check_broadcast(data.shape[:1], indices.shape[:1])
    batch = range(max(len(data), len(indices)))
    return np.stack([_read(data[i % len(data)], (indices[i % len(indices)],), axis - 1) for i in batch])


def _take_tuples(data: Array, indices: Array, batch_rank: int, dynamic: Container[int]) -> Array:
    """Each tuple of no coordinates picks all the data."""
    picked = _read(data, _by_tuple(data, indices, batch_rank, dynamic))
    return np.broadcast_to(picked, indices.shape[:-1] + data.shape[batch_rank + indices.shape[-1] :])


@reads("GATHER")
def _gather(layer: Any) -> Kernel:
    axis, batch_rank = layer.axis, layer.num_elementwise_dims
    dynamic = {i for i, dim in enumerate(tuple(layer.get_input(0).shape)) if dim == -1}
    modes: dict[str, Kernel] = {
        "DEFAULT": lambda data, indices: _take(data, indices, axis, batch_rank, dynamic),
        "ELEMENT": lambda data, indices: _read(data, _by_element(data, indices, axis, dynamic)),
        "ND": lambda data, indices: _take_tuples(data, indices, batch_rank, dynamic),
    }
    return choose(modes, layer.mode)


@reads("SCATTER")
def _scatter(layer: Any) -> Kernel:
    axis, by_element = layer.axis, layer.mode.name == "ELEMENT"

    def kernel(data: Array, indices: Array, updates: Array) -> Array:
        index = _by_element(data, indices, axis % data.ndim) if by_element else _by_tuple(data, indices, 0)
        if axes := _overruns(data, index):
            raise Invalid(f"an index is out of range for an axis of {data.shape[axes[0]]}")
        if data[index].shape != updates.shape:
            raise Invalid(f"updates have shape {list(updates.shape)}, not {list(data[index].shape)}")
        result, written = data.copy(), np.zeros(data.shape, bool)
        result[index], written[index] = updates, True
        if np.count_nonzero(written) < updates.size:
            raise Invalid("it writes to one element more than once, which is undefined")
        return result

    return kernel


@reads("ONE_HOT")
def _one_hot(layer: Any) -> Kernel:
    axis = layer.axis

    def kernel(indices: Array, values: Array, depth: Array) -> Any:
        classes = int(depth.item())
        if classes < 1:
            raise Invalid(f"depth {classes} is not positive")
        hot = np.where(indices < 0, indices + classes, indices)[..., None] == np.arange(classes)
        return np.moveaxis(np.where(hot, values[1], values[0]), -1, axis)

    return kernel


@reads("NON_ZERO")
def _non_zero(layer: Any) -> Kernel:
    dtype = to_numpy(layer.get_output(0).dtype)
    return lambda x: np.argwhere(x).T.astype(dtype)
