"""TensorRT's operations on constants, done in NumPy while the network is built.

Each function returns None where NumPy's result might not be TensorRT's. The work is then left to a layer.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from opspec.core.arrays import Array, is_float, widen

_Table = dict[str, Callable[..., Any]]

_OF_NUMBERS: _Table = {
    "SUM": np.add,
    "SUB": np.subtract,
    "PROD": np.multiply,
    "MAX": np.maximum,
    "MIN": np.minimum,
    "EQUAL": np.equal,
    "LESS": np.less,
    "GREATER": np.greater,
    "NEG": np.negative,
    "ABS": np.abs,
}
_OF_INTEGERS: _Table = _OF_NUMBERS | {"FLOOR_DIV": lambda x, y: x // y if y.all() else None}
_OF_FLOATS: _Table = _OF_NUMBERS | {
    "DIV": np.divide,
    "RECIP": np.reciprocal,
    "SQRT": np.sqrt,
    "FLOOR": np.floor,
    "CEIL": np.ceil,
    "ROUND": np.rint,
}
_OF_BOOLS: _Table = {
    "AND": np.logical_and,
    "OR": np.logical_or,
    "XOR": np.logical_xor,
    "NOT": np.logical_not,
}
_BY_KIND = {"i": _OF_INTEGERS, "f": _OF_FLOATS, "b": _OF_BOOLS}


def pointwise(operation: str, *arrays: Array) -> Array | None:
    """Apply a `UnaryOperation` or an `ElementWiseOperation`, given by name."""
    dtype, wide = arrays[0].dtype, list(map(widen, arrays))
    function = _BY_KIND.get(wide[0].dtype.kind, {}).get(operation)
    if function is None or any(array.dtype != dtype for array in arrays):
        return None
    result = function(*wide)
    return None if result is None else np.asarray(result, bool if result.dtype == bool else dtype)


def cast(array: Array, dtype: np.dtype[Any]) -> Array | None:
    # The specs say that TensorRT refuses an int8 weight, and a cast here would hide the weight from it.
    if array.dtype == np.int8:
        return None
    wide = widen(array)
    if is_float(array.dtype) and dtype.kind in "iu":
        # Out of range, what NumPy gives depends on the CPU.
        limits = np.iinfo(dtype)
        if not ((wide >= limits.min) & (wide < limits.max)).all():
            return None
    return wide.astype(dtype)


def select(condition: Array, then: Array, otherwise: Array) -> Array | None:
    return np.where(condition, then, otherwise) if then.dtype == otherwise.dtype else None


def join(axis: int, *arrays: Array) -> Array | None:
    return np.concatenate(arrays, axis) if len({array.dtype for array in arrays}) == 1 else None


def take(axis: int, array: Array, indices: Array) -> Array | None:
    inside = (indices >= 0) & (indices < array.shape[axis])
    return np.asarray(array.take(indices, axis)) if inside.all() else None


def cut(array: Array, starts: Array, sizes: Array, strides: Array) -> Array | None:
    """A slice that pads or broadcasts stays a layer, because its result may be far larger than its input."""
    ends = starts + (sizes - 1) * strides + 1
    if not ((starts >= 0) & (sizes > 0) & (strides > 0) & (ends <= array.shape)).all():
        return None
    return np.asarray(array[tuple(map(slice, starts, ends, strides))])
