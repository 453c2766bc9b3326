import math
from math import inf, nan

import numpy as np
import pytest

from opspec.core.outcome import Failure
from opspec.tensorrt import trt
from opspec.tensorrt.evaluator import evaluate

T, F = True, False


def binary(net, op, a, b):
    return net.add("elementwise", net.input(a), net.input(b), getattr(trt.ElementWiseOperation, op))


def unary(net, op, x):
    return net.add("unary", net.input(x), getattr(trt.UnaryOperation, op))


@pytest.mark.parametrize(
    ("op", "a", "b", "expected"),
    [
        ("SUM", [[1.0], [2.0]], [[10.0, 20.0]], [[11.0, 21.0], [12.0, 22.0]]),
        ("SUM", 1.5, 2.0, 3.5),
        ("SUM", [2**31 - 1], [1], [-(2**31)]),
        ("SUM", np.int64([2**53]), np.int64([1]), np.int64([2**53 + 1])),
        ("SUB", np.zeros((0, 2), "f4"), [[1.0, 2.0]], np.zeros((0, 2), "f4")),
        ("PROD", [3, -4], [5, 6], [15, -24]),
        ("DIV", [7, -7, 7, -7, 2**24 + 1], [2, 2, -2, -2, 1], [3, -3, -3, 3, 2**24 + 1]),
        ("DIV", np.int64([-7, 2**53 + 1]), np.int64([2, 1]), np.int64([-3, 2**53 + 1])),
        ("DIV", [1.0, -1.0, 0.0], [0.0, 0.0, 0.0], [inf, -inf, nan]),
        ("FLOOR_DIV", [7, -7, 7, -7, -6, 2**24 + 1], [2, 2, -2, -2, 2, 1], [3, -4, -4, 3, -3, 2**24 + 1]),
        ("FLOOR_DIV", np.int64([-7, 2**53 + 1]), np.int64([2, 1]), np.int64([-4, 2**53 + 1])),
        ("FLOOR_DIV", [7.0, -7.0, 1.0], [2.0, 2.0, 0.0], [3.0, -4.0, inf]),
        ("POW", [-2.0, -2.0, -2.0, 0.0, 0.0], [2.0, 3.0, 0.5, 0.0, -1.0], [4.0, -8.0, nan, 1.0, inf]),
        ("MAX", [1.0, 5.0, -inf], [2.0, 4.0, 0.0], [2.0, 5.0, 0.0]),
        ("MAX", [nan, 1.0], [1.0, nan], [nan, nan]),
        ("MIN", [nan, 1.0], [1.0, nan], [nan, nan]),
        ("MIN", [1, 5], [2, -4], [1, -4]),
        ("AND", [T, T, F, F], [T, F, T, F], [T, F, F, F]),
        ("OR", [T, T, F, F], [T, F, T, F], [T, T, T, F]),
        ("XOR", [T, T, F, F], [T, F, T, F], [F, T, T, F]),
        ("EQUAL", [1.0, nan, 0.0], [1.0, nan, -0.0], [T, F, T]),
        ("GREATER", [1, 2, 3], [2, 2, 2], [F, F, T]),
        ("LESS", [1, 2, 3], [2, 2, 2], [T, F, F]),
    ],
)
def test_elementwise(net, op, a, b, expected):
    net.gives((binary(net, op, a, b), expected))


@pytest.mark.parametrize("op", ["DIV", "FLOOR_DIV"])
def test_integer_division_by_zero_is_refused(net, op):
    net.refuses(binary(net, op, [1, 2], [1, 0]), "division by zero")


def test_sizes_that_do_not_broadcast_at_run_time_are_refused(net):
    a, b = net.input([1.0, 2.0], [-1]), net.input([1.0, 2.0], [-1])
    total = net.add("elementwise", a, b, trt.ElementWiseOperation.SUM)
    net.refuses(total, r"\[2\] and \[3\] do not broadcast", feed={"x1": [1.0, 2.0, 3.0]})


def test_unary_functions_agree_with_the_math_module(net):
    names = ["exp", "log", "sqrt", "sin", "cos", "tan", "sinh", "cosh", "asin", "acos", "atan"]
    points = dict.fromkeys([*names, "asinh", "atanh", "erf"], (0.25, 0.75)) | {"acosh": (1.25, 3.0)}
    net.gives(*((unary(net, f.upper(), xs), [getattr(math, f)(x) for x in xs]) for f, xs in points.items()))


@pytest.mark.parametrize(
    ("op", "x", "expected"),
    [
        ("ROUND", [0.5, 1.5, 2.5, -0.5, -1.5, -2.5, 2.6], [0.0, 2.0, 2.0, 0.0, -2.0, -2.0, 3.0]),
        ("CEIL", [1.5, -1.5], [2.0, -1.0]),
        ("FLOOR", [1.5, -1.5], [1.0, -2.0]),
        ("SIGN", [-3.0, 0.0, 2.0], [-1.0, 0.0, 1.0]),
        ("SIGN", [-3, 0, 2], [-1, 0, 1]),
        ("ABS", [-3, 2], [3, 2]),
        ("NEG", 2.0, -2.0),
        ("RECIP", [4.0, 0.0], [0.25, inf]),
        ("LOG", [0.0, -1.0], [-inf, nan]),
        ("NOT", [T, F], [F, T]),
        ("ISINF", [inf, -inf, nan, 1.0], [T, T, F, F]),
        ("ISNAN", [inf, nan, 1.0], [F, T, F]),
    ],
)
def test_unary(net, op, x, expected):
    net.gives((unary(net, op, x), expected))


def test_activations(net):
    # Of -1 and 2, with alpha 0.25 and beta 1.5.
    table = {
        "RELU": [0.0, 2.0],
        "SIGMOID": [0.26894142, 0.88079708],
        "TANH": [-0.76159416, 0.96402758],
        "LEAKY_RELU": [-0.25, 2.0],
        "ELU": [-0.15803014, 2.0],
        "SELU": [-0.23704521, 3.0],
        "SOFTSIGN": [-0.5, 2 / 3],
        "SOFTPLUS": [0.05035332, 0.76214684],
        "CLIP": [0.25, 1.5],
        "HARD_SIGMOID": [1.0, 1.0],
        "SCALED_TANH": [-0.22628706, 0.24876369],
        "THRESHOLDED_RELU": [0.0, 2.0],
        "GELU_ERF": [-0.15865525, 1.95449974],
        "GELU_TANH": [-0.15880801, 1.95459769],
    }
    x = net.input([-1.0, 2.0])
    net.gives(
        *(
            (net.add("activation", x, getattr(trt.ActivationType, name), alpha=0.25, beta=1.5), expected)
            for name, expected in table.items()
        ),
        rtol=1e-5,
    )


def test_softplus_of_large_magnitudes(net):
    x = net.input([-120.0, 120.0])
    net.gives((net.add("activation", x, trt.ActivationType.SOFTPLUS, alpha=1, beta=1), [0.0, inf]))


@pytest.mark.parametrize(
    ("x", "dtype", "expected"),
    [
        ([1.9, -1.9, 0.5, 2.5], trt.int32, [1, -1, 0, 2]),
        ([3e9, -3e9, inf, -inf, nan], trt.int32, [2**31 - 1, -(2**31), 2**31 - 1, -(2**31), 0]),
        ([-1.9, 3e9, 1e19], trt.int64, np.int64([-1, 3_000_000_000, 2**63 - 1])),
        ([0.0, -0.0, 0.1, nan], trt.bool, [F, F, T, T]),
        ([0, 256, -1], trt.bool, [F, T, T]),
        ([T, F], trt.float32, [1.0, 0.0]),
        (np.int64([2**32 + 5, -1]), trt.int32, [5, -1]),
        ([2049.0, 2051.0, 7e4], trt.float16, np.float16([2048, 2052, inf])),
    ],
)
def test_cast(net, x, dtype, expected):
    net.gives((net.add("cast", net.input(x), dtype), expected))


def test_fp16_is_rounded_after_each_layer(net):
    one = net.input(np.float16([1]))
    total = net.add("elementwise", net.input(np.float16([2048])), one, trt.ElementWiseOperation.SUM)
    net.gives((net.add("elementwise", total, one, trt.ElementWiseOperation.SUM), np.float16([2048])))


def test_select_and_parametric_relu_broadcast(net):
    x = net.input([[-1.0, 2.0], [-3.0, -4.0]])
    net.gives(
        (net.add("select", net.input([[T], [F]]), x, net.input([[9.0]])), [[-1.0, 2.0], [9.0, 9.0]]),
        (net.add("parametric_relu", x, net.input([[0.5, 2.0]])), [[-0.5, 2.0], [-1.5, -8.0]]),
    )


@pytest.mark.parametrize(
    ("mode", "shift", "scale", "power", "expected"),
    [
        ("UNIFORM", [1], [2], [2], [9, 25, 49, 81]),
        ("CHANNEL", [0, 10], [1, -1], [], [1, 2, 7, 6]),
        ("ELEMENTWISE", [], [4, 3, 2, 1], [], [4, 6, 6, 4]),
    ],
)
def test_scale(net, mode, shift, scale, power, expected):
    x = net.input([[[[1.0, 2.0]], [[3.0, 4.0]]]])
    terms = [trt.Weights(np.float32(values)) if values else None for values in (shift, scale, power)]
    y = net.add("scale", x, getattr(trt.ScaleMode, mode), *terms)
    net.gives((y, np.float32(expected).reshape(1, 2, 1, 2)))


def test_a_false_assertion_is_refused_though_no_output_needs_it(net):
    x = net.input([1.0, 2.0], [-1])
    fits = net.add(
        "elementwise", net.add("shape", x), net.constant(np.int64([2])), trt.ElementWiseOperation.EQUAL
    )
    net.layer("assertion", fits, "two, please")
    net.refuses(x, "two, please", feed={"x0": [1.0]})


@pytest.mark.parametrize(
    ("op", "operands", "expected"),
    [
        ("DIV", (-7, 2), -3),
        ("DIV", (7, -2), -3),
        ("FLOOR_DIV", (-7, 2), -4),
        ("FLOOR_DIV", (-7, -2), 3),
        ("POW", (-2.0, 3.0), -8),
        ("POW", (7, -2), 0),
        ("ROUND", (-2.5,), -2),
        ("ROUND", (1.5,), 2),
        ("NEG", (1.9,), -1),
    ],
)
def test_tensorrts_own_shape_arithmetic_agrees(net, op, operands, expected):
    """TensorRT computes constant sizes on the CPU, which shows its rules with no GPU."""
    kind, ops = (
        ("unary", trt.UnaryOperation) if len(operands) == 1 else ("elementwise", trt.ElementWiseOperation)
    )
    value = net.add(
        "cast", net.add(kind, *(net.constant([x]) for x in operands), getattr(ops, op)), trt.int32
    )
    size = net.add("elementwise", value, net.constant([10]), trt.ElementWiseOperation.SUM)
    ones = net.add("slice", net.input([1.0]), [0], [0], [0], inputs={2: size})
    assert tuple(ones.shape) == (expected + 10,)
    net.gives((ones, [1.0] * (expected + 10)))


@pytest.mark.parametrize("outside", [-1.0, 256.0, np.nan])
def test_a_float_that_uint8_cannot_hold_is_refused(net, outside):
    x = net.input([-0.9, 255.9])
    y = net.add("cast", x, trt.uint8)
    net.definition.mark_output(y)
    assert evaluate(net.definition, [net.feed])[0][y.name].tolist() == [0, 255]
    with pytest.raises(Failure, match="to uint8 is undefined"):
        evaluate(net.definition, [{x.name: np.float32([1, outside])}])
