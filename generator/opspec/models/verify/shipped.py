"""inference.yml, in which PaddleX ships the shapes of a model's inputs, and the values of the small ones."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import yaml

from opspec.core import limits
from opspec.core.arrays import Array, Feed
from opspec.core.errors import OpspecError
from opspec.graph.saved.nodes import TensorType
from opspec.models.verify import shapes
from opspec.models.verify.shapes import Bounds, Shape

FILE = "inference.yml"
_STEPS = 64


@dataclass(frozen=True)
class Shipped:
    bounds: Mapping[str, Bounds] = field(default_factory=dict)
    # The values of some inputs, at min, opt and max.
    values: Mapping[str, list[Array]] = field(default_factory=dict)

    def beside(self, given: Mapping[str, Bounds]) -> dict[str, Bounds]:
        """Return the bounds of the inputs that are not given. They share the batch of one that is."""
        batches = {_batch(self.bounds[name]): _batch(given[name]) for name in given if name in self.bounds}
        found = {}
        for name, bounds in self.bounds.items():
            # A size that is the same at every point may be no batch at all.
            batch = batches.get(_batch(bounds)) if len(set(_batch(bounds))) > 1 else None
            if name not in given:
                low, usual, high = (
                    (*first, *shape[1:]) for first, shape in zip(batch or _batch(bounds), bounds, strict=True)
                )
                found[name] = low, usual, high
        return found

    def with_values(self, drawn: Feed, point: str) -> Feed:
        """The rows of a small input are repeated or cut, if its run point has another batch."""
        known = {name: values[shapes.POINTS[point]] for name, values in self.values.items()}
        return {
            name: np.resize(known[name], array.shape).astype(array.dtype) if name in known else array
            for name, array in drawn.items()
        }


def read(path: Path, inputs: Mapping[str, TensorType]) -> Shipped:
    """A model with no such file, or with no shapes in it, gives nothing."""
    if not path.is_file():
        return Shipped()
    try:
        configs = _section(_parsed(path), "Hpi", "backend_configs")
        listed = _section(configs, "paddle_infer", "trt_dynamic_shapes")
        bounds = {
            name: shapes.checked(name, _three(name, given, int), inputs)
            for name, given in (listed or _section(configs, "tensorrt", "dynamic_shapes")).items()
        }
        if any(math.prod(high) > limits.BUILT_ELEMENTS for *_, high in bounds.values()):
            raise OpspecError(f"a max is past the limit of {limits.BUILT_ELEMENTS:,} elements")
        data = _section(configs, "paddle_infer", "trt_dynamic_shape_input_data")
        return Shipped(bounds, {name: _values(name, given, bounds) for name, given in data.items()})
    except OpspecError as error:
        raise OpspecError(f"{path}: {error}") from None


def that_fit(bounds: Mapping[str, Bounds]) -> dict[str, Bounds]:
    """Move max towards opt until the inputs are small enough to run.

    A size moves in steps that divide its min, opt and max, since a model may need a multiple of 32.
    """

    def largest(low: Shape, usual: Shape, high: Shape, share: int) -> Shape:
        steps = [math.gcd(*sizes) for sizes in zip(low, usual, high, strict=True)]
        return tuple(
            b + (c - b) * share // _STEPS // step * step
            for b, c, step in zip(usual, high, steps, strict=True)
        )

    most = max(limits.RUN_ELEMENTS, 2 * sum(math.prod(usual) for _, usual, _ in bounds.values()))
    tried = (
        {name: (low, usual, largest(low, usual, high, share)) for name, (low, usual, high) in bounds.items()}
        for share in range(_STEPS, -1, -1)
    )
    return next(found for found in tried if sum(math.prod(high) for *_, high in found.values()) <= most)


def _parsed(path: Path) -> Any:
    if path.stat().st_size > limits.SHIPPED_BYTES:
        raise OpspecError(f"the file is past the limit of {limits.SHIPPED_BYTES:,} bytes")
    try:
        # This loader leaves every value as text, so no tag or odd character of a dictionary troubles it.
        return yaml.load(path.read_bytes(), yaml.BaseLoader)
    except yaml.MarkedYAMLError as error:
        line = f" at line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise OpspecError(f"the file is damaged{line} ({error.problem})") from None
    except (yaml.YAMLError, RecursionError):
        raise OpspecError("the file is damaged, or is not UTF-8 text") from None


def _section(tree: Any, *keys: str) -> dict[str, Any]:
    if tree in (None, "", "null", "~"):
        return {}
    if not isinstance(tree, dict):
        raise OpspecError("the file is damaged: it has a list or text where a mapping belongs")
    return _section(tree.get(keys[0]), *keys[1:]) if keys else tree


def _three(name: str, given: Any, kind: type) -> list[tuple[Any, ...]]:
    row: Any = tuple[kind, ...]  # type: ignore[valid-type]
    try:
        return list(msgspec.convert(given, tuple[row, row, row], strict=False))
    except msgspec.ValidationError:
        raise OpspecError(f"{name} must have three lists of numbers, for min, opt and max") from None


def _values(name: str, given: Any, bounds: Mapping[str, Bounds]) -> list[Array]:
    if name not in bounds:
        raise OpspecError(f"it has values for {name!r}, but no shapes")
    values = _three(name, given, float)
    for numbers, shape in zip(values, bounds[name], strict=True):
        if len(numbers) != math.prod(shape):
            raise OpspecError(f"{name} has {len(numbers)} values for the shape {list(shape)}")
    return list(map(np.array, values))


def _batch(bounds: Bounds) -> tuple[Shape, ...]:
    return tuple(shape[:1] for shape in bounds)
