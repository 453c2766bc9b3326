"""Ops that combine the elements along some axes, to one value or to a running one."""

from collections.abc import Callable
from typing import Any

from opspec.tensorrt.converters.arithmetic import alike, widened
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.loop import Loop
from opspec.tensorrt.converters.helpers.value import Value, constant
from opspec.tensorrt.converters.shaping import broadcast
from opspec.tensorrt.library import trt

Axes = Value | list[int]

_OPERATIONS = {"mean": "AVG", "max": "MAX", "amax": "MAX", "min": "MIN", "amin": "MIN", "prod": "PROD"}


def reduce(operation: str, x: Value, axis: Axes, keepdim: bool) -> Value:
    """Apply one of TensorRT's `ReduceOperation`s, given by name. An empty list of axes means all of them."""
    axes = _listed(axis)
    if x.rank == 0:
        return x
    mask = sum({1 << at % x.rank for at in axes or range(x.rank)})
    return x.out(x.network.add_reduce(x.tensor, getattr(trt.ReduceOperation, operation), mask, keepdim))


def _listed(axis: Axes) -> list[int]:
    return axis.known().ravel().tolist() if isinstance(axis, Value) else axis


def _precisely(x: Value, compute: Callable[[Value], Value]) -> Value:
    """In half precision, the rounding of each step would add up."""
    return compute(widened(x.in_float32())).cast(x.dtype)


@defines("sum")
def total(x: Value, axis: Value, dtype: str, keepdim: bool) -> Value:
    if dtype == "undefined":
        dtype = x.dtype.name if x.is_float else "int64"
    return _precisely(x.cast(dtype), lambda wide: reduce("SUM", wide, axis, keepdim))


@defines(*_OPERATIONS)
def plain(op_name: str, x: Value, axis: Axes, keepdim: bool, reduce_all: bool = False) -> Value:
    operation, axes = _OPERATIONS[op_name], _listed(axis)
    # A mean of booleans is true unless it is 0, but TensorRT would round it down.
    if (operation, x.dtype.name) == ("AVG", "bool"):
        operation = "MAX"
    return _precisely(x, lambda wide: reduce(operation, wide, [] if reduce_all else axes, keepdim))


@defines("dot")
def dot(x: Value, y: Value) -> Value:
    x, y = alike(x, y)
    return _precisely(x, lambda wide: reduce("SUM", wide * y.cast(wide.dtype), [-1], keepdim=False))


@defines("any")
def any_true(x: Value, axis: list[int], keepdim: bool) -> Value:
    return reduce("MAX", x.cast("bool").cast("int32"), axis, keepdim) > 0


@defines("all")
def all_true(x: Value, axis: list[int], keepdim: bool) -> Value:
    return ~any_true(~x.cast("bool"), axis, keepdim)


@defines("logsumexp")
def logsumexp(x: Value, axis: list[int], keepdim: bool, reduce_all: bool) -> Value:
    axes = [] if reduce_all else axis

    def compute(wide: Value) -> Value:
        # The largest term is subtracted, so that no power overflows.
        powers = (wide - reduce("MAX", wide, axes, True)).unary("EXP")
        return reduce("SUM", powers, axes, keepdim).unary("LOG") + reduce("MAX", wide, axes, keepdim)

    return _precisely(x, compute)


def _along(x: Value, axis: int, compute: Callable[[Value, int], Value]) -> Value:
    """Paddle takes a 0-D tensor as a vector of one; TensorRT does not."""
    return compute(x, axis % x.rank) if x.rank else compute(x.raised(1), 0).reshape([])


@defines("cumsum")
def cumsum(network: Any, x: Value, axis: Value, flatten: bool, exclusive: bool, reverse: bool) -> Value:
    def scan(terms: Value, at: int) -> Value:
        index = constant(network, at, "int32").tensor
        return x.out(
            network.add_cumulative(terms.tensor, index, trt.CumulativeOperation.SUM, exclusive, reverse)
        )

    return _precisely(x.reshape([-1]) if flatten else x, lambda wide: _along(wide, axis.known().item(), scan))


@defines("cumprod")
def cumprod(x: Value, dim: int, exclusive: bool, reverse: bool) -> Value:
    # TensorRT's cumulative layer only adds, so this is a loop.
    def scan(factors: Value, at: int) -> Value:
        others = factors.sizes[:at] + factors.sizes[at + 1 :]
        ones = broadcast(factors.like(1).raised(len(others)), others)
        loop = Loop(factors.shape.take(at))
        before = loop.carry(ones)
        after = before * loop.each(factors, at, reverse)
        loop.update(before, after)
        return loop.stacked(before if exclusive else after, at, reverse)

    return _precisely(x, lambda wide: _along(wide, dim, scan))
