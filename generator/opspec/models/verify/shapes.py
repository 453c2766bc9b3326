"""The --shape option, which is written as for trtexec."""

import math
import re
from collections.abc import Mapping, Sequence

from opspec.core.errors import OpspecError, suggest
from opspec.core.limits import INPUT_ELEMENTS
from opspec.graph.saved.nodes import TensorType

Shape = tuple[int, ...]

_SIZES = re.compile(r"[0-9]{1,12}(x[0-9]{1,12})*")


def run_points(texts: Sequence[str], inputs: Mapping[str, TensorType]) -> dict[str, dict[str, Shape]]:
    """Return the shape of each input at opt, min and max. A point that repeats an earlier one is left out."""
    given: dict[str, list[Shape]] = {}
    for text in texts:
        try:
            name, shapes = _parse(text, inputs)
            if given.setdefault(name, shapes) is not shapes:
                raise OpspecError(f"{name} is given twice")
        except OpspecError as error:
            raise OpspecError(f"--shape {text}: {error}") from None
    if missing := [name for name, tensor in inputs.items() if name not in given and -1 in tensor.shape]:
        examples = " ".join(f"--shape {name}={_example(inputs[name].shape)}" for name in missing)
        declared = ", ".join(f"{name} is {list(inputs[name].shape)}" for name in missing)
        raise OpspecError(
            f"{declared}, where -1 is a dynamic axis. Give --inputs, or the sizes as in {examples}"
        )
    points: dict[str, dict[str, Shape]] = {}
    for label, index in (("opt", 1), ("min", 0), ("max", 2)):
        point = {
            name: given[name][index] if name in given else tensor.shape for name, tensor in inputs.items()
        }
        if point not in points.values():
            points[label] = point
    return points


def check(name: str, shape: Shape, declared: Shape) -> None:
    if len(shape) != len(declared) or any(
        want not in (-1, size) for size, want in zip(shape, declared, strict=True)
    ):
        raise OpspecError(f"the model takes {name} as {list(declared)}, so it cannot be {list(shape)}")


def _parse(text: str, inputs: Mapping[str, TensorType]) -> tuple[str, list[Shape]]:
    if mark := next((character for character in text if character in "：，＝×"), None):
        raise OpspecError(f"{mark!r} is a full-width mark; type it in ASCII")
    name, _, sizes = (part.strip() for part in text.rpartition("="))
    parts = [part.strip().lower() for part in sizes.split(":")]
    if not name or len(parts) not in (1, 3) or not all(map(_SIZES.fullmatch, parts)):
        raise OpspecError("write NAME=MIN:OPT:MAX or NAME=SHAPE, as in x=1x3x32x32:2x3x64x64:4x3x96x96")
    if name not in inputs:
        raise OpspecError(f"the model has no input {name!r}{suggest(name, inputs)}")
    shapes = [tuple(map(int, part.split("x"))) for part in parts] * (3 // len(parts))
    for shape in shapes:
        check(name, shape, inputs[name].shape)
        if not 0 < math.prod(shape) <= INPUT_ELEMENTS:
            raise OpspecError(f"an input must have from 1 to {INPUT_ELEMENTS:,} elements")
    if not all(low <= usual <= high for low, usual, high in zip(*shapes, strict=True)):
        raise OpspecError("on each axis, min must be at most opt, and opt at most max")
    return name, shapes


def _example(declared: Shape) -> str:
    def written(batch: int, other: int) -> str:
        return "x".join(
            str(size if size >= 0 else other if axis else batch) for axis, size in enumerate(declared)
        )

    return ":".join([written(1, 64), written(1, 128), written(2, 256)])
