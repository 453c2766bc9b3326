"""Layers that interpolate between elements: resize and grid sample."""

import itertools
import math
from collections.abc import Callable
from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import (
    Invalid,
    Kernel,
    along,
    check_sizes,
    choose,
    given,
    has_input,
    reads,
    static,
)

# These are the elements that a coordinate reads, each as an index and a weight.
Taps = list[tuple[Array, Array]]

_ROUNDINGS: dict[str, Kernel] = {
    "FLOOR": np.floor,
    "CEIL": np.ceil,
    "HALF_UP": lambda place: np.floor(place + 0.5),
    "HALF_DOWN": lambda place: np.ceil(place - 0.5),
}

# Each function maps an output index to an input coordinate, for an axis that is resized from `old` to `new`.
_TRANSFORMATIONS: dict[str, Kernel] = {
    "ALIGN_CORNERS": lambda index, old, new: index * (old - 1) / max(new - 1, 1),
    "ASYMMETRIC": lambda index, old, new: index * old / new,
    "HALF_PIXEL": lambda index, old, new: (index + 0.5) * old / new - 0.5,
}


def _cubic(distance: Array, a: float) -> Any:
    near = ((a + 2) * distance - (a + 3)) * distance**2 + 1
    far = a * (((distance - 5) * distance + 8) * distance - 4)
    return np.where(distance <= 1, near, far)


def _interpolation(mode: Any, rounding: Kernel, cubic_coefficient: float) -> Callable[[Array], Taps]:
    def around(place: Array, offsets: range, weight: Kernel) -> Taps:
        indices = [np.floor(place) + offset for offset in offsets]
        return [(index.astype(np.int64), weight(np.abs(place - index))) for index in indices]

    modes: dict[str, Callable[[Array], Taps]] = {
        "NEAREST": lambda place: [(rounding(place).astype(np.int64), np.ones_like(place))],
        "LINEAR": lambda place: around(place, range(2), lambda distance: 1 - distance),
        "CUBIC": lambda place: around(
            place, range(-1, 3), lambda distance: _cubic(distance, cubic_coefficient)
        ),
    }
    return choose(modes, mode)


@reads("RESIZE")
def _resize(layer: Any) -> Kernel:
    taps_of = _interpolation(layer.resize_mode, choose(_ROUNDINGS, layer.nearest_rounding), layer.cubic_coeff)
    transform = choose(_TRANSFORMATIONS, layer.coordinate_transformation)
    first_if_single, exclude_outside = layer.selector_for_single_pixel.name == "UPPER", layer.exclude_outside
    scales = [] if has_input(layer, 1) else list(layer.scales)
    fixed = None if scales else static(layer, "shape", unless_input=1)

    def resize_axis(x: Array, axis: int, new: int) -> Array:
        old = x.shape[axis]
        if old == 0:
            raise Invalid(f"empty axis {axis} cannot be resized to {new}")
        taps = taps_of(np.zeros(1) if new == 1 and first_if_single else transform(np.arange(new), old, new))
        if len(taps) == 1:
            return x.take(taps[0][0], axis, mode="clip")
        if exclude_outside:
            taps = [(index, weight * ((index >= 0) & (index < old))) for index, weight in taps]
        total = sum(weight for _, weight in taps)
        parts = [
            x.take(index, axis, mode="clip") * along(weight / total, axis, x.ndim) for index, weight in taps
        ]
        return np.asarray(sum(parts), x.dtype)

    def kernel(x: Array, shape: Array | None = None) -> Array:
        sizes = given(shape, fixed)
        if sizes is None:
            sizes = [math.floor(np.float32(n) * np.float32(s)) for n, s in zip(x.shape, scales, strict=True)]
        check_sizes(sizes)
        for axis, size in enumerate(sizes):
            if size != x.shape[axis]:
                x = resize_axis(x, axis, size)
        return x

    return kernel


@reads("GRID_SAMPLE")
def _grid_sample(layer: Any) -> Kernel:
    taps_of = _interpolation(layer.interpolation_mode, np.rint, cubic_coefficient=-0.75)
    cubic, mode, corners = (
        layer.interpolation_mode.name == "CUBIC",
        layer.sample_mode.name,
        layer.align_corners,
    )

    def fold(place: Array, size: int) -> Array:
        if mode == "REFLECT":
            low, period = (0, max(2 * size - 2, 1)) if corners else (-0.5, 2 * size)
            place = low + np.minimum((place - low) % period, (low - place) % period)
        return place if mode == "FILL" else place.clip(0, size - 1)

    def axis_taps(unit: Array, size: int) -> Taps:
        place = (unit + 1) / 2 * (size - 1) if corners else ((unit + 1) * size - 1) / 2
        # A cubic folds each of its taps; the others fold the coordinate itself.
        taps = taps_of(place if cubic else fold(place, size))
        taps = [(fold(index, size).astype(np.int64), weight) for index, weight in taps]
        return [(index.clip(0, size - 1), weight * ((index >= 0) & (index < size))) for index, weight in taps]

    def kernel(x: Array, grid: Array) -> Array:
        if len(x) != len(grid) or grid.shape[-1] != x.ndim - 2:
            raise Invalid(f"a grid of shape {list(grid.shape)} does not fit shape {list(x.shape)}")
        batch, channels_last = along(np.arange(len(x)), 0, grid.ndim - 1), np.moveaxis(x, 1, -1)
        # A grid lists its coordinates from the innermost axis outwards.
        axes = [axis_taps(grid[..., -1 - i], size) for i, size in enumerate(x.shape[2:])]
        result = np.zeros(grid.shape[:-1] + x.shape[1:2], x.dtype)
        for corner in itertools.product(*axes):
            indices, shares = zip(*corner, strict=True)
            share = np.prod(shares, axis=0)[..., None]
            # A tap outside the image is not read, so an infinity at the border must not reach it.
            result += np.where(share == 0, 0, channels_last[(batch, *indices)]) * share
        return np.moveaxis(result, -1, 1)

    return kernel
