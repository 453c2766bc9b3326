"""Quantising and its inverse. Paddle holds steps as floats, and its scale is the value of the largest."""

from dataclasses import dataclass

import numpy as np

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value, constant
from opspec.tensorrt.library import trt

_INT8 = np.iinfo(np.int8)


@dataclass(frozen=True, eq=False)
class _Quantised(Value):
    """It has its steps as int8 too. TensorRT computes in int8 only where a dequantize layer reads those."""

    as_int8: Value | None = None


@defines("quantize_linear")
def quantize_linear(
    x: Value, scale: Value, quant_axis: int, qmax: int, round_type: int, is_test: bool, only_observer: bool
) -> Value:
    if not is_test:
        raise Unsupported("in training it finds its own scale")
    if only_observer:
        return x
    if qmax > _INT8.max:
        raise Unsupported("only steps that fit int8 are converted")
    # Paddle keeps a scale of zero from being a divisor.
    largest = _along(scale, x, quant_axis)
    step, wide = (largest > 1e-30).where(largest, largest + 1e-6) / qmax, x.cast("float32")
    if round_type == 1 or not _suits_layer(x, step):
        return _rounded(wide / step, qmax, round_type).cast(x.dtype)
    if qmax < _INT8.max:
        wide = wide.binary("MIN", step * qmax).binary("MAX", step * (-qmax - 1))
    steps = _through("quantize", wide, step, quant_axis, trt.int8)
    floats = _through("dequantize", steps, step.like(1), -1, trt.float32).cast(x.dtype)
    return _Quantised(x.network, floats.source, as_int8=steps)


@defines("dequantize_linear")
def dequantize_linear(x: Value, scale: Value, quant_axis: int, qmax: int, only_observer: bool) -> Value:
    if only_observer:
        return x
    steps, step = _as_int8(x), _along(scale, x, quant_axis) / qmax
    if steps is None or not _suits_layer(steps, step):
        return (x.cast("float32") * step).cast(scale.dtype)
    return _through("dequantize", steps, step, quant_axis, trt.float32).cast(scale.dtype)


@defines("fake_quantize_dequantize_moving_average_abs_max")
def fake_quantize(x: Value, in_scale: Value, bit_length: int, is_test: bool, round_type: int) -> Value:
    qmax = 2 ** (bit_length - 1) - 1
    steps = quantize_linear(x, in_scale, -1, qmax, round_type, is_test, only_observer=False)
    return dequantize_linear(steps, in_scale, -1, qmax, only_observer=False).cast(x.dtype)


def _along(scale: Value, x: Value, axis: int) -> Value:
    return scale.cast("float32").reshape([-1 if k == axis else 1 for k in range(x.rank)])


def _suits_layer(x: Value, step: Value) -> bool:
    """A layer needs constant steps above zero, and an axis of fixed size for those of each channel."""
    if step.held is None or not x.rank:
        return False
    return bool((step.held > 0).all()) and all(
        n in (1, size) for n, size in zip(step.dims, x.dims, strict=True)
    )


def _as_int8(x: Value) -> Value | None:
    if isinstance(x, _Quantised):
        return x.as_int8
    if x.held is not None and np.array_equal(x.held, np.clip(np.rint(x.held), _INT8.min, _INT8.max)):
        return constant(x.network, x.held, "int8")
    return None


def _through(kind: str, x: Value, step: Value, axis: int, dtype: object) -> Value:
    is_one = step.known().size == 1
    layer = getattr(x.network, f"add_{kind}")(x.tensor, step.reshape([] if is_one else [-1]).tensor, dtype)
    if not is_one:
        layer.axis = axis
    return x.out(layer)


def _rounded(steps: Value, qmax: int, round_type: int) -> Value:
    """Type 0 rounds a half to the even step. Type 1 rounds it away from zero, and has no step -qmax - 1."""
    if round_type == 0:
        return steps.unary("ROUND").binary("MIN", qmax).binary("MAX", -qmax - 1)
    return steps.unary("SIGN") * (abs(steps).binary("MIN", qmax) + 0.5).unary("FLOOR")
