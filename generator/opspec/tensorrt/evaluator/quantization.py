"""Layers that round floats to the steps of a small integer, and turn those back into floats."""

from collections.abc import Callable
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import Invalid, Kernel, along, reads
from opspec.tensorrt.library import to_numpy


@reads("QUANTIZE")
def _quantize(layer: Any) -> Kernel:
    spread, limits = _spreader(layer), np.iinfo(to_numpy(layer.get_output(0).dtype))

    def kernel(x: Array, scale: Array, zero_point: Array | None = None) -> Array:
        steps = np.rint(x / spread(scale, x)) + (0 if zero_point is None else spread(zero_point, x))
        return np.asarray(np.clip(np.nan_to_num(steps), limits.min, limits.max)).astype(limits.dtype)

    return kernel


@reads("DEQUANTIZE")
def _dequantize(layer: Any) -> Kernel:
    spread = _spreader(layer)

    def kernel(x: Array, scale: Array, zero_point: Array | None = None) -> Any:
        return (x.astype(np.float32) - (0 if zero_point is None else spread(zero_point, x))) * spread(
            scale, x
        )

    return kernel


def _spreader(layer: Any) -> Callable[[Array, Array], Array]:
    """Return what gives each element its coefficient: that of the tensor, of its channel or of its block."""
    axis = layer.axis

    def spread(coefficients: Array, x: Array) -> Array:
        given = coefficients.astype(np.float32)
        if given.size == 1:
            return given.reshape(())
        if given.ndim == 1 and -x.ndim <= axis < x.ndim and x.shape[axis] == given.size:
            return along(given, axis % x.ndim, x.ndim)
        if given.ndim != x.ndim or any(
            size % blocks for size, blocks in zip(x.shape, given.shape, strict=True)
        ):
            raise Invalid(
                f"coefficients of shape {list(given.shape)} do not fit an input of shape {list(x.shape)}"
            )
        for k, size in enumerate(x.shape):
            given = np.repeat(given, size // given.shape[k], k)
        return given

    return spread
