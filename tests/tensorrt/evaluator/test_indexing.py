import numpy as np
import pytest

from opspec.tensorrt import trt
from opspec.tensorrt.evaluator import evaluate

ROWS = [[1, 2, 3], [4, 5, 6]]


def gather(net, mode, indices, **attributes):
    return net.add(
        "gather_v2", net.input(ROWS), net.input(indices), getattr(trt.GatherMode, mode), **attributes
    )


def scatter(net, mode, indices, updates, **attributes):
    tensors = map(net.input, (ROWS, indices, updates))
    return net.add("scatter", *tensors, getattr(trt.ScatterMode, mode), **attributes)


@pytest.mark.parametrize(
    ("mode", "indices", "attributes", "expected"),
    [
        ("DEFAULT", [[2, 0]], {"axis": 1}, [[[3, 1]], [[6, 4]]]),
        ("DEFAULT", 1, {"axis": 0}, [4, 5, 6]),
        ("DEFAULT", [-1, -3], {"axis": 1}, [[3, 1], [6, 4]]),
        ("DEFAULT", np.int64([]), {"axis": 0}, np.zeros((0, 3), "i4")),
        ("DEFAULT", [[2], [0]], {"axis": 1, "num_elementwise_dims": 1}, [[3], [4]]),
        ("ELEMENT", [[2, 0], [1, 1]], {"axis": 1}, [[3, 1], [5, 5]]),
        ("ELEMENT", [[-1], [-3]], {"axis": 1}, [[3], [4]]),
        ("ND", [[1, 2], [0, 1]], {}, [6, 2]),
        ("ND", [[-1, -2]], {}, [5]),
        ("ND", np.zeros((2, 0), np.int32), {}, [[[1, 2, 3], [4, 5, 6]]] * 2),
        ("ND", [[2], [0]], {"num_elementwise_dims": 1}, [3, 4]),
    ],
)
def test_gather(net, mode, indices, attributes, expected):
    net.gives((gather(net, mode, indices, **attributes), expected))


@pytest.mark.parametrize(
    ("mode", "indices", "attributes", "expected"),
    [
        ("DEFAULT", [2, 1, -3], {}, [[0, 0, 0], [4, 5, 6], [0, 0, 0]]),
        ("DEFAULT", 7, {"axis": 1}, [0, 0]),
        ("DEFAULT", [[3], [0]], {"axis": 1, "num_elementwise_dims": 1}, [[0], [4]]),
        ("ELEMENT", [[0, 2, 1]], {}, [[1, 0, 6]]),
        ("ND", [[0, 3], [1, 1], [9, 0]], {}, [0, 5, 0]),
    ],
)
def test_a_gather_out_of_range_gives_zero(net, mode, indices, attributes, expected):
    net.gives((gather(net, mode, indices, **attributes), expected))


@pytest.mark.parametrize(("mode", "indices"), [("DEFAULT", [-1]), ("ELEMENT", [-1]), ("ND", [[-1]])])
def test_a_negative_index_into_a_dynamic_axis_is_refused(net, mode, indices):
    y = net.add("gather_v2", net.input([1, 2], [-1]), net.input(indices), getattr(trt.GatherMode, mode))
    net.refuses(y, "undefined for an axis of dynamic length")


@pytest.mark.parametrize(
    ("mode", "indices", "updates", "attributes", "expected"),
    [
        ("ELEMENT", [[2], [0]], [[8], [9]], {"axis": 1}, [[1, 2, 8], [9, 5, 6]]),
        ("ELEMENT", [[-1], [-3]], [[8], [9]], {"axis": 1}, [[1, 2, 8], [9, 5, 6]]),
        ("ND", [[1]], [[7, 8, 9]], {}, [[1, 2, 3], [7, 8, 9]]),
        ("ND", [[-1, -1]], [9], {}, [[1, 2, 3], [4, 5, 9]]),
    ],
)
def test_scatter(net, mode, indices, updates, attributes, expected):
    net.gives((scatter(net, mode, indices, updates, **attributes), expected))


@pytest.mark.parametrize(
    ("indices", "message"), [([[0, 1], [0, -2]], "more than once"), ([[0, 1], [2, 0]], "out of range")]
)
def test_an_undefined_scatter_is_refused(net, indices, message):
    net.refuses(scatter(net, "ND", indices, [9, 9]), message)


def test_one_hot(net):
    values, depth = net.constant([0.0, 5.0]), net.constant(3)
    net.gives(
        (
            net.add("one_hot", net.input([2, -3, 7]), values, depth, -1),
            np.float32([[0, 0, 5], [5, 0, 0], [0, 0, 0]]),
        ),
        (net.add("one_hot", net.input([2, 0]), values, depth, 0), np.float32([[0, 5], [0, 0], [5, 0]])),
    )


def test_non_zero(net):
    # TensorRT-RTX builds no engine with this layer; standard TensorRT does.
    y = net.add("non_zero", net.input([[0, 3], [4, 5]]))
    net.definition.mark_output(y)
    assert evaluate(net.definition, [net.feed])[0][y.name].tolist() == [[0, 1, 1], [1, 0, 1]]
