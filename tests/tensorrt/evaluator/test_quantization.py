import numpy as np

from opspec.tensorrt.library import trt


def through_int8(net, x, scale, **settings):
    scale = net.constant(scale)
    return net.add(
        "dequantize", net.add("quantize", x, scale, trt.int8, **settings), scale, trt.float32, **settings
    )


def test_a_half_goes_to_the_even_step_and_the_ends_are_clipped(net):
    x = net.input([[0.25, 0.75, -1.25, 0.6, 100.0, -100.0]])
    net.gives((through_int8(net, x, 0.5), [[0.0, 1.0, -1.0, 0.5, 63.5, -64.0]]))


def test_each_channel_has_its_own_step(net):
    x = net.input([[1.2, 1.2], [-2.9, -2.9]])
    net.gives(
        (through_int8(net, x, [1.0, 0.25], axis=0), [[1.0, 1.0], [-3.0, -3.0]]),
        (through_int8(net, x, [1.0, 0.25], axis=1), [[1.0, 1.25], [-3.0, -3.0]]),
    )


def test_a_weight_is_stored_as_int8(net):
    weight = net.add(
        "dequantize", net.constant(np.array([[-128, 5]], np.int8)), net.constant(0.5), trt.float32
    )
    net.gives(
        (
            net.add("elementwise", net.input([[1.0, 1.0]]), weight, trt.ElementWiseOperation.SUM),
            [[-63.0, 3.5]],
        )
    )
