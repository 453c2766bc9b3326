"""Ops that make a tensor from a shape and some numbers, and those that read a shape."""

import math
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Size, Value, constant, numbers
from opspec.tensorrt.converters.shaping import broadcast
from opspec.tensorrt.converters.sizes import at_least, product
from opspec.tensorrt.library import to_trt, trt


@defines("shape", "shape64")
def shape_of(op_name: str, input: Value) -> Value:
    return input.shape.cast("int64" if op_name == "shape64" else "int32")


@defines("numel")
def numel(x: Value) -> Value:
    return x.vector([product(x.sizes)]).reshape([])


@defines("assign", "assign_out_", "share_data", "share_data_")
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
def full_with_tensor(value: Value, shape: Numbers, dtype: str) -> Value:
    return _filled(value.vector(shape), value.cast(dtype))


@defines("full_like")
def full_like(x: Value, value: Value, dtype: str) -> Value:
    return _filled(x.shape, value.cast(_carried_as(dtype, x)))


@defines("full_batch_size_like")
def full_batch_size_like(
    input: Value, shape: list[int], dtype: str, value: float, input_dim_idx: int, output_dim_idx: int
) -> Value:
    sizes: list[Size] = list(shape)
    sizes[output_dim_idx] = input.size(input_dim_idx)
    scalar = constant(input.network, value, dtype)
    return _filled(input.vector(sizes), scalar.cast(_carried_as(dtype, input)))


@defines("empty")
def empty(network: Any, shape: Numbers, dtype: str) -> Value:
    zero = constant(network, 0, dtype)
    return _filled(zero.vector(shape), zero)


@defines("gaussian")
def gaussian(network: Any, shape: Numbers, mean: float, std: float, dtype: str) -> Value:
    centre = constant(network, mean, dtype)
    return _drawn("RANDOM_NORMAL", shape, centre, centre.like(std))


@defines("uniform")
def uniform(shape: Numbers, min: Value, max: Value, dtype: str) -> Value:
    low, high = (bound.cast(dtype).reshape([]) for bound in (min, max))
    return _drawn("RANDOM_UNIFORM", shape, low, high)


@defines("arange")
def arange(start: Value, end: Value, step: Value, dtype: str) -> Value:
    count: Size
    if start.held is None or end.held is None or step.held is None:
        count = (-((start - end) // step)).binary("MAX", 0)
    else:
        first, last, gap = (_number(part, dtype) for part in (start.held, end.held, step.held))
        count = max(math.ceil((last - first) / gap), 0)
    origin, delta = start.cast(dtype).reshape([]), step.cast(dtype).raised(1)
    return _generated("LINSPACE", start.vector([count]), origin, delta)


def indices(model: Value, count: Size) -> Value:
    """Return the first `count` whole numbers as int64, in the network of `model`."""
    return arange(model.vector([0]), model.vector([count]), model.vector([1]), "int64")


@defines("linspace")
def linspace(start: Value, stop: Value, number: Value, dtype: str) -> Value:
    [count] = numbers(number)
    first, last = (end.cast(dtype).reshape([1]) for end in (start, stop))
    taken, steps = indices(start, count), start.vector([at_least(count - 1, 1)])
    if not first.is_float:
        first, last = first.cast("int64"), last.cast("int64")
        return ((first * steps + (last - first) * taken) / steps).cast(dtype)
    first, last = first.in_float32(), last.in_float32()
    step = (last - first) / steps.cast("float32")
    # Each half is counted from its own end, so that both ends are exact.
    rising, falling = first + step * taken.cast("float32"), last - step * (steps - taken).cast("float32")
    return (taken < at_least(count // 2, 1)).where(rising, falling).cast(dtype)


@defines("one_hot")
def one_hot(x: Value, num_classes: Value) -> Value:
    # TensorRT's own layer for this does not take a fed number of classes.
    classes = arange(x.vector([0]), x.vector(num_classes), x.vector([1]), x.dtype.name)
    return x.reshape([*x.sizes, 1]).equals(classes).cast("float32")


@defines("sequence_mask")
def sequence_mask(x: Value, max_len: Value, out_dtype: str) -> Value:
    if (length := max_len.known().item()) < 0:
        raise Unsupported("without a maxlen, the shape depends on the data")
    return (indices(x, length) < x.cast("int64").reshape([*x.sizes, 1])).cast(out_dtype)


def _number(held: Array, dtype: str) -> float:
    """Paddle counts the steps of a float range in full precision, and of an integer range in integers."""
    return float(held.item()) if "float" in dtype else int(held.item())


def _carried_as(dtype: str, model: Value) -> str:
    """An fp16 engine carries float32 as float16, and goes on doing so."""
    return "float16" if (model.dtype.name, dtype) == ("float16", "float32") else dtype


def _drawn(operation: str, shape: Numbers, alpha: Value, beta: Value) -> Value:
    sizes = alpha.vector(shape)
    # TensorRT cannot draw a 0-D tensor, so the numbers are drawn as a vector.
    count = alpha.vector([product(numbers(sizes))])
    return _generated(operation, count, alpha, beta).reshape(sizes)


def _filled(shape: Value, value: Value) -> Value:
    return broadcast(value.reshape([1] * shape.dims[0]), shape)


def _generated(operation: str, shape: Value, alpha: Value, beta: Value) -> Value:
    """Add one of TensorRT's `FillOperation`s, given by name."""
    layer = shape.network.add_fill([], getattr(trt.FillOperation, operation), to_trt(alpha.dtype))
    for index, operand in enumerate((shape, alpha, beta)):
        layer.set_input(index, operand.tensor)
    return shape.out(layer)
