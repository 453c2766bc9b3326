"""Ops that put a border round a tensor."""

from collections.abc import Sequence

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Numbers, Size, Value, numbers

_MODES = {"constant": "FILL", "reflect": "REFLECT", "replicate": "CLAMP", "circular": "WRAP"}


def padded(
    x: Value, margins: Sequence[tuple[Size, Size]], fill: Value | float = 0, mode: str = "constant"
) -> Value:
    """Add these numbers of elements before and after each of the last axes. A negative number crops."""
    margins = [(0, 0)] * (x.rank - len(margins)) + list(margins)
    starts = [-before for before, _ in margins]
    sizes = [size + before + after for size, (before, after) in zip(x.sizes, margins, strict=True)]
    filling = x.like(fill).cast(x.dtype).reshape([]) if mode == "constant" else None
    return x.slice(starts, sizes, mode=_MODES[mode], fill=filling)


@defines("pad")
def pad(x: Value, paddings: list[int], pad_value: Value) -> Value:
    return padded(x, list(zip(paddings[::2], paddings[1::2], strict=True)), pad_value)


@defines("pad3d")
def pad3d(x: Value, paddings: Numbers, mode: str, pad_value: float, data_format: str) -> Value:
    widths = numbers(paddings)
    # They are listed from the innermost axis outwards.
    margins = [(widths[at], widths[at + 1]) for at in (4, 2, 0)]
    return padded(x, margins if data_format == "NCDHW" else [*margins, (0, 0)], pad_value, mode)
