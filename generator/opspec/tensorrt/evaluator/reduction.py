"""Layers that combine the elements along some axes."""

import math
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import (
    Invalid,
    Kernel,
    axes_of,
    check_broadcast,
    choose,
    has_input,
    highest,
    lowest,
    reads,
)
from opspec.tensorrt.library import to_numpy

_LARGEST_K = 3840


def _mean(x: Array, axes: tuple[int, ...]) -> Any:
    total, count = x.sum(axes, x.dtype, keepdims=True), math.prod(x.shape[axis] for axis in axes)
    if x.dtype.kind == "f":
        return total / x.dtype.type(count)
    # It rounds towards zero, and the documented mean of no integers is 0.
    return (total - np.fmod(total, count or 1)) // (count or 1)


_REDUCTIONS: dict[str, Kernel] = {
    "SUM": lambda x, axes: x.sum(axes, x.dtype, keepdims=True),
    "PROD": lambda x, axes: x.prod(axes, x.dtype, keepdims=True),
    "MAX": lambda x, axes: x.max(axes, keepdims=True, initial=lowest(x.dtype)),
    "MIN": lambda x, axes: x.min(axes, keepdims=True, initial=highest(x.dtype)),
    "AVG": _mean,
}


@reads("REDUCE")
def _reduce(layer: Any) -> Kernel:
    reduction, axes = choose(_REDUCTIONS, layer.op), axes_of(layer.axes)
    dropped = () if layer.keep_dims else axes
    return lambda x: reduction(x, axes).squeeze(dropped)


@reads("CUMULATIVE")
def _cumulative(layer: Any) -> Kernel:
    accumulate = choose({"SUM": np.cumsum}, layer.op)
    exclusive, direction = layer.exclusive, -1 if layer.reverse else 1

    def kernel(x: Array, axis: Array) -> Array:
        rows = np.moveaxis(x, axis.item(), 0)[::direction]
        if exclusive:
            rows = np.concatenate([np.zeros_like(rows[:1]), rows[:-1]])
        return np.moveaxis(accumulate(rows, 0, x.dtype)[::direction], 0, axis.item())

    return kernel


@reads("TOPK")
def _top_k(layer: Any) -> Kernel:
    (axis,), largest = axes_of(layer.axes), layer.op.name == "MAX"
    fixed_k, index_dtype = 0 if has_input(layer, 1) else layer.k, to_numpy(layer.get_output(1).dtype)

    def kernel(x: Array, fed_k: Array | None = None) -> tuple[Array, Array]:
        k = fixed_k if fed_k is None else fed_k.item()
        if not 0 <= k <= min(x.shape[axis], _LARGEST_K):
            raise Invalid(f"k is {k}, for an axis of {x.shape[axis]} and a limit of {_LARGEST_K}")
        # ~x reverses the order of integers, and cannot overflow as -x can.
        keys = x if not largest else -x if x.dtype.kind == "f" else ~x
        order = np.argsort(keys, axis, kind="stable").take(np.arange(k), axis)
        return np.take_along_axis(x, order, axis), order.astype(index_dtype)

    return kernel


@reads("SOFTMAX")
def _softmax(layer: Any) -> Kernel:
    axes = axes_of(layer.axes)

    def kernel(x: Array) -> Any:
        powers = np.exp(x - _REDUCTIONS["MAX"](x, axes))
        return powers / powers.sum(axes, keepdims=True)

    return kernel


@reads("NORMALIZATION")
def _normalization(layer: Any) -> Kernel:
    axes, groups, epsilon = axes_of(layer.axes), layer.num_groups, np.float32(layer.epsilon)

    def standardize(x: Array, over: tuple[int, ...]) -> Any:
        centred = x - _mean(x, over)
        return centred / np.sqrt(_mean(centred * centred, over) + epsilon)

    def kernel(x: Array, scale: Array, bias: Array) -> Any:
        if groups == 1:
            standard = standardize(x, axes)
        else:
            batch, channels, *rest = x.shape
            if channels % groups:
                raise Invalid(f"{channels} channels do not split into {groups} groups")
            grouped = x.reshape(batch, groups, channels // groups, *rest)
            standard = standardize(grouped, (2, *(axis + 1 for axis in axes if axis > 1))).reshape(x.shape)
            # The first version of the layer has a scale and a bias for each group, not each channel.
            scale, bias = (
                v.repeat(channels // groups, 1) if v.shape[1] == groups else v for v in (scale, bias)
            )
        check_broadcast(x.shape, scale.shape, bias.shape)
        return standard * scale + bias

    return kernel


@reads("LRN")
def _local_response(layer: Any) -> Kernel:
    window, alpha, beta, k = layer.window_size, layer.alpha, layer.beta, layer.k

    def kernel(x: Array) -> Any:
        squares = np.moveaxis(x * x, -3, 0)
        sums = [squares[max(c - window // 2, 0) : c + window // 2 + 1].sum(0) for c in range(len(squares))]
        return x / (k + alpha / window * np.stack(sums, -3)) ** beta

    return kernel


@reads("MATRIX_MULTIPLY")
def _matrix_multiply(layer: Any) -> Kernel:
    left, right = layer.op0.name, layer.op1.name
    vector_axes = tuple(axis for axis, operation in ((-2, left), (-1, right)) if operation == "VECTOR")

    def matrix(x: Array, operation: str, vector_axis: int) -> Array:
        if operation == "VECTOR":
            return np.expand_dims(x, vector_axis)
        return x.swapaxes(-1, -2) if operation == "TRANSPOSE" else x

    def kernel(a: Array, b: Array) -> Any:
        a, b = matrix(a, left, -2), matrix(b, right, -1)
        check_broadcast(a.shape[:-2], b.shape[:-2])
        if a.shape[-1] != b.shape[-2]:
            raise Invalid(f"shapes {list(a.shape)} and {list(b.shape)} cannot be multiplied")
        return (a @ b).squeeze(vector_axes)

    return kernel


@reads("EINSUM")
def _einsum(layer: Any) -> Kernel:
    equation = layer.equation.replace(" ", "")
    terms = equation.split("->")[0].split(",")

    def kernel(*operands: Array) -> Any:
        sizes: dict[str, int] = {}
        for term, operand in zip(terms, operands, strict=True):
            for label, size in zip(term, operand.shape, strict=False) if "." not in term else ():
                if size != 1 and sizes.setdefault(label, size) != size:
                    raise Invalid(f"'{label}' is both {sizes[label]} and {size}")
        return np.einsum(equation, *operands)

    return kernel
