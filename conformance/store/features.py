"""What a network would show of the evaluator: its layers, with their dtypes, settings and optional inputs."""

import contextlib
from collections.abc import Iterator
from typing import Any

from opspec.tensorrt.evaluator.layer import downcast, kind_of, title
from opspec.tensorrt.evaluator.step import operands


def features(definition: Any) -> set[str]:
    layers = map(definition.get_layer, range(definition.num_layers))
    return {feature for layer in layers for feature in _features(layer)}


def _features(layer: Any) -> Iterator[str]:
    kind, inputs = kind_of(layer), operands(layer)
    tensors = [*filter(None, inputs[:1]), *map(layer.get_output, range(layer.num_outputs))]
    yield f"{title(layer)} of {[tensor.dtype.name for tensor in tensors]}"
    yield f"{kind} with inputs {[tensor is not None for tensor in inputs]}"
    for size, word in ((-1, "dynamic"), (0, "empty")):
        if any(size in tuple(tensor.shape) for tensor in tensors):
            yield f"{kind} of a tensor that is {word}"
    with downcast(layer):
        for name, member in vars(type(layer)).items():
            # A setting that a tensor replaces, or that was never set, cannot be read.
            with contextlib.suppress(RuntimeError, ValueError):
                value = getattr(layer, name) if isinstance(member, property) else None
                if isinstance(value, bool) or hasattr(value, "__members__"):
                    yield f"{kind} with {name} = {value}"
