"""Activation functions."""

from collections.abc import Callable

from opspec.tensorrt.definition import defines
from opspec.tensorrt.library import trt
from opspec.tensorrt.value import Value


def activate(x: Value, kind: str, *parameters: float) -> Value:
    """One of TensorRT's `ActivationType`s, by name, with its alpha and beta if it has them."""
    layer = x.network.add_activation(x.tensor, getattr(trt.ActivationType, kind))
    for name, parameter in zip(("alpha", "beta"), parameters, strict=False):
        setattr(layer, name, parameter)
    return x.out(layer)


_FORMULAS: dict[str, Callable[..., Value]] = {
    "relu": lambda x: activate(x, "RELU"),
    "relu6": lambda x: activate(x, "CLIP", 0, 6),
    "hardtanh": lambda x, t_min, t_max: activate(x, "CLIP", t_min, t_max),
    "leaky_relu": lambda x, negative_slope: activate(x, "LEAKY_RELU", negative_slope),
    "thresholded_relu": lambda x, threshold, value: (x > threshold).where(x, value),
    "elu": lambda x, alpha: activate(x, "ELU", alpha),
    "celu": lambda x, alpha: (x < 0).where(((x / alpha).unary("EXP") - 1) * alpha, x),
    "selu": lambda x, alpha, scale: activate(x, "SELU", alpha, scale),
    "gelu": lambda x, approximate: activate(x, "GELU_TANH" if approximate else "GELU_ERF"),
    "sigmoid": lambda x: activate(x, "SIGMOID"),
    # Written so, the exponential cannot overflow.
    "logsigmoid": lambda x: x.binary("MIN", 0) - ((-abs(x)).unary("EXP") + 1).unary("LOG"),
    "silu": lambda x: x * activate(x, "SIGMOID"),
    "swish": lambda x: x * activate(x, "SIGMOID"),
    "hardsigmoid": lambda x, slope, offset: activate(x, "HARD_SIGMOID", slope, offset),
    "hardswish": lambda x: x * activate(x, "HARD_SIGMOID", 1 / 6, 0.5),
    "softsign": lambda x: activate(x, "SOFTSIGN"),
    "softplus": lambda x, beta, threshold: (x * beta > threshold).where(
        x, activate(x, "SOFTPLUS", 1 / beta, beta)
    ),
    "mish": lambda x: x * activate(activate(x, "SOFTPLUS", 1, 1), "TANH"),
    "tanh": lambda x: activate(x, "TANH"),
    "tanh_shrink": lambda x: x - activate(x, "TANH"),
    "stanh": lambda x, scale_a, scale_b: activate(x, "SCALED_TANH", scale_b, scale_a),
}

for _op, _formula in _FORMULAS.items():
    defines(_op)(_formula)


@defines("prelu")
def prelu(x: Value, alpha: Value, mode: str, data_format: str) -> Value:
    if mode == "all":
        alpha = alpha.reshape([])
    elif mode == "channel":
        alpha = alpha.reshape([-1] + [1] * (x.rank - 2 if data_format == "NCHW" else 0))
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
    """Not the log of a softmax, which is -inf wherever that underflows."""
    if x.rank == 0:
        return x - x
    wide = x.cast("float32")
    shifted = wide - _along(wide, "MAX", axis)
    return (shifted - _along(shifted.unary("EXP"), "SUM", axis).unary("LOG")).cast(x.dtype)


def _along(x: Value, operation: str, axis: int) -> Value:
    return x.out(
        x.network.add_reduce(x.tensor, getattr(trt.ReduceOperation, operation), 1 << axis % x.rank, True)
    )
