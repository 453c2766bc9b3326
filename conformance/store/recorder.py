"""Recording the calls that fill a TensorRT network, whoever makes them."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any
from unittest import mock

import numpy as np

from opspec.core.formats.networks import StoredCall, array_as_json
from opspec.tensorrt.engine.rebuild import METHODS
from opspec.tensorrt.library import trt

_CLASSES = [
    *(trt.INetworkDefinition, trt.ITensor, trt.ILoop, trt.IIfConditional, trt.IAttention),
    *(getattr(trt, name) for name in dir(trt) if name.endswith("Layer")),
]


class Recorder:
    def __init__(self) -> None:
        # These are the calls on the network that was used last.
        self.calls: list[StoredCall] = []
        self._references: dict[Any, dict[str, int]] = {}

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        with contextlib.ExitStack() as stack:
            for owner in _CLASSES:
                for name, member in list(vars(owner).items()):
                    if isinstance(member, property) and member.fset:
                        setter = self._recording(f"{name}=", member.fset)
                        stack.enter_context(mock.patch.object(owner, name, property(member.fget, setter)))
                    elif METHODS.fullmatch(name):
                        method = self._recording(name, getattr(owner, name))
                        stack.enter_context(mock.patch.object(owner, name, method))
            yield

    def _recording(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def record(receiver: Any, *arguments: Any) -> Any:
            if isinstance(receiver, trt.INetworkDefinition) and receiver not in self._references:
                self.calls, self._references = [], {receiver: {"call": 0}}
            result = function(receiver, *arguments)
            self.calls.append([self._stored(receiver), name, *map(self._stored, arguments)])
            number = len(self.calls)
            if isinstance(result, tuple(_CLASSES)):
                self._references[result] = {"call": number}
            for index in range(result.num_outputs if isinstance(result, trt.ILayer | trt.IAttention) else 0):
                self._references[result.get_output(index)] = {"call": number, "output": index}
            return result

        return record

    def _stored(self, value: Any) -> Any:
        if isinstance(value, tuple(_CLASSES)):
            return self._references[value]
        if hasattr(value, "__members__"):
            return {"enum": [type(value).__name__, value.name]}
        if isinstance(value, trt.Weights):
            return {"weights": self._stored(value.numpy() if value.size else value.dtype)}
        if isinstance(value, np.ndarray):
            return array_as_json(value)
        if isinstance(value, np.generic):
            return self._stored(value.item())
        if isinstance(value, list | tuple | trt.Dims | trt.Permutation):
            return [self._stored(item) for item in value]
        return value
