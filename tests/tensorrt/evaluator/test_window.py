import numpy as np
import pytest

from opspec.tensorrt import trt
from opspec.tensorrt.evaluator import evaluate

UP = {"padding_mode": trt.PaddingMode.EXPLICIT_ROUND_UP}
COUNTED = {"average_count_excludes_padding": False}


def image(*channels):
    """One row a channel."""
    return np.float32(channels)[None, :, None]


def weights(values):
    return trt.Weights(np.float32(values))


@pytest.mark.parametrize(
    ("kind", "window", "attributes", "expected"),
    [
        ("MAX", 2, {}, [-1, -3]),
        ("MAX", 2, UP, [-1, -3, -5]),
        ("MAX", 2, {"pre_padding": (0, 1)}, [-1, -2, -4]),
        ("AVERAGE", 2, {"pre_padding": (0, 1)}, [-1, -2.5, -4.5]),
        ("AVERAGE", 2, {"pre_padding": (0, 1)} | COUNTED, [-0.5, -2.5, -4.5]),
        ("AVERAGE", 2, UP, [-1.5, -3.5, -5]),
        ("AVERAGE", 2, UP | COUNTED, [-1.5, -3.5, -5]),
        ("AVERAGE", 4, UP | COUNTED | {"padding_nd": (0, 1)}, [-1.5, -3.5, -3]),
        ("AVERAGE", 2, {"padding_mode": trt.PaddingMode.SAME_UPPER}, [-1.5, -3.5, -5]),
        ("AVERAGE", 2, {"padding_mode": trt.PaddingMode.SAME_LOWER}, [-1, -2.5, -4.5]),
    ],
)
def test_pooling(net, kind, window, attributes, expected):
    x = net.input(image([-1, -2, -3, -4, -5]))
    y = net.add("pooling_nd", x, getattr(trt.PoolingType, kind), (1, window), stride_nd=(1, 2), **attributes)
    net.gives((y, image(expected)))


def test_a_window_just_larger_than_its_input_gives_nothing(net):
    net.gives((net.add("pooling_nd", net.input(image([1, 2])), trt.PoolingType.MAX, (1, 3)), image([])))


def test_a_negative_number_of_windows_is_refused(net):
    y = net.add("pooling_nd", net.input(image([1, 2, 3]), [1, 1, 1, -1]), trt.PoolingType.MAX, (1, 3))
    net.refuses(y, "a window of 3 does not fit", feed={"x0": image([1])})


@pytest.mark.parametrize(
    ("kind", "attributes", "expected"),
    [
        ("convolution_nd", {}, [21.5, 32.5]),
        ("convolution_nd", {"dilation_nd": (1, 2)}, [31.5]),
        ("convolution_nd", {"stride_nd": (1, 2), "pre_padding": (0, 1)}, [10.5, 32.5]),
        ("convolution_nd", {"padding_mode": trt.PaddingMode.SAME_UPPER}, [21.5, 32.5, 3.5]),
        ("deconvolution_nd", {}, [1.5, 12.5, 23.5, 30.5]),
        ("deconvolution_nd", {"dilation_nd": (1, 2)}, [1.5, 2.5, 13.5, 20.5, 30.5]),
        ("deconvolution_nd", {"stride_nd": (1, 2), "pre_padding": (0, 1)}, [10.5, 2.5, 20.5, 3.5, 30.5]),
    ],
)
def test_filter(net, kind, attributes, expected):
    y = net.add(kind, net.input(image([1, 2, 3])), 1, (1, 2), weights([1, 10]), weights([0.5]), **attributes)
    net.gives((y, image(expected)))


def test_kernel_layouts_and_groups(net):
    x, kernel = net.input(image([1], [10])), weights([1, 2, 3, 4])
    net.gives(
        (net.add("convolution_nd", x, 2, (1, 1), kernel), image([21], [43])),
        (net.add("deconvolution_nd", x, 2, (1, 1), kernel), image([31], [42])),
        (net.add("convolution_nd", x, 4, (1, 1), kernel, num_groups=2), image([1], [2], [30], [40])),
        (net.add("deconvolution_nd", x, 4, (1, 1), kernel, num_groups=2), image([1], [2], [30], [40])),
    )


def test_a_fed_kernel(net):
    x, kernel = net.input(image([1, 2, 3])), net.input(image([1, 10]))
    net.gives((net.add("convolution_nd", x, 1, (1, 2), trt.Weights(), inputs={1: kernel}), image([21, 32])))


def test_a_blend_of_max_and_average(net):
    x = net.input([[[[1.0, 5.0]]]])
    net.gives(
        (net.add("pooling_nd", x, trt.PoolingType.MAX_AVERAGE_BLEND, (1, 2), blend_factor=0.25), [[[[4.5]]]])
    )


def test_the_mean_of_a_large_window_keeps_its_digits(net):
    x = net.input(np.full((1, 1, 64, 65), 0.1, np.float32))
    y = net.add("pooling_nd", x, trt.PoolingType.AVERAGE, (64, 64))
    net.definition.mark_output(y)
    np.testing.assert_allclose(evaluate(net.definition, [net.feed])[0][y.name], image([0.1, 0.1]), 2e-7)
