"""Right converters for ops that Paddle 3.3.1 lacks. A test copies this file into that release's tree."""

import numpy as np
import tensorrt as trt
from paddle.tensorrt.register import converter_registry


def number(network, like, value):
    shape = [1] * len(like.shape)
    held.append(np.full(shape, value, trt.nptype(like.dtype)))
    return network.add_constant(shape, trt.Weights(held[-1])).get_output(0)


def unary(network, x, name):
    return network.add_unary(x, getattr(trt.UnaryOperation, name)).get_output(0)


def binary(network, x, y, name):
    return network.add_elementwise(x, y, getattr(trt.ElementWiseOperation, name)).get_output(0)


held = []


@converter_registry.register("pd_op.softsign")
def softsign(network, paddle_op, inputs):
    return network.add_activation(inputs[0], trt.ActivationType.SOFTSIGN).get_output(0)


@converter_registry.register("pd_op.square")
def square(network, paddle_op, inputs):
    return binary(network, inputs[0], inputs[0], "PROD")


@converter_registry.register("pd_op.hardtanh")
def hardtanh(network, paddle_op, inputs):
    layer = network.add_activation(inputs[0], trt.ActivationType.CLIP)
    layer.alpha, layer.beta = paddle_op.attrs()["t_min"], paddle_op.attrs()["t_max"]
    return layer.get_output(0)


@converter_registry.register("pd_op.log_softmax")
def log_softmax(network, paddle_op, inputs):
    [x] = inputs
    axes = 1 << paddle_op.attrs()["axis"] % len(x.shape)
    shifted = binary(
        network, x, network.add_reduce(x, trt.ReduceOperation.MAX, axes, True).get_output(0), "SUB"
    )
    # Paddle's kernel stops there too.
    shifted = binary(network, shifted, number(network, x, -64), "MAX")
    total = network.add_reduce(unary(network, shifted, "EXP"), trt.ReduceOperation.SUM, axes, True)
    return binary(network, shifted, unary(network, total.get_output(0), "LOG"), "SUB")


@converter_registry.register("pd_op.add_n")
def add_n(network, paddle_op, inputs):
    total, *others = inputs[0]
    for other in others:
        total = binary(network, total, other, "SUM")
    return network.add_identity(total).get_output(0)


@converter_registry.register("pd_op.dot")
def dot(network, paddle_op, inputs):
    product = binary(network, *inputs, "PROD")
    return network.add_reduce(
        product, trt.ReduceOperation.SUM, 1 << len(product.shape) - 1, False
    ).get_output(0)


@converter_registry.register("pd_op.unstack")
def unstack(network, paddle_op, inputs):
    [x], attrs = inputs, paddle_op.attrs()
    results = []
    for index in range(attrs["num"]):
        held.append(np.array([index], np.int32))
        position = network.add_constant([], trt.Weights(held[-1])).get_output(0)
        results.append(network.add_gather(x, position, attrs["axis"] % len(x.shape)).get_output(0))
    return results
