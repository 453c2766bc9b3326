"""Computing a float32 network as a weakly typed TensorRT may compute it once FP16 is allowed."""

from collections import ChainMap
from dataclasses import replace

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import kind_of
from opspec.tensorrt.evaluator.step import Step, Tensor, Values

_HALF = np.finfo(np.float16)


def in_float16(step: Step, constants: set[Tensor]) -> Step:
    """Return the step with its float32 inputs and outputs rounded to float16. It still computes in float32.

    A constant is rounded by the step that reads it, so this adds it to `constants` and leaves it as it is.
    """
    if kind_of(step.layer) == "CONSTANT":
        constants.update(step.gives)
        return step
    # Shapes are computed on the host, which has no float16.
    if any(tensor.is_shape_tensor for tensor in step.gives):
        return step
    data = [tensor for tensor in step.needs if not tensor.is_shape_tensor]

    def compute(values: Values) -> None:
        read = {t: _rounded(_in_range(values[t]) if t in constants else values[t]) for t in data}
        step.compute(ChainMap(read, values))  # type: ignore[arg-type]
        values.update({tensor: _rounded(read[tensor]) for tensor in step.gives})

    return replace(step, compute=compute)


def _rounded(array: Array) -> Array:
    return array.astype(np.float16).astype(np.float32) if array.dtype == np.float32 else array


def _in_range(weights: Array) -> Array:
    """A weight that is too large or too small gets the nearest value that is finite and not zero."""
    if weights.dtype != np.float32:
        return weights
    nearest = np.sign(weights) * np.clip(abs(weights), float(_HALF.smallest_subnormal), float(_HALF.max))
    return np.where(np.isfinite(weights), nearest, weights).astype(np.float32)
