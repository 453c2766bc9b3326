"""Ops that lay the same boxes round every cell of a feature map. They read only their inputs' shapes."""

import math

import numpy as np

from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.pixels import clamped, extent, floats
from opspec.tensorrt.converters.helpers.value import Value, concat
from opspec.tensorrt.converters.shaping import broadcast

# Paddle takes aspect ratios that are nearer than this to be one.
_SAME_RATIO = 1e-6


def cells(x: Value) -> Value:
    """Return the column and the row of each cell of a feature map, in the shape [height, width, 1, 2]."""
    height, width = x.sizes[-2:]
    columns = indices(x, width).cast("float32").reshape([1, width, 1, 1])
    rows = indices(x, height).cast("float32").reshape([height, 1, 1, 1])
    return concat([broadcast(part, [height, width, 1, 1]) for part in (columns, rows)], 3)


@defines("anchor_generator")
def anchor_generator(
    input: Value,
    anchor_sizes: list[float],
    aspect_ratios: list[float],
    variances: list[float],
    stride: list[float],
    offset: float,
) -> list[Value]:
    sides = []
    for ratio in aspect_ratios:
        width = _rounded(math.sqrt(stride[0] * stride[1] / ratio))
        height = _rounded(float(np.float32(width * ratio)))
        sides += [(size / stride[0] * width, size / stride[1] * height) for size in anchor_sizes]
    step, reach = floats(input, stride), (floats(input, sides) - 1) * 0.5
    centres = cells(input) * step + (step - 1) * offset
    return _with_variances(concat([centres - reach, centres + reach], 3).cast(input.dtype), variances)


@defines("prior_box")
def prior_box(
    input: Value,
    image: Value,
    min_sizes: list[float],
    max_sizes: list[float],
    aspect_ratios: list[float],
    variances: list[float],
    flip: bool,
    clip: bool,
    step_w: float,
    step_h: float,
    offset: float,
    min_max_aspect_ratios_order: bool,
) -> list[Value]:
    sides = []
    for index, size in enumerate(min_sizes):
        square, *oblongs = [(size * ratio**0.5, size / ratio**0.5) for ratio in _ratios(aspect_ratios, flip)]
        large = [(math.sqrt(size * max_sizes[index]),) * 2] if max_sizes else []
        sides += [square, *large, *oblongs] if min_max_aspect_ratios_order else [square, *oblongs, *large]
    whole, reach = extent(image), floats(input, sides) * 0.5
    step = floats(input, [step_w, step_h]) if step_w and step_h else whole / extent(input)
    centres = (cells(input) + offset) * step
    boxes = concat([(centres - reach) / whole, (centres + reach) / whole], 3)
    return _with_variances((clamped(boxes, 0, 1) if clip else boxes).cast(input.dtype), variances)


def _rounded(number: float) -> int:
    """A half goes up, as in C++."""
    return math.floor(number + 0.5)


def _ratios(given: list[float], flip: bool) -> list[float]:
    ratios = [1.0]
    for ratio in given:
        if all(abs(ratio - known) >= _SAME_RATIO for known in ratios):
            ratios += [ratio, 1 / ratio] if flip else [ratio]
    return ratios


def _with_variances(boxes: Value, variances: list[float]) -> list[Value]:
    return [boxes, broadcast(floats(boxes, variances).cast(boxes.dtype).raised(4), boxes.shape)]
