"""Ops that rank the elements along an axis. Of equal elements, TensorRT puts the earlier first."""

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Size, Value
from opspec.tensorrt.library import trt


@defines("argmax", "argmin")
def arg_extreme(op_name: str, x: Value, axis: Value, keepdims: bool, flatten: bool, dtype: str) -> Value:
    at = axis.known().item()
    rows = x.reshape([-1]) if flatten else x.raised(1)
    _, index = _top(rows, 1, at, op_name == "argmax")
    if not keepdims:
        return index.take(0, at).cast(dtype)
    return (index.reshape([1] * x.rank) if flatten else index).cast(dtype)


@defines("topk")
def topk(x: Value, k: Value, axis: int, largest: bool) -> list[Value]:
    return _top(x, k, axis, largest)


@defines("kthvalue")
def kthvalue(x: Value, k: int, axis: int, keepdim: bool) -> list[Value]:
    if not x.rank:
        return _top(x, k, axis, False)
    return [part.take([k - 1] if keepdim else k - 1, axis) for part in _top(x, k, axis, False)]


@defines("argsort")
def argsort(x: Value, axis: int, descending: bool) -> list[Value]:
    return _top(x, x.raised(1).size(axis), axis, descending)


def _top(x: Value, k: Size, axis: int, largest: bool) -> list[Value]:
    """Return the values, and their indices."""
    # The layer needs at least two axes.
    if x.rank < 2:
        return [part.reshape([k] * x.rank) for part in _top(x.raised(2), k, 1, largest)]
    order = trt.TopKOperation.MAX if largest else trt.TopKOperation.MIN
    layer = x.network.add_topk(x.tensor, order, 1 if isinstance(k, Value) else k, 1 << axis % x.rank)
    if isinstance(k, Value):
        layer.set_input(1, k.reshape([]).tensor)
    return [x.out(layer), x.out(layer, 1).cast("int64")]
