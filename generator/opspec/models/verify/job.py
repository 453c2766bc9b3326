"""What a worker is asked to compute."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from opspec.core.arrays import Array
from opspec.graph.graph import ModelSettings
from opspec.graph.saved.nodes import Key
from opspec.graph.saved.parts import Part
from opspec.models.verify.values import Values


@dataclass(frozen=True)
class Noise:
    """A small change to every float that a part is given, to show how much rounding moves its results."""

    size: float
    # A draw and its negative change each element in opposite directions.
    draw: int = 1
    # Whether zeros move too, which breaks the ties among them.
    moves_zeros: bool = False

    def added_to(self, array: Array, key: Key) -> Array:
        if array.dtype.kind != "f" or not array.size:
            return array
        chance = np.random.default_rng([abs(self.draw), abs(key.position), abs(key.number)])
        steps = (chance.random(array.shape, np.float32) * 2 - 1) * np.float32(np.sign(self.draw) * self.size)
        sizes = np.where(np.isfinite(array), np.abs(array), 0)
        if self.moves_zeros:
            sizes = sizes + (sizes.mean() or 1)
        return np.asarray(array + sizes * steps, array.dtype)


class Float16Noise:
    """The change that float16 itself makes. Unlike random noise, it makes close numbers equal."""

    def added_to(self, array: Array, key: Key) -> Array:
        with np.errstate(over="ignore"):
            return array.astype(np.float16).astype(array.dtype) if array.dtype.kind == "f" else array


@dataclass(frozen=True)
class Job:
    # The user's own file, and the one whose ops are judged. That is its translation, if it needs one.
    original: Path
    model: Path
    part: Part
    # The first is opt.
    points: tuple[int, ...]
    given: Values
    results: Values
    settings: ModelSettings = field(default_factory=ModelSettings)
    noise: Noise | Float16Noise | None = None
    # The shapes of the model's inputs that an engine must also be built for, though they are not run.
    largest: Mapping[Key, tuple[int, ...]] = field(default_factory=dict)
