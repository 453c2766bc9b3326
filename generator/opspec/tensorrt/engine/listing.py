"""A network as text for people, with one line for each layer."""

import contextlib
from collections.abc import Iterator
from typing import Any

import numpy as np

from opspec.tensorrt.evaluator.layer import TITLED, downcast, title
from opspec.tensorrt.evaluator.step import operands
from opspec.tensorrt.library import trt

_MOST_WEIGHTS = 6


def listing(definition: Any) -> str:
    inputs = list(map(definition.get_input, range(definition.num_inputs)))
    labels = {None: "_"} | {tensor: tensor.name for tensor in inputs}

    def label(tensor: Any) -> str:
        if tensor not in labels:
            labels[tensor] = tensor.name if tensor.is_network_output else f"%{len(labels) - 1}"
        return labels[tensor]

    def declare(tensor: Any) -> str:
        try:
            dims = str(list(tensor.shape))
        except (RuntimeError, ValueError):  # TensorRT cannot infer it.
            dims = "[?]"
        return f"{label(tensor)}: {tensor.dtype.name.lower()}{dims}"

    lines = [f"{declare(tensor)} = input" for tensor in inputs]
    for layer in map(definition.get_layer, range(definition.num_layers)):
        arguments = ", ".join([*map(label, operands(layer)), *_settings(layer)])
        results = ", ".join(declare(layer.get_output(i)) for i in range(layer.num_outputs))
        lines.append(f"{results or '_'} = {title(layer)}({arguments})")
    return "\n".join(lines)


def _settings(layer: Any) -> Iterator[str]:
    with downcast(layer):
        for name, member in vars(type(layer)).items():
            # A setting that a tensor replaces, or that was never set, cannot be read.
            with contextlib.suppress(RuntimeError, ValueError):
                if isinstance(member, property) and name not in TITLED and type(layer) is not trt.ILayer:
                    yield from (f"{name}={text}" for text in _shown(getattr(layer, name)))


def _shown(value: Any) -> Iterator[str]:
    """Yield a setting's text. There is none for a loop, a plugin or a setting that is unset."""
    if isinstance(value, trt.Permutation):
        # It is filled up to eight entries, with zeros.
        order = list(dict.fromkeys(value))
        yield from [str(order)] if order != sorted(order) else []
    elif isinstance(value, trt.Dims):
        yield str(list(value))
    elif isinstance(value, np.ndarray | list):
        items = [f"{item:g}" for item in np.ravel(value)[:_MOST_WEIGHTS].tolist()]
        yield from (
            [f"[{', '.join(items)}{', ...' if np.size(value) > _MOST_WEIGHTS else ''}]"] if items else []
        )
    elif isinstance(value, float):
        yield f"{value:g}"
    elif isinstance(value, int | str):
        yield repr(value)
    elif hasattr(value, "__members__"):
        yield value.name.lower()
