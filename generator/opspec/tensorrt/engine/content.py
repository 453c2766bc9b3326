"""Remembering that a network has built, by a digest of all that the builder reads of it and its profile."""

import functools
import hashlib
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from opspec.core.processes import BUILT_NETWORKS
from opspec.tensorrt.evaluator.layer import downcast, weights
from opspec.tensorrt.evaluator.step import operands
from opspec.tensorrt.library import trt

# Several layers share one of these, and it has settings of its own.
_SHARED = tuple(
    getattr(trt, name) for name in ("ILoop", "IIfConditional", "IAttention") if hasattr(trt, name)
)


class _Opaque(Exception):
    """A part of the network cannot be read back, as the state of a plugin cannot."""


def mark_of_success(definition: Any, profile: Any, conditions: Sequence[str]) -> Path | None:
    """Return the empty file that says that this network builds, if builds are remembered."""
    folder = os.environ.get(BUILT_NETWORKS)
    content = folder and digest(definition, profile)
    return Path(folder, "-".join([*conditions, content])) if folder and content else None


def digest(definition: Any, profile: Any) -> str | None:
    """Return None if two networks that differ could get the same digest."""
    try:
        return hashlib.sha256(repr(list(_Content().of(definition, profile))).encode()).hexdigest()
    except _Opaque:
        return None


class _Content:
    def __init__(self) -> None:
        # Tensors and shared parts are numbered in the order in which they are met.
        self._numbers: dict[Any, int] = {}

    def of(self, definition: Any, profile: Any) -> Iterator[object]:
        # The network's name only counts the networks that the process has made.
        yield definition.flags
        for tensor in map(definition.get_input, range(definition.num_inputs)):
            axes = [tensor.get_dimension_name(axis) for axis in range(len(tensor.shape))]
            yield self._plain(tensor), self._settings(tensor), axes
            yield self._plain(profile.get_shape(tensor.name)), profile.get_shape_input(tensor.name)
        for layer in map(definition.get_layer, range(definition.num_layers)):
            results = [layer.get_output(index) for index in range(layer.num_outputs)]
            with downcast(layer):
                yield type(layer).__name__, self._settings(layer), self._plain([operands(layer), results])
        for tensor in map(definition.get_output, range(definition.num_outputs)):
            yield self._plain(tensor), tensor.allowed_formats, tensor.is_shape_tensor
        yield [definition.is_debug_tensor(part) for part in self._numbers if type(part) is trt.ITensor]

    def _settings(self, holder: Any) -> list[object]:
        kind: type = type(holder)
        return [self._setting(holder, getter) for getter in _getters(kind)]

    def _setting(self, holder: Any, getter: Callable[[Any], Any]) -> object:
        try:
            return self._plain(getter(holder))
        except (RuntimeError, ValueError):  # It was never set, or a tensor replaces it.
            return None

    def _plain(self, value: Any) -> object:
        if value is None or isinstance(value, str | int | float):
            return value
        if isinstance(value, (trt.ITensor, *_SHARED)):
            if value in self._numbers:
                return self._numbers[value]
            self._numbers[value] = len(self._numbers)
            return (value.name,) if isinstance(value, trt.ITensor) else self._settings(value)
        if hasattr(value, "__members__"):
            return int(value)
        if isinstance(value, list | trt.Dims | trt.Permutation):
            return [self._plain(item) for item in value]
        if isinstance(value, np.ndarray | trt.Weights):
            return str(value.dtype), hashlib.sha256(weights(value).tobytes()).digest()
        raise _Opaque


@functools.cache
def _getters(kind: type) -> list[Callable[[Any], Any]]:
    """The settings are not listed here, so that those of a later TensorRT are read too."""
    members = [pair for base in kind.__mro__ for pair in vars(base).items()]
    has_other_setters = any(name.startswith("set_") and name != "set_input" for name, _ in members)
    if kind is trt.ILayer or (has_other_setters and issubclass(kind, trt.ILayer)):
        raise _Opaque
    return [member.fget for _, member in members if isinstance(member, property) and member.fget]
