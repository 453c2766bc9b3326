from math import inf, log, nan

import numpy as np
import pytest

from opspec.tensorrt import trt

ROWS = [[1.0, 2.0, 3.0], [4.0, 5.0, 9.0]]
EMPTY = np.zeros((2, 0), "f4")


@pytest.mark.parametrize(
    ("op", "x", "axes", "keep", "expected"),
    [
        ("SUM", ROWS, 0b01, False, [5.0, 7.0, 12.0]),
        ("PROD", ROWS, 0b10, True, [[6.0], [180.0]]),
        ("MAX", ROWS, 0b11, False, 9.0),
        ("MIN", ROWS, 0b11, True, [[1.0]]),
        ("AVG", ROWS, 0b10, False, [2.0, 6.0]),
        ("AVG", [[3, 4], [-3, -4]], 0b10, False, [3, -3]),
        ("SUM", np.int64([2**53, 1]), 1, False, np.int64(2**53 + 1)),
        ("MAX", [1.0, nan, 2.0], 1, False, nan),
        ("SUM", EMPTY, 0b10, False, [0.0, 0.0]),
        ("PROD", EMPTY, 0b10, False, [1.0, 1.0]),
        ("MAX", EMPTY, 0b10, False, [-inf, -inf]),
        ("MIN", EMPTY, 0b10, False, [inf, inf]),
        ("AVG", EMPTY, 0b10, False, [nan, nan]),
        ("MAX", EMPTY.astype("i4"), 0b10, False, [-(2**31)] * 2),
        ("AVG", EMPTY.astype("i4"), 0b10, False, [0, 0]),
        ("SUM", EMPTY, 0b01, False, np.float32([])),
        # An fp16 sum would stop growing at 2048, and overflow before the mean's division.
        ("SUM", np.float16([2048] + [1] * 8), 1, False, np.float16(2056)),
        ("AVG", np.float16([60000, 60000]), 1, False, np.float16(60000)),
    ],
)
def test_reduce(net, op, x, axes, keep, expected):
    net.gives((net.add("reduce", net.input(x), getattr(trt.ReduceOperation, op), axes, keep), expected))


def test_cumulative(net):
    x, axis = net.input([[1, 2, 3]]), net.constant(1)
    table = {
        (False, False): [1, 3, 6],
        (True, False): [0, 1, 3],
        (False, True): [6, 5, 3],
        (True, True): [5, 3, 0],
    }
    net.gives(
        *(
            (net.add("cumulative", x, axis, trt.CumulativeOperation.SUM, *flags), [sums])
            for flags, sums in table.items()
        )
    )


@pytest.mark.parametrize(
    ("op", "x", "values", "indices"),
    [
        ("MAX", [1.0, 3.0, 2.0, 3.0, 2.0], [3.0, 3.0, 2.0], [1, 3, 2]),
        ("MIN", [2.0, 1.0, 2.0, 1.0, 3.0], [1.0, 1.0, 2.0], [1, 3, 0]),
        ("MAX", [1.0, 3.0, 3.0], [3.0], [1]),
        ("MAX", [-(2**31), 5, 0], [5, 0, -(2**31)], [1, 2, 0]),
    ],
)
def test_top_k_puts_the_first_of_a_tie_first(net, op, x, values, indices):
    layer = net.layer("topk", net.input([x]), getattr(trt.TopKOperation, op), len(values), 0b10)
    net.gives((layer.get_output(0), [values]), (layer.get_output(1), [indices]))


def test_a_k_beyond_the_axis_is_refused(net):
    y = net.add("topk", net.input(ROWS, [2, -1]), trt.TopKOperation.MAX, 3, 0b10)
    net.refuses(y, "k is 3, for an axis of 2", feed={"x0": [[1.0, 2.0], [3.0, 4.0]]})


def test_softmax_does_not_overflow(net):
    y = net.add("softmax", net.input([[0.0, log(3)], [1000.0, 1000.0]]), axes=0b10)
    net.gives((y, [[0.25, 0.75], [0.5, 0.5]]))


def test_layer_normalization(net):
    scale, bias = net.constant([[2.0, 4.0]]), net.constant([[0.0, 1.0]])
    y = net.add("normalization_v2", net.input([[1.0, 7.0]]), scale, bias, 0b10, epsilon=16)
    net.gives((y, [[-1.2, 3.4]]))


@pytest.mark.parametrize(
    ("kind", "scales"), [("normalization", [1, 10]), ("normalization_v2", [1, 1, 10, 10])]
)
def test_group_normalization(net, kind, scales):
    x, scale = (np.float32(values).reshape(1, -1, 1) for values in ([1, 7, 6, 0], scales))
    y = net.add(
        kind, net.input(x), net.constant(scale), net.constant(0 * scale), 0b100, epsilon=16, num_groups=2
    )
    net.gives((y, [[[-0.6], [0.6], [6.0], [-6.0]]]))


def test_matrix_multiply(net):
    a, vector = net.input(ROWS), net.input([1.0, 0.0, -1.0])
    plain, transposed = trt.MatrixOperation.NONE, trt.MatrixOperation.TRANSPOSE
    net.gives(
        (net.add("matrix_multiply", a, plain, a, transposed), [[14.0, 41.0], [41.0, 122.0]]),
        (net.add("matrix_multiply", a, plain, vector, trt.MatrixOperation.VECTOR), [-2.0, -5.0]),
        (net.add("einsum", [a, vector], "ij,j->i"), [-2.0, -5.0]),
    )


def test_an_fp16_product_accumulates_in_fp32(net):
    a, b = net.input(np.float16([[2048] + [1] * 8])), net.input(np.ones((9, 1), "f2"))
    plain = trt.MatrixOperation.NONE
    net.gives((net.add("matrix_multiply", a, plain, b, plain), np.float16([[2056]])))


def test_matrices_that_do_not_fit_are_refused(net):
    a, b, plain = net.input([[1.0]], [1, -1]), net.input([[1.0]], [-1, 1]), trt.MatrixOperation.NONE
    net.refuses(
        net.add("matrix_multiply", a, plain, b, plain), "cannot be multiplied", feed={"x0": [[1.0, 2.0]]}
    )


def test_local_response_normalization(net):
    # The sums of squares over each window of channels are 5, 14 and 13.
    x = net.input(np.float32([1, 2, 3]).reshape(1, 3, 1, 1))
    net.gives((net.add("lrn", x, 3, 3.0, 1.0, 1.0), np.float32([1 / 6, 2 / 15, 3 / 14]).reshape(1, 3, 1, 1)))
