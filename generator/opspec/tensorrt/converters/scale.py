"""A tensor times a scalar, plus a scalar."""

from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value


@defines("scale")
def scale(x: Value, scale: Value, bias: float, bias_after_scale: bool) -> Value:
    # Paddle casts both scalars to the tensor's dtype first, so for integers they lose their fractions.
    factor = scale.cast(x.dtype).reshape([]) if scale.held is None else scale.held.item()
    return x * factor + bias if bias_after_scale else (x + bias) * factor
