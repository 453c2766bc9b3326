import numpy as np
import pytest

from opspec.tensorrt import trt


def row(values):
    return np.float32([[[values]]])


def resize(net, values, mode, transformation, **attributes):
    return net.add(
        "resize",
        net.input(row(values)),
        resize_mode=getattr(trt.InterpolationMode, mode),
        coordinate_transformation=getattr(trt.ResizeCoordinateTransformation, transformation),
        **attributes,
    )


@pytest.mark.parametrize(
    ("rounding", "expected"),
    [
        ("FLOOR", [0, 0, 0, 0, 1, 1, 1, 1]),
        ("CEIL", [0, 1, 1, 1, 1, 1, 1, 1]),
        ("HALF_UP", [0, 0, 1, 1, 1, 1, 1, 1]),
        ("HALF_DOWN", [0, 0, 0, 1, 1, 1, 1, 1]),
    ],
)
def test_nearest_rounding(net, rounding, expected):
    rounding = getattr(trt.ResizeRoundMode, rounding)
    y = resize(net, [0, 1], "NEAREST", "ASYMMETRIC", shape=(1, 1, 1, 8), nearest_rounding=rounding)
    net.gives((y, row(expected)))


@pytest.mark.parametrize(
    ("transformation", "attributes", "expected"),
    [
        ("ASYMMETRIC", {}, [0, 6, 12, 12]),
        ("HALF_PIXEL", {}, [0, 3, 9, 12]),
        ("ALIGN_CORNERS", {}, [0, 4, 8, 12]),
        ("HALF_PIXEL", {}, [6]),
        ("HALF_PIXEL", {"selector_for_single_pixel": trt.ResizeSelector.UPPER}, [0]),
    ],
)
def test_linear(net, transformation, attributes, expected):
    y = resize(net, [0, 12], "LINEAR", transformation, shape=(1, 1, 1, len(expected)), **attributes)
    net.gives((y, row(expected)))


def test_cubic(net):
    # Halfway between elements, the weights are -3/32, 19/32, 19/32 and -3/32.
    y = resize(net, [0, 32, 0], "CUBIC", "ASYMMETRIC", shape=(1, 1, 1, 6))
    net.gives((y, row([0, 19, 32, 19, 0, -3])))


def test_scales_only_set_the_size(net):
    y = resize(net, [0, 1, 2, 3], "LINEAR", "HALF_PIXEL", scales=[1, 1, 1, 0.6])
    net.gives((y, row([0.5, 2.5])))


def test_a_fed_size(net):
    y = resize(net, [1, 2], "NEAREST", "ASYMMETRIC", inputs={1: net.input([1, 1, 1, 4])})
    net.gives((y, row([1, 1, 2, 2])))


@pytest.mark.parametrize(
    ("interpolation", "mode", "corners", "expected"),
    [
        ("LINEAR", "FILL", True, [10, 17.5, 10]),
        ("LINEAR", "FILL", False, [5, 20, 0]),
        ("LINEAR", "CLAMP", True, [10, 17.5, 20]),
        ("LINEAR", "REFLECT", True, [10, 17.5, 15]),
        ("NEAREST", "FILL", False, [10, 20, 0]),
    ],
)
def test_grid_sample(net, interpolation, mode, corners, expected):
    y = net.add(
        "grid_sample",
        net.input(row([10, 20])),
        net.input(row([[-1, 0], [0.5, 0], [2, 0]])[0]),
        interpolation_mode=getattr(trt.InterpolationMode, interpolation),
        sample_mode=getattr(trt.SampleMode, mode),
        align_corners=corners,
    )
    net.gives((y, row(expected)))


def test_a_cubic_with_its_own_coefficient_that_excludes_what_is_outside(net):
    # Half-way between elements the weights are -1, 9, 9 and -1 sixteenths.
    y = resize(net, [0, 1], "CUBIC", "ASYMMETRIC", shape=(1, 1, 1, 4), cubic_coeff=-0.5, exclude_outside=1)
    net.gives((y, row([0, 0.5, 1, 9 / 8])))
