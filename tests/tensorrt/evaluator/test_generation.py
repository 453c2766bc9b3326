import numpy as np

from opspec.tensorrt import trt


def test_constants_and_shapes(net):
    net.gives(
        (net.constant(np.float16([0.1])), np.float16([0.1])),
        (net.constant(np.int64(2**53 + 1)), np.int64(2**53 + 1)),
        (net.constant([True, False]), [True, False]),
        (net.add("shape", net.input([[1.0, 2.0]], [1, -1])), np.int64([1, 2])),
    )


def test_linspace(net):
    linspace = trt.FillOperation.LINSPACE
    inputs = {0: net.input([2, 3]), 1: net.constant(1), 2: net.constant([10, -1])}
    net.gives(
        (net.add("fill", (3,), linspace, trt.float32, alpha=1.0, beta=0.5), [1.0, 1.5, 2.0]),
        (net.add("fill", (), linspace, trt.int32, inputs=inputs), [[1, 0, -1], [11, 10, 9]]),
    )


def test_uniform_numbers_stay_within_their_bounds(net):
    y = net.add("fill", (64,), trt.FillOperation.RANDOM_UNIFORM, trt.float32, alpha=2, beta=3)
    inside = net.add("unary", y, trt.UnaryOperation.FLOOR)
    net.gives((inside, [2.0] * 64))
