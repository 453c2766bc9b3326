"""What the ops on images and volumes share: layouts, positions along an axis, and padding."""

from collections.abc import Callable

from opspec.tensorrt.converters.helpers.value import Size, Value
from opspec.tensorrt.converters.sizes import at_least


def channels_first(x: Value, data_format: str, compute: Callable[[Value], Value]) -> Value:
    """TensorRT's layers want the channels on axis 1; Paddle may have them last."""
    if data_format.startswith("NC"):
        return compute(x)
    last = x.rank - 1
    return compute(x.transpose([0, last, *range(1, last)])).transpose([0, *range(2, x.rank), 1])


def margins(
    x: Value, kernel: list[int], strides: list[int], paddings: list[int], algorithm: str
) -> list[tuple[Size, Size]]:
    """Return the padding before and after each spatial axis."""
    if algorithm == "SAME":
        totals = [
            at_least((size - 1) // stride * stride + taps - size, 0)
            for size, taps, stride in zip(x.sizes[2:], kernel, strides, strict=True)
        ]
        return [(total // 2, total - total // 2) for total in totals]
    if len(paddings) == len(kernel):
        return list(zip(paddings, paddings, strict=True))
    return list(zip(paddings[::2], paddings[1::2], strict=True))
