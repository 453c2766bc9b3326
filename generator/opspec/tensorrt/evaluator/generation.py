"""Layers that make a tensor out of no data."""

from typing import Any

import numpy as np

from opspec.core.arrays import Array, widen
from opspec.tensorrt.evaluator.layer import (
    Kernel,
    along,
    check_sizes,
    choose,
    given,
    has_input,
    reads,
    static,
    weights,
)
from opspec.tensorrt.library import to_numpy


@reads("CONSTANT")
def _constant(layer: Any) -> Kernel:
    dtype = to_numpy(layer.get_output(0).dtype)
    value = weights(layer.weights).astype(dtype, copy=False).reshape(tuple(layer.shape))
    return lambda: value


@reads("SHAPE")
def _shape(layer: Any) -> Kernel:
    return lambda x: np.array(x.shape, np.int64)


def _linspace(shape: list[int], start: Array, deltas: Array) -> Array:
    result = np.full(shape, start)
    for axis, (size, delta) in enumerate(zip(shape, np.broadcast_to(deltas, len(shape)), strict=True)):
        result += along(np.arange(size).astype(result.dtype) * delta, axis, len(shape))
    return result


@reads("FILL")
def _fill(layer: Any) -> Kernel:
    dtype = widen(np.zeros((), to_numpy(layer.get_output(0).dtype))).dtype
    random = np.random.default_rng(0)
    operations: dict[str, Kernel] = {
        "LINSPACE": _linspace,
        "RANDOM_UNIFORM": lambda shape, low, high: low + (high - low) * random.random(shape),
        "RANDOM_NORMAL": lambda shape, mean, deviation: mean + deviation * random.standard_normal(shape),
    }
    operation = choose(operations, layer.operation)
    fixed_shape = static(layer, "shape", unless_input=0)
    fixed_alpha = None if has_input(layer, 1) else layer.alpha
    fixed_beta = None if has_input(layer, 2) else layer.beta

    def kernel(shape: Array | None = None, alpha: Array | None = None, beta: Array | None = None) -> Array:
        sizes = given(shape, fixed_shape)
        check_sizes(sizes)
        first, second = (
            np.array(v).astype(dtype) for v in (given(alpha, fixed_alpha), given(beta, fixed_beta))
        )
        return np.asarray(operation(sizes, first, second), dtype)

    return kernel
