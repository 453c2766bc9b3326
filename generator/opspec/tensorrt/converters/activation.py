"""Activation functions."""

from collections.abc import Callable
from typing import Any

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.reduction import reduce
from opspec.tensorrt.library import trt


def activate(x: Value, kind: str, *parameters: float) -> Value:
    """Apply one of TensorRT's `ActivationType`s, given by name, with its alpha and beta if it has them."""
    layer = x.network.add_activation(x.tensor, getattr(trt.ActivationType, kind))
    for name, parameter in zip(("alpha", "beta"), parameters, strict=False):
        setattr(layer, name, parameter)
    return x.out(layer)


_FORMULAS: dict[str, Callable[..., Value]] = {
    "relu": lambda x: activate(x, "RELU"),
    "relu6": lambda x: activate(x, "CLIP", 0, 6),
    "hardtanh": lambda x, t_min, t_max: activate(x, "CLIP", t_min, t_max),
    "leaky_relu": lambda x, negative_slope: activate(x, "LEAKY_RELU", negative_slope),
    "thresholded_relu": lambda x, threshold, value: (x.cast("float32") > threshold).where(x, value),
    "elu": lambda x, alpha: activate(x, "ELU", alpha),
    "selu": lambda x, alpha, scale: activate(x, "SELU", alpha, scale),
    "gelu": lambda x, approximate: activate(x, "GELU_TANH" if approximate else "GELU_ERF"),
    "sigmoid": lambda x: activate(x, "SIGMOID"),
    # In this form, the exponential cannot overflow.
    "logsigmoid": lambda x: x.binary("MIN", 0) - ((-abs(x)).unary("EXP") + 1).unary("LOG"),
    "silu": lambda x: x * activate(x, "SIGMOID"),
    "swish": lambda x: x * activate(x, "SIGMOID"),
    "hardsigmoid": lambda x, slope, offset: activate(x, "HARD_SIGMOID", slope, offset),
    "hardswish": lambda x: x * activate(x, "HARD_SIGMOID", 1 / 6, 0.5),
    "softsign": lambda x: activate(x, "SOFTSIGN"),
    "tanh": lambda x: activate(x, "TANH"),
    "tanh_shrink": lambda x: x - activate(x, "TANH"),
    "hardshrink": lambda x, threshold: x * (abs(x.cast("float32")) > threshold).cast(x.dtype),
    "softshrink": lambda x, threshold: x - activate(x, "CLIP", -threshold, threshold),
    "stanh": lambda x, scale_a, scale_b: activate(x, "SCALED_TANH", scale_b, scale_a),
}

for _op, _formula in _FORMULAS.items():
    defines(_op)(_formula)


@defines("celu")
def celu(x: Value, alpha: float) -> Value:
    # Near 1, float16 has too few digits left to scale up.
    below = ((x.cast("float32") / alpha).unary("EXP") - 1) * alpha
    return (x < 0).where(below.cast(x.dtype), x)


@defines("softplus")
def softplus(x: Value, beta: float, threshold: float) -> Value:
    # In float16 the exponential overflows before the usual threshold is reached.
    wide = x.cast("float32")
    return (wide * beta > threshold).where(x, activate(wide, "SOFTPLUS", 1 / beta, beta).cast(x.dtype))


@defines("mish")
def mish(op: Any, x: Value) -> Value:
    return x * activate(softplus(x, 1, op.attrs()["lambda"]), "TANH")


@defines("prelu")
def prelu(x: Value, alpha: Value, mode: str, data_format: str) -> Value:
    if mode == "all":
        alpha = alpha.reshape([])
    elif mode == "channel":
        alpha = alpha.reshape([-1] + [1] * (x.rank - 2 if data_format == "NCHW" else 0))
    else:
        # There is one slope for each element. Paddle reads them in order from the first row, whatever its
        # shape.
        alpha = alpha.take(0).reshape(x.sizes[1:])
    return (x > 0).where(x, x * alpha)


@defines("softmax")
def softmax(x: Value, axis: int) -> Value:
    # TensorRT wants two axes or more.
    raised = x.raised(2)
    layer = x.network.add_softmax(raised.tensor)
    layer.axes = 1 << (axis % x.rank if x.rank > 1 else 1)
    return x.out(layer) if x.rank > 1 else x.out(layer).reshape(x.shape)


@defines("log_softmax")
def log_softmax(x: Value, axis: int) -> Value:
    """This is not the log of a softmax, which would be -inf wherever the softmax underflows."""
    wide = x.cast("float32")
    shifted = wide - reduce("MAX", wide, [axis], keepdim=True)
    return (shifted - reduce("SUM", shifted.unary("EXP"), [axis], keepdim=True).unary("LOG")).cast(x.dtype)
