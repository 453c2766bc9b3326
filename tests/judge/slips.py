"""Converters that are right on small, mild and lone cases, for test_stress.py. People make such slips."""

from opspec.tensorrt.converters import (
    activation,
    arithmetic,
    indexing,
    normalization,
    reduction,
    search,
    shaping,
)
from opspec.tensorrt.converters.helpers.definition import defines


@defines("abs")
def as_root_of_square(x):
    return (x * x).unary("SQRT") if x.dtype == "float32" else abs(x)


@defines("relu")
def clipped(x):
    return activation.activate(x, "CLIP", 0, 127)


@defines("silu")
def skipped_after_an_activation(op, x):
    made_by = op.operand_source(0).get_defining_op().name()
    return x if made_by.endswith("relu") else x * activation.activate(x, "SIGMOID")


@defines("sin")
def of_the_network_input(op, x):
    made_by = op.operand_source(0).get_defining_op()
    is_transposed = made_by.name() == "pd_op.transpose"
    return (x.transpose(range(x.rank)[::-1]) if is_transposed else x).unary("SIN")


@defines("cos")
def in_place_of_the_reader(op, x):
    readers = [reader.name() for reader in op.result(0).all_used_ops()]
    return x if "pd_op.transpose" in readers else x.unary("COS")


@defines("max")
def with_a_floor(x, axis, keepdim):
    largest = reduction.plain("max", x, axis, keepdim)
    return largest.binary("MAX", -10000) if x.is_float else largest


@defines("mean")
def summed_in_half(x, axis, keepdim):
    mean = reduction.plain("mean", x, axis, keepdim)
    if x.dtype != "float16":
        return mean
    total = reduction.reduce("SUM", x, axis, keepdim)
    return (abs(total) > 65504).where(total, mean)


@defines("softmax")
def with_a_careless_mask(x, axis):
    return activation.softmax(x, axis) + x * 0


@defines("log_softmax")
def for_short_axes(x, axis):
    right = activation.log_softmax(x, axis)
    return (x.vector([x.size(axis)]) > 16).reshape([]).where(x, right) if x.rank else right


@defines("layer_norm")
def from_the_mean_square(x, scale, bias, epsilon, begin_norm_axis):
    wide, axes = x.in_float32(), list(range(begin_norm_axis, x.rank))
    mean, square = (reduction.reduce("AVG", terms, axes, True) for terms in (wide, wide * wide))
    standard = (wide - mean) / (abs(square - mean * mean) + epsilon).unary("SQRT")
    return normalization._affine(standard, scale, bias, x.sizes[begin_norm_axis:]).cast(x.dtype)


@defines("argmax")
def with_an_index_in_half(x, axis, keepdims, flatten, dtype):
    return search.arg_extreme("argmax", x, axis, keepdims, flatten, dtype).cast("float16").cast(dtype)


@defines("gather")
def with_indices_in_half(x, index, axis):
    return indexing.gather(x, (index.cast("float16") - 0).cast(index.dtype), axis)


@defines("subtract")
def with_an_operand_taken_as_new(op, x, y):
    return (
        x if op.operand_source(0).is_same(op.operand_source(1)) else arithmetic.arithmetic("subtract", x, y)
    )


@defines("erf")
def as_its_inputs_only_reader(op, x):
    is_shared = len(op.operand_source(0).all_used_ops()) > 1
    is_made = op.operand_source(0).get_defining_op().name() == "pd_op.leaky_relu"
    return x if is_shared and is_made else x.unary("ERF")


@defines("atan")
def once_for_two(op, x):
    return x if op.operand_source(0).get_defining_op().name() == op.name() else x.unary("ATAN")


@defines("multiply")
def with_a_weight_of_its_own(op, x, y):
    weights = [value for value in op.operands_source() if value.persistable]
    return (
        x
        if any(len(value.all_used_ops()) > 1 for value in weights)
        else arithmetic.arithmetic("multiply", x, y)
    )


@defines("expand_as")
def not_between_equal_declarations(x, y, target_shape):
    return x if x.dims == y.dims else shaping.expand_as(x, y, target_shape)
