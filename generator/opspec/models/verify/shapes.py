"""The shapes at which a model is run: those of --shape, and those that it was shipped with."""

import math
import re
from collections.abc import Mapping, Sequence

from opspec.core.arrays import fits
from opspec.core.errors import OpspecError, suggest
from opspec.core.limits import INPUT_ELEMENTS
from opspec.graph.saved.nodes import TensorType

Shape = tuple[int, ...]
# An input's min, opt and max.
Bounds = tuple[Shape, Shape, Shape]
# The run points in the order in which they are run, each with its place in `Bounds`.
POINTS = {"opt": 1, "min": 0, "max": 2}

# These are trtexec's 1x3x8x8 and Polygraphy's [1,3,8,8].
_SHAPE = r"(?:[0-9]{1,12}(?:[xX][0-9]{1,12})*|\[ *[0-9]{1,12}(?: *, *[0-9]{1,12})* *\])"
_ITEM = re.compile(rf"\s*(\S.*?)\s*[=:]\s*({_SHAPE}(?:(?: *: *{_SHAPE}){{2}})?)(?:\s*,\s*|\s+|$)")
_LONGEST_TEXT = 4000
_SIZE = f"an input must have from 1 to {INPUT_ELEMENTS:,} elements"


def parse(texts: Sequence[str], inputs: Mapping[str, TensorType]) -> dict[str, Bounds]:
    given: dict[str, Bounds] = {}
    for text in texts:
        try:
            for name, shapes in _items(text):
                if name in given:
                    raise OpspecError(f"{name} is given twice")
                given[name] = checked(name, shapes * (3 // len(shapes)), inputs)
                if math.prod(shapes[-1]) > INPUT_ELEMENTS:
                    raise OpspecError(_SIZE)
        except OpspecError as error:
            raise OpspecError(f"--shape {text[:200]}: {error}") from None
    return given


def run_points(given: Mapping[str, Bounds], inputs: Mapping[str, TensorType]) -> dict[str, dict[str, Shape]]:
    """Return the shape of each input at opt, min and max. A point that repeats an earlier one is left out."""
    if missing := [name for name, tensor in inputs.items() if name not in given and -1 in tensor.shape]:
        examples = " ".join(f"--shape {name}={_example(inputs[name].shape)}" for name in missing)
        declared = ", ".join(f"{name} is {list(inputs[name].shape)}" for name in missing)
        raise OpspecError(
            f"{declared}, where -1 is a dynamic axis. Give --inputs, or the sizes as in {examples}"
        )
    points: dict[str, dict[str, Shape]] = {}
    for label, index in POINTS.items():
        point = {
            name: given[name][index] if name in given else tensor.shape for name, tensor in inputs.items()
        }
        if point not in points.values():
            points[label] = point
    return points


def check(name: str, shape: Shape, declared: Shape) -> None:
    if not fits(shape, declared):
        raise OpspecError(f"the model takes {name} as {list(declared)}, so it cannot be {list(shape)}")


def checked(name: str, shapes: Sequence[Shape], inputs: Mapping[str, TensorType]) -> Bounds:
    if name not in inputs:
        raise OpspecError(f"the model has no input {name!r}{suggest(name, inputs)}")
    low, usual, high = shapes
    for shape in shapes:
        check(name, shape, inputs[name].shape)
    if min(low, default=1) < 1 or math.prod(usual) > INPUT_ELEMENTS:
        raise OpspecError(_SIZE)
    if not all(a <= b <= c for a, b, c in zip(low, usual, high, strict=True)):
        raise OpspecError("on each axis, min must be at most opt, and opt at most max")
    return low, usual, high


def _items(text: str) -> list[tuple[str, list[Shape]]]:
    """Return each input that a text names, with its one shape or its three."""
    if mark := next((character for character in text if character in "：，＝×"), None):
        raise OpspecError(f"{mark!r} is a full-width mark; type it in ASCII")
    if len(text) > _LONGEST_TEXT:
        raise OpspecError(f"it is past the limit of {_LONGEST_TEXT:,} characters; repeat --shape")
    items, start = list[tuple[str, list[Shape]]](), 0
    while start < len(text.rstrip()) or not items:
        match = _ITEM.match(text, start)
        # With two shapes, the first would be taken for the end of the name.
        if not match or re.search(r"=|:\s*(\d+[xX]|\[)", match[1]):
            raise OpspecError(
                "write NAME=MIN:OPT:MAX or NAME=SHAPE, as in x=1x3x32x32:2x3x64x64:4x3x96x96. "
                "One shape may also be written x:1x3x8x8 or x:[1,3,8,8]"
            )
        shapes = [tuple(map(int, re.findall(r"\d+", part))) for part in match[2].split(":")]
        items.append((match[1].strip("'\""), shapes))
        start = match.end()
    return items


def _example(declared: Shape) -> str:
    def written(batch: int, other: int) -> str:
        return "x".join(
            str(size if size >= 0 else other if axis else batch) for axis, size in enumerate(declared)
        )

    return ":".join([written(1, 64), written(1, 128), written(2, 256)])
