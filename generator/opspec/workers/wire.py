"""Calls and messages between interpreters, which may have different releases of NumPy."""

import io
import pickle
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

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


class MethodCall(NamedTuple):
    name: str
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]

    def on(self, service: object) -> Any:
        return getattr(service, self.name)(*self.arguments, **self.keywords)


class _Caller:
    def __init__(self, serve: Callable[[MethodCall], object]) -> None:
        self._serve = serve

    def __getattr__(self, name: str) -> Callable[..., object]:
        return lambda *arguments, **keywords: self._serve(MethodCall(name, arguments, keywords))


def proxy(serve: Callable[[MethodCall], object]) -> Any:
    """Return an object that passes each call of a method to `serve`.

    The caller gives it the type of the service, so that mypy checks each call against the real method.
    """
    return _Caller(serve)
