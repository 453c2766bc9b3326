"""Ops that make a tensor from a shape and some numbers, and those that read a shape."""

import math
from typing import Any

import numpy as np

from opspec.tensorrt.definition import defines
from opspec.tensorrt.library import to_trt, trt
from opspec.tensorrt.value import Value, constant


@defines("shape", "shape64")
def shape_of(op: Any, input: Value) -> Value:
    return input.shape.cast("int64" if op.name() == "pd_op.shape64" else "int32")


@defines("numel")
def numel(x: Value) -> Value:
    return x.vector([math.prod(x.sizes)]).reshape([])  # type: ignore[arg-type]


@defines("assign", "assign_out_")
def assign(x: Value) -> Value:
    return x


@defines("assign_value", "assign_value_")
def assign_value(network: Any, values: list[float], shape: list[int], dtype: str) -> Value:
    return constant(network, np.reshape(values, shape), dtype)


@defines("full_int_array")
def full_int_array(network: Any, value: list[int], dtype: str) -> Value:
    return constant(network, value, dtype)


@defines("full")
def full(network: Any, shape: list[int], value: float, dtype: str) -> Value:
    scalar = constant(network, value, dtype)
    return _filled(scalar.vector(shape), scalar)


@defines("full_with_tensor")
def full_with_tensor(value: Value, shape: Value | list[Value], dtype: str) -> Value:
    return _filled(value.vector(shape), value.cast(dtype))


@defines("full_like")
def full_like(x: Value, value: Value, dtype: str) -> Value:
    return _filled(x.shape, value.cast("float16" if (x.dtype, dtype) == ("float16", "float32") else dtype))


@defines("empty")
def empty(network: Any, shape: Value | list[Value], dtype: str) -> Value:
    zero = constant(network, 0, dtype)
    return _filled(zero.vector(shape), zero)


@defines("gaussian")
def gaussian(network: Any, shape: Value | list[Value], mean: float, std: float, dtype: str) -> Value:
    centre = constant(network, mean, dtype)
    return _generated("RANDOM_NORMAL", centre.vector(shape), centre, centre.like(std))


@defines("arange")
def arange(start: Value, end: Value, step: Value, dtype: str) -> Value:
    if start.held is None or end.held is None or step.held is None:
        count = (-((start - end) // step)).binary("MAX", 0)
    else:
        count = start.like(max(math.ceil((end.held - start.held).item() / step.held.item()), 0))
    return _generated(
        "LINSPACE", start.vector(count), start.cast(dtype).reshape([]), step.cast(dtype).raised(1)
    )


@defines("one_hot")
def one_hot(network: Any, x: Value, num_classes: Value) -> Value:
    off_and_on = constant(network, [0, 1], "float32")
    return x.out(network.add_one_hot(x.tensor, off_and_on.tensor, num_classes.reshape([]).tensor, x.rank))


def _filled(shape: Value, value: Value) -> Value:
    rank = shape.dims[0]
    single = value.reshape([1] * rank)
    return single.slice([0] * rank, shape, [0] * rank) if rank else single


def _generated(operation: str, shape: Value, alpha: Value, beta: Value) -> Value:
    """One of TensorRT's `FillOperation`s, by name."""
    layer = shape.network.add_fill([], getattr(trt.FillOperation, operation), to_trt(alpha.dtype))
    for index, operand in enumerate((shape, alpha, beta)):
        layer.set_input(index, operand.tensor)
    return shape.out(layer)
