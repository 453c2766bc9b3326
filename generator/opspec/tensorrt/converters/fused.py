"""Ops that Paddle's passes make out of several others."""

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.convolution import convolution
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.normalization import layer_norm


@defines("fused_conv2d_add_act")
def conv2d_add_act(
    input: Value,
    filter: Value,
    bias: Value,
    residual_data: Value | None,
    strides: list[int],
    paddings: list[int],
    padding_algorithm: str,
    dilations: list[int],
    groups: int,
    data_format: str,
    activation: str,
) -> Value:
    if residual_data is not None or activation != "identity":
        raise Unsupported("only a convolution with its bias is converted")
    product = convolution(input, filter, strides, paddings, padding_algorithm, dilations, groups, data_format)
    return product + bias.reshape([-1, 1, 1] if data_format == "NCHW" else [-1])


@defines("fused_bias_dropout_residual_layer_norm")
def bias_dropout_residual_layer_norm(
    x: Value,
    residual: Value,
    bias: Value | None,
    ln_scale: Value | None,
    ln_bias: Value | None,
    is_test: bool,
    dropout_implementation: str,
    ln_epsilon: float,
) -> Value:
    if not is_test or dropout_implementation != "upscale_in_train":
        raise Unsupported("only a dropout that does nothing is converted")
    wide = x.in_float32() if bias is None else x.in_float32() + bias.in_float32()
    return layer_norm(wide + residual.in_float32(), ln_scale, ln_bias, ln_epsilon, x.rank - 1).cast(x.dtype)
