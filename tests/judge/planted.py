"""Converters with a fault each, for test_planted.py."""

import ctypes
import os
import signal
import time

import numpy as np

from opspec.tensorrt import Unsupported, constant, converter, trt


def unary(network, x, name):
    return network.add_unary(x, getattr(trt.UnaryOperation, name)).get_output(0)


def reshaped(network, x, shape):
    layer = network.add_shuffle(x)
    layer.reshape_dims = shape
    return layer.get_output(0)


def times(network, x, factor):
    shape = [1] * len(x.shape)
    other = network.add_constant(shape, np.full(shape, factor, trt.nptype(x.dtype))).get_output(0)
    return network.add_elementwise(x, other, trt.ElementWiseOperation.PROD).get_output(0)


@converter("pd_op.elu")
def ignored_attribute(network, paddle_op, inputs):
    layer = network.add_activation(inputs[0], trt.ActivationType.ELU)
    layer.alpha = 1.0
    return layer.get_output(0)


@converter("pd_op.sin")
def scalar_becomes_vector(network, paddle_op, inputs):
    return unary(network, inputs[0] if len(inputs[0].shape) else reshaped(network, inputs[0], [1]), "SIN")


@converter("pd_op.cos")
def baked_in_shape(network, paddle_op, inputs):
    return unary(network, reshaped(network, inputs[0], [3, -1]), "COS")


@converter("pd_op.scale")
def baked_in_fed_value(network, paddle_op, inputs):
    held = constant(paddle_op.operand_source(1))
    return times(network, inputs[0], 3.0 if held is None else held.item())


@converter("pd_op.atan")
def cached_shape(network, paddle_op, inputs):
    """Whatever comes, it gives the shape of the first run."""
    layer = network.add_slice(inputs[0], [0], [3], [1])
    layer.mode = trt.SampleMode.CLAMP
    return unary(network, layer.get_output(0), "ATAN")


@converter("pd_op.floor")
def wrong_dtype(network, paddle_op, inputs):
    return network.add_cast(unary(network, inputs[0], "FLOOR"), trt.float32).get_output(0)


def rows(network, x):
    return [network.add_slice(x, [row, 0], [1, 3], [1, 1]).get_output(0) for row in range(2)]


@converter("pd_op.split_with_num")
def swapped_outputs(network, paddle_op, inputs):
    return rows(network, inputs[0])[::-1]


@converter("pd_op.split")
def missing_output(network, paddle_op, inputs):
    return rows(network, inputs[0])[:1]


@converter("pd_op.abs")
def near_the_tolerance(network, paddle_op, inputs):
    return times(network, unary(network, inputs[0], "ABS"), 1 + {1: 0.9e-3, 2: 1.1e-3}[len(inputs[0].shape)])


@converter("pd_op.erf")
def fatal(network, paddle_op, inputs):
    """By the length of its input."""
    match inputs[0].shape[0]:
        case 2:
            os.abort()
        case 3:
            ctypes.string_at(0)
        case 4:
            time.sleep(600)
        case 5:
            os._exit(0)
        case 6:
            # This is the worker itself, and not the child that it forked.
            os.kill(os.getppid(), signal.SIGSEGV)
            time.sleep(600)
        case 7:
            raise KeyError("oops")
    return unary(network, inputs[0], "ERF")


@converter("pd_op.exp")
def declines_matrices(network, paddle_op, inputs):
    if len(inputs[0].shape) == 2:
        raise Unsupported("no matrices")
    return unary(network, inputs[0], "EXP")


@converter("pd_op.ceil")
def ignores_a_refusal(network, paddle_op, inputs):
    """TensorRT only logs a bad setter, and then builds."""
    layer = network.add_shuffle(inputs[0])
    layer.reshape_dims = [-1, -1]
    return unary(network, layer.get_output(0), "CEIL")
