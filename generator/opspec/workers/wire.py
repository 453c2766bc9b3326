"""Messages between interpreters, which may have different releases of NumPy."""

from __future__ import annotations

import io
import pickle
from typing import Any

import numpy as np

from opspec.core.arrays import numpy_dtype
from opspec.core.dtypes import DType


def _array(dtype: str, shape: tuple[int, ...], data: bytes) -> Any:
    return np.frombuffer(data, numpy_dtype(dtype)).reshape(shape).copy()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        # NumPy 2's own pickles name modules that NumPy 1 lacks.
        if isinstance(value, np.ndarray | np.generic):
            return _array, (str(DType.of(value.dtype) or value.dtype.str), value.shape, value.tobytes())
        return NotImplemented


def encode(message: Any) -> bytes:
    buffer = io.BytesIO()
    _Pickler(buffer, protocol=5).dump(message)
    return buffer.getvalue()


decode = pickle.loads
