"""Layers that compute each element from the elements in the same place."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import Invalid, Kernel, along, check_broadcast, choose, reads, weights
from opspec.tensorrt.library import to_numpy


def _erf(x: Array) -> Array:
    return np.fromiter(map(math.erf, x.ravel().data), x.dtype, x.size).reshape(x.shape)


def _floor_divide(a: Array, b: Array) -> Any:
    if a.dtype.kind == "f":
        return np.floor(a / b)
    if a.size and not b.all():
        raise Invalid("integer division by zero")
    return a // b


def _divide(a: Array, b: Array) -> Any:
    if a.dtype.kind == "f":
        return a / b
    # Integers round towards zero.
    return _floor_divide(a - np.fmod(a, b), b)


def _power(a: Array, b: Array) -> Any:
    if a.dtype.kind == "f":
        return np.power(a, b)
    return np.where(b < 0, np.where(np.abs(a) == 1, np.power(a, b & 1), 0), np.power(a, np.maximum(b, 0)))


_BINARY: dict[str, Kernel] = {
    "SUM": np.add,
    "SUB": np.subtract,
    "PROD": np.multiply,
    "DIV": _divide,
    "FLOOR_DIV": _floor_divide,
    "POW": _power,
    "MAX": np.maximum,
    "MIN": np.minimum,
    "AND": np.logical_and,
    "OR": np.logical_or,
    "XOR": np.logical_xor,
    "EQUAL": np.equal,
    "GREATER": np.greater,
    "LESS": np.less,
}

_UNARY: dict[str, Kernel] = {
    **{name.upper(): getattr(np, name) for name in ("exp", "log", "sqrt", "abs", "sign", "ceil", "floor")},
    **{name.upper(): getattr(np, name) for name in ("sin", "cos", "tan", "sinh", "cosh", "isinf", "isnan")},
    **{
        f"A{name.upper()}": getattr(np, f"arc{name}")
        for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")
    },
    "RECIP": np.reciprocal,
    "NEG": np.negative,
    "NOT": np.logical_not,
    "ROUND": np.rint,
    "ERF": _erf,
}

# The documented formulas, with a for alpha and b for beta.
_ACTIVATIONS: dict[str, Callable[[Array, Any, Any], Any]] = {
    "RELU": lambda x, a, b: np.maximum(x, 0),
    "SIGMOID": lambda x, a, b: 1 / (1 + np.exp(-x)),
    "TANH": lambda x, a, b: np.tanh(x),
    "LEAKY_RELU": lambda x, a, b: np.where(x >= 0, x, a * x),
    "ELU": lambda x, a, b: np.where(x >= 0, x, a * np.expm1(x)),
    "SELU": lambda x, a, b: b * np.where(x > 0, x, a * np.expm1(x)),
    "SOFTSIGN": lambda x, a, b: x / (1 + np.abs(x)),
    "SOFTPLUS": lambda x, a, b: a * np.log1p(np.exp(b * x)),
    "CLIP": lambda x, a, b: np.maximum(a, np.minimum(b, x)),
    "HARD_SIGMOID": lambda x, a, b: np.clip(a * x + b, 0, 1),
    "SCALED_TANH": lambda x, a, b: a * np.tanh(b * x),
    "THRESHOLDED_RELU": lambda x, a, b: np.where(x > a, x, 0),
    "GELU_ERF": lambda x, a, b: 0.5 * x * (1 + _erf(math.sqrt(0.5) * x)),
    "GELU_TANH": lambda x, a, b: 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (0.044715 * x**3 + x))),
}


def _broadcasting(function: Kernel) -> Kernel:
    def kernel(*arrays: Array) -> Any:
        shapes = {array.shape for array in arrays}
        if len(shapes) > 1:
            check_broadcast(*(array.shape for array in arrays))
        return function(*arrays)

    return kernel


@reads("ELEMENTWISE")
def _elementwise(layer: Any) -> Kernel:
    return _broadcasting(choose(_BINARY, layer.op))


@reads("SELECT")
def _select(layer: Any) -> Kernel:
    return _broadcasting(np.where)


@reads("PARAMETRIC_RELU")
def _parametric_relu(layer: Any) -> Kernel:
    return _broadcasting(lambda x, slopes: np.where(x >= 0, x, x * slopes))


@reads("UNARY")
def _unary(layer: Any) -> Kernel:
    return choose(_UNARY, layer.op)


@reads("ACTIVATION")
def _activation(layer: Any) -> Kernel:
    formula, alpha, beta = choose(_ACTIVATIONS, layer.type), np.float32(layer.alpha), np.float32(layer.beta)
    return lambda x: np.asarray(formula(x, alpha, beta)).astype(x.dtype, copy=False)


@reads("IDENTITY", "CAST")
def _cast(layer: Any) -> Kernel:
    dtype = to_numpy(layer.get_output(0).dtype)

    def kernel(x: Array) -> Array:
        if x.dtype.kind != "f" or dtype.kind not in "iu":
            return x.astype(dtype, copy=False)
        if dtype == np.uint8 and not (fits := (x > -1) & (x < 256)).all():
            raise Invalid(f"a cast of {x[~fits][0]} to uint8 is undefined")
        # A GPU saturates here. A CPU's result would depend on the kind of CPU.
        limits = np.iinfo(dtype)
        above, below = x >= limits.max, x <= limits.min
        inside = np.where(above | below | np.isnan(x), 0, x).astype(dtype)
        return np.where(above, dtype.type(limits.max), np.where(below, dtype.type(limits.min), inside))

    return kernel


@reads("SCALE")
def _scale(layer: Any) -> Kernel:
    mode, axis = layer.mode.name, layer.channel_axis
    terms = [
        (function, weights(values))
        for function, values in ((np.multiply, layer.scale), (np.add, layer.shift), (np.power, layer.power))
    ]

    def kernel(x: Array) -> Array:
        shape = {"UNIFORM": (), "CHANNEL": x.shape[axis : axis + 1], "ELEMENTWISE": x.shape[axis:]}[mode]
        for function, values in terms:
            if values.size not in (0, math.prod(shape)):
                raise Invalid(f"{values.size} weights do not fit an input of shape {list(x.shape)}")
            if values.size:
                x = function(x, along(values, axis, x.ndim) if mode == "CHANNEL" else values.reshape(shape))
        return x

    return kernel


@reads("ASSERTION")
def _assertion(layer: Any) -> Kernel:
    message = layer.message

    def kernel(condition: Array) -> tuple[()]:
        if not condition.all():
            raise Invalid(f"its condition is false: {message}")
        return ()

    return kernel
