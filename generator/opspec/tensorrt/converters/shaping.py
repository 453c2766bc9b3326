"""Ops that join tensors, or change the layout of one."""

import functools
from typing import Any

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Size, Sizes, Value, concat, numbers
from opspec.tensorrt.converters.sizes import equal, product, select, wrapped


@defines("reshape")
def reshape(x: Value, shape: Numbers) -> Value:
    sizes = numbers(shape)
    if all(isinstance(size, int) and size for size in sizes):
        return x.reshape(sizes)
    has_rest = any(isinstance(size, Value) or size < 0 for size in sizes)
    # A 0 stands for the old size of its axis, unless the tensor is empty.
    filled = product(x.sizes) > 0
    for axis, size in enumerate(sizes[: x.rank]):
        if (is_zero := equal(size, 0)) is not False:
            sizes[axis] = select(is_zero, select(filled, x.size(axis), 0), size)
    if not has_rest:
        return x.reshape(sizes)
    # TensorRT cannot work out a -1 beside a 0, where Paddle leaves the zeros out of both shapes.
    old, new = (product([select(size > 0, size, 1) for size in side]) for side in (x.sizes, sizes))
    rest = select(equal(product(sizes), 0), old // new, -1)
    return x.reshape([select(size < 0, rest, size) for size in sizes])


@defines("flatten")
def flatten(x: Value, start_axis: int, stop_axis: int) -> Value:
    sizes = x.sizes or [1]
    first, end = start_axis % len(sizes), stop_axis % len(sizes) + 1
    return x.reshape([*sizes[:first], product(sizes[first:end]), *sizes[end:]])


@defines("squeeze")
def squeeze(op: Any, x: Value, axis: Numbers) -> Value:
    given = numbers(axis)
    if any(isinstance(item, Value) for item in given):
        raise Unsupported("the axes must be known when the engine is built")
    # Paddle and TensorRT each know some sizes that the other takes for dynamic.
    dims = list(map(max, x.dims, op.operand_source(0).shape))
    named = [k for k in range(x.rank) if not given or k in given or k - x.rank in given]
    if any(dims[k] == -1 for k in named):
        raise Unsupported("the result's rank depends on the size of a dynamic axis")
    return x.reshape([x.size(k) for k in range(x.rank) if k not in named or dims[k] != 1])


@defines("unsqueeze")
def unsqueeze(x: Value, axis: Numbers) -> Value:
    sizes = x.sizes
    # Each axis counts in the shape that those before it have made.
    for item in numbers(axis):
        at = wrapped(item, len(sizes) + 1)
        neighbours = zip([*sizes, 1], [1, *sizes], strict=True)
        sizes = [select(at > k, size, select(at < k, left, 1)) for k, (size, left) in enumerate(neighbours)]
    return x.reshape(sizes)


@defines("transpose")
def transpose(x: Value, perm: list[int]) -> Value:
    return x.transpose([axis % x.rank for axis in perm])


@defines("concat")
def concatenate(x: list[Value], axis: Value) -> Value:
    return concat(x, axis.known().item())


@defines("stack")
def stack(x: list[Value], axis: int) -> Value:
    at, sizes = axis % (x[0].rank + 1), x[0].sizes
    return concat([item.reshape([*sizes[:at], 1, *sizes[at:]]) for item in x], at)


@defines("expand")
def expand(x: Value, shape: Numbers) -> Value:
    sizes = numbers(shape)
    x = x.raised(len(sizes))
    return broadcast(
        x, [select(size < 0, input_size, size) for size, input_size in zip(sizes, x.sizes, strict=True)]
    )


@defines("expand_as")
def expand_as(x: Value, y: Value | None, target_shape: list[int]) -> Value:
    return broadcast(x.raised(len(target_shape)), target_shape if y is None else y.shape)


@defines("tile")
def tile(x: Value, repeat_times: Numbers) -> Value:
    times = numbers(repeat_times)
    x = x.raised(len(times))
    times = [1] * (x.rank - len(times)) + times
    sizes = [size * count for size, count in zip(x.sizes, times, strict=True)]
    return x.slice([0] * x.rank, sizes, mode="WRAP") if x.rank else x


@defines("repeat_interleave")
def repeat_interleave(x: Value, repeats: int, axis: int) -> Value:
    at = axis % x.rank
    before, size, after = x.sizes[:at], x.size(at), x.sizes[at + 1 :]
    copies = broadcast(x.reshape([*before, size, 1, *after]), [*before, size, repeats, *after])
    return copies.reshape([*before, size * repeats, *after])


@defines("meshgrid")
def meshgrid(inputs: list[Value]) -> list[Value]:
    sizes = [product(item.sizes) for item in inputs]
    return [
        broadcast(item.reshape([size if k == axis else 1 for k, size in enumerate(sizes)]), sizes)
        for axis, item in enumerate(inputs)
    ]


@defines("broadcast_tensors")
def broadcast_tensors(input: list[Value]) -> list[Value]:
    rank = max(item.rank for item in input)
    raised = [item.raised(rank) for item in input]
    sizes = [common_size([item.size(axis) for item in raised]) for axis in range(rank)]
    return [broadcast(item, sizes) if rank else item for item in raised]


def common_size(sizes: list[Size]) -> Size:
    """Return the size that these broadcast to. It is not the largest, since a 1 gives way to a 0."""
    return functools.reduce(lambda size, other: select(equal(size, 1), other, size), sizes)


def broadcast(x: Value, shape: Sizes) -> Value:
    """Broadcast to a shape of the same rank."""
    strides = [select(size > 1, 1, 0) for size in x.sizes]
    return x.slice([0] * x.rank, shape, strides)
