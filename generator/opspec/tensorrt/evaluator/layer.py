"""What the layer families share: the table of readers, and ways to refuse.

A reader looks at a TensorRT layer once, and returns a kernel: a function from the layer's input
arrays (None for an absent one) to its output. Kernels see floats of 16 bits as float32.
"""

import ctypes
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import numpy as np

from opspec.core.arrays import Array, widen
from opspec.tensorrt.library import to_numpy, trt

Kernel = Callable[..., Any]
Reader = Callable[[Any], Kernel]
T = TypeVar("T")

READERS: dict[str, Reader] = {}
# The settings that say which operation a layer is.
TITLED = ("op", "operation", "mode", "resize_mode", "type")

# The bindings take 17 microseconds to find a member's name.
_KINDS: dict[int, str] = {int(member): name for name, member in trt.LayerType.__members__.items()}

# LayerType.MATRIX_MULTIPLY is IMatrixMultiplyLayer, and so on. Only the conditionals' names have an extra
# "If".
_CLASSES = {
    name[1:-5].upper().removeprefix("IF"): getattr(trt, name) for name in dir(trt) if name.endswith("Layer")
}


class Invalid(Exception):
    """By TensorRT's documentation, the layer is wrong or undefined for these inputs."""


class NotCovered(Exception):
    """The evaluator does not cover this layer, mode or dtype."""


def reads(*kinds: str) -> Callable[[Reader], Reader]:
    """Register the reader of some members of LayerType."""

    def register(reader: Reader) -> Reader:
        READERS.update(dict.fromkeys(kinds, reader))
        return reader

    return register


def kind_of(layer: Any) -> str:
    # Activation and pooling layers hide `type` behind their own subtype.
    return _KINDS[int(trt.ILayer.type.fget(layer))]


@contextmanager
def downcast(layer: Any) -> Iterator[Any]:
    """`get_layer` gives a plain ILayer, and the bindings have no other way to its attributes."""
    original = layer.__class__
    layer.__class__ = _CLASSES.get(kind_of(layer).replace("_", ""), original)
    try:
        yield layer
    finally:
        layer.__class__ = original


def title(layer: Any) -> str:
    """Return a layer's kind with its operation, such as `elementwise.sum`."""
    kind = kind_of(layer)
    with downcast(layer):
        details = (getattr(layer, name, None) for name in TITLED)
        names = [kind, *(detail.name for detail in details if detail is not None)]
    return ".".join(dict.fromkeys(names)).lower()


def has_input(layer: Any, index: int) -> bool:
    return bool(index < layer.num_inputs and layer.get_input(index) is not None)


def static(layer: Any, attribute: str, unless_input: int) -> Any:
    """Return a Dims attribute as a list, or None if it is unset or a tensor input replaces it."""
    dims = None if has_input(layer, unless_input) else getattr(layer, attribute)
    return None if dims is None or dims.__len__() < 0 else list(dims)


def given(tensor: Array | None, otherwise: Any) -> Any:
    """Return the values of an optional shape input."""
    return otherwise if tensor is None else tensor.tolist()


def weights(values: Any) -> Array:
    """Return a layer's weights as a vector, with floats of 16 bits widened. It must not be written to."""
    if isinstance(values, trt.Weights):
        values = _from_memory(values) if values.size else np.zeros(0, np.float32)
    return widen(np.ravel(values))


class _WeightsStruct(ctypes.Structure):
    """This is nvinfer1::Weights, as NvInferRuntime.h declares it."""

    _fields_ = (("type", ctypes.c_int32), ("values", ctypes.c_void_p), ("count", ctypes.c_int64))


def _from_memory(values: Any) -> Array:
    """The bindings give no array for a dtype that NumPy lacks, such as bfloat16, and no address either."""
    dtype = to_numpy(values.dtype)
    # A pybind11 object holds the address of its C++ object just after the Python object's header.
    struct = ctypes.POINTER(_WeightsStruct).from_address(id(values) + object.__basicsize__).contents
    if (struct.type, struct.count) != (int(values.dtype), values.size):
        raise NotCovered(f"{values.dtype.name} weights")
    return np.frombuffer(ctypes.string_at(struct.values, values.nbytes), dtype)


def choose(table: Mapping[str, T], member: Any) -> T:
    if member.name not in table:
        raise NotCovered(str(member))
    return table[member.name]


def axes_of(mask: int) -> tuple[int, ...]:
    return tuple(axis for axis in range(mask.bit_length()) if mask >> axis & 1)


def along(vector: Array, axis: int, rank: int) -> Array:
    """Return a vector, shaped to broadcast along one axis."""
    return vector.reshape([len(vector) if i == axis else 1 for i in range(rank)])


def check_broadcast(*shapes: Sequence[int]) -> None:
    """Unlike NumPy, TensorRT broadcasts only between equal ranks."""
    if len(set(map(len, shapes))) > 1 or any(len({*sizes} - {1}) > 1 for sizes in zip(*shapes, strict=True)):
        raise Invalid(f"shapes {' and '.join(str(list(shape)) for shape in shapes)} do not broadcast")


def check_sizes(sizes: Sequence[int]) -> None:
    if any(size < 0 for size in sizes):
        raise Invalid(f"shape {list(sizes)} has a negative size")


def lowest(dtype: np.dtype[Any]) -> Any:
    return -np.inf if dtype.kind == "f" else False if dtype.kind == "b" else np.iinfo(dtype).min


def highest(dtype: np.dtype[Any]) -> Any:
    return np.inf if dtype.kind == "f" else True if dtype.kind == "b" else np.iinfo(dtype).max
