"""Ops that standardise a tensor and then scale and shift it; and dropout, which in inference only scales."""

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Sizes, Value
from opspec.tensorrt.converters.reduction import reduce
from opspec.tensorrt.converters.spatial import channels_first
from opspec.tensorrt.library import trt


@defines("batch_norm", "batch_norm_")
def batch_norm(
    x: Value,
    mean: Value,
    variance: Value,
    scale: Value | None,
    bias: Value | None,
    epsilon: float,
    data_format: str,
    is_test: bool,
    use_global_stats: bool,
    trainable_statistics: bool,
) -> Value:
    def compute(x: Value) -> Value:
        if not (use_global_stats or (is_test and not trainable_statistics)):
            standard = _standard(x, [0, *range(2, x.rank)], epsilon)
            # Paddle leaves a channel as it is if it has only one element.
            count = reduce("PROD", x.vector([x.size(0), *x.sizes[2:]]), [0], True)
            return count.equals(1).where(x, _affine(standard, scale, bias, _channels(x)).cast(x.dtype))
        factor = _affine(1 / (variance.cast("float32") + epsilon).unary("SQRT"), scale, None, [-1])
        shift = _affine(-mean.cast("float32"), factor, bias, [-1])
        return _by_channel(x.cast("float32"), factor, shift).cast(x.dtype)

    return channels_first(x, data_format, compute)


@defines("layer_norm")
def layer_norm(
    x: Value, scale: Value | None, bias: Value | None, epsilon: float, begin_norm_axis: int
) -> Value:
    standard = _standard(x, list(range(begin_norm_axis, x.rank)), epsilon)
    return _affine(standard, scale, bias, x.sizes[begin_norm_axis:]).cast(x.dtype)


@defines("group_norm")
def group_norm(
    x: Value, scale: Value | None, bias: Value | None, epsilon: float, groups: int, data_format: str
) -> Value:
    def compute(x: Value) -> Value:
        standard = _standard(x.reshape([x.size(0), groups, -1]), [2], epsilon).reshape(x.shape)
        return _affine(standard, scale, bias, _channels(x)).cast(x.dtype)

    return channels_first(x, data_format, compute)


@defines("instance_norm")
def instance_norm(x: Value, scale: Value | None, bias: Value | None, epsilon: float) -> Value:
    standard = _standard(x.reshape([*x.sizes[:2], -1]), [2], epsilon).reshape(x.shape)
    return _affine(standard, scale, bias, _channels(x)).cast(x.dtype)


@defines("dropout")
def dropout(x: Value, p: Value, is_test: bool, mode: str) -> Value:
    if not is_test:
        raise Unsupported("in training it draws on Paddle's own random numbers")
    return x if mode == "upscale_in_train" else x * (1 - p.reshape([])).cast(x.dtype)


def _channels(x: Value) -> list[int]:
    """Return the shape in which a vector lies along axis 1."""
    return [-1] + [1] * (x.rank - 2)


def _by_channel(x: Value, factor: Value, shift: Value) -> Value:
    """TensorRT's scale layer takes only constants. It is made for images, so lower ranks do without it."""
    weights = shift.weights, factor.weights
    if x.rank < 4 or None in weights:
        return _affine(x, factor, shift, _channels(x))
    return x.out(x.network.add_scale_nd(x.tensor, trt.ScaleMode.CHANNEL, *weights, trt.Weights(), 1))


def _standard(x: Value, axes: list[int], epsilon: float) -> Value:
    """This computes in float32, because squares overflow in half precision."""
    wide = x.cast("float32")
    centred = wide - reduce("AVG", wide, axes, True)
    return centred / (reduce("AVG", centred * centred, axes, True) + epsilon).unary("SQRT")


def _affine(x: Value, scale: Value | None, bias: Value | None, shape: Sizes) -> Value:
    scaled = x if scale is None else x * scale.cast(x.dtype).reshape(shape)
    return scaled if bias is None else scaled + bias.cast(x.dtype).reshape(shape)
