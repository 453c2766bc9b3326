"""Reading images between their pixels."""

from typing import Any

from opspec.tensorrt.converters.helpers.value import Operand, Size, Value, constant
from opspec.tensorrt.converters.reduction import reduce


def clamped(x: Value, least: Operand, most: Operand) -> Value:
    return x.binary("MAX", least).binary("MIN", most)


def real(x: Value, size: Size) -> Value:
    """Return a size as a vector of one float32, in the network of `x`."""
    return x.vector([size]).cast("float32")


def floats(x: Value, numbers: Any) -> Value:
    """Return a constant of float32, in the network of `x`."""
    return constant(x.network, numbers, "float32")


def extent(x: Value) -> Value:
    """Return the width and the height of an image, as float32."""
    return x.shape.take([x.rank - 1, x.rank - 2]).cast("float32")


def with_axis(x: Value) -> Value:
    """Add a last axis of size 1."""
    return x.reshape([*x.sizes, 1])


def between(images: Value, image: Value, points: Value) -> Value:
    """Blend the four pixels round each point, with zeros outside the image.

    `points` has the shape [lists, points, 2] with x before y, and `image` gives each list's image. The result
    has the shape [lists, points, channels]. This gathers, because TensorRT's grid sampler wants one list for
    each image, in coordinates from -1 to 1, which lose digits on a large image.
    """
    _, channels, height, width = images.sizes
    table = images.transpose([0, 2, 3, 1]).reshape([-1, channels])
    size = extent(images)
    # Further out nothing changes, and an infinity would have no fraction.
    points = clamped(points, -2, size).reshape([points.size(0), points.size(1), 1, 2])
    corners = points.unary("FLOOR") + floats(images, [[0, 0], [1, 0], [0, 1], [1, 1]])
    nearest = clamped(corners, 0, size - 1)
    weights = reduce("PROD", 1 - abs(points - corners), [3], True)
    outside = reduce("MAX", abs(nearest - corners), [3], True) > 0
    # A pixel with no weight is not read either, because it may be infinite.
    places = nearest.cast("int64")
    index = (image.reshape([-1, 1, 1]) * height + places.take(1, 3)) * width + places.take(0, 3)
    return reduce("SUM", (outside | weights.equals(0)).where(0, table.take(index) * weights), [2], False)
