import numpy as np
import pytest

from opspec.tensorrt import trt

ROWS = [[1, 2, 3], [4, 5, 6]]


def test_shuffle_transposes_then_reshapes_then_transposes(net):
    x = net.input(ROWS)
    net.gives(
        (net.add("shuffle", x, first_transpose=(1, 0), reshape_dims=(-1,)), [1, 4, 2, 5, 3, 6]),
        (net.add("shuffle", x, reshape_dims=(3, 2), second_transpose=(1, 0)), [[1, 3, 5], [2, 4, 6]]),
        (net.add("shuffle", x, reshape_dims=(0, 1, -1)), [[[1, 2, 3]], [[4, 5, 6]]]),
        (net.add("shuffle", x, inputs={1: net.input([3, 2])}), [[1, 2], [3, 4], [5, 6]]),
        (net.add("shuffle", x), ROWS),
    )


def test_shuffle_of_0d_and_zero_size(net):
    empty = net.input(np.zeros((2, 0), "f4"))
    net.gives(
        (net.add("shuffle", net.input([7.0]), reshape_dims=()), 7.0),
        (net.add("shuffle", net.input(8.0), reshape_dims=(1, 1)), [[8.0]]),
        (net.add("shuffle", empty, zero_is_placeholder=False, reshape_dims=(0, 5)), np.zeros((0, 5), "f4")),
    )


def test_a_reshape_to_another_volume_is_refused(net):
    y = net.add("shuffle", net.input([1, 2, 3, 4], [-1]), reshape_dims=(2, -1))
    net.refuses(y, r"\[3\] cannot be reshaped", feed={"x0": [1, 2, 3]})


def test_squeeze_unsqueeze_and_concatenation(net):
    x, column = net.input(ROWS), net.input([[7], [8]])
    net.gives(
        (net.add("squeeze", column, net.constant([-1])), [7, 8]),
        (net.add("unsqueeze", x, net.constant([0, 2])), [[[[1, 2, 3]], [[4, 5, 6]]]]),
        (net.add("concatenation", [x, column], axis=1), [[1, 2, 3, 7], [4, 5, 6, 8]]),
        (net.add("concatenation", [x, net.input(np.zeros((0, 3), "i4"))], axis=0), ROWS),
    )


def test_squeezing_a_longer_axis_is_refused(net):
    y = net.add("squeeze", net.input([[1]], [-1, 1]), net.constant([0]))
    net.refuses(y, "are not all 1", feed={"x0": [[1], [2]]})


def test_concatenating_unequal_rows_is_refused(net):
    y = net.add("concatenation", [net.input([[1]], [1, -1]), net.input([[2]], [1, -1])], axis=0)
    net.refuses(y, "differ off axis 0", feed={"x1": [[1, 2]]})


@pytest.mark.parametrize(
    ("mode", "start", "size", "stride", "expected"),
    [
        ("STRICT_BOUNDS", 0, 2, 2, [1, 3]),
        ("STRICT_BOUNDS", 2, 3, -1, [3, 2, 1]),
        ("STRICT_BOUNDS", 1, 3, 0, [2, 2, 2]),
        ("STRICT_BOUNDS", 3, 0, 1, np.int32([])),
        ("WRAP", 2, 5, 1, [3, 1, 2, 3, 1]),
        ("CLAMP", -2, 7, 1, [1, 1, 1, 2, 3, 3, 3]),
        ("REFLECT", -2, 7, 1, [3, 2, 1, 2, 3, 2, 1]),
        ("FILL", -2, 7, 1, [0, 0, 1, 2, 3, 0, 0]),
    ],
)
def test_slice(net, mode, start, size, stride, expected):
    y = net.add("slice", net.input([1, 2, 3]), [start], [size], [stride], mode=getattr(trt.SampleMode, mode))
    net.gives((y, expected))


def test_slice_with_fed_bounds_a_fill_value_and_axes(net):
    inputs = {1: net.input([2]), 2: net.input([2]), 4: net.constant(9)}
    y = net.add("slice", net.input(ROWS), [0], [0], [1], mode=trt.SampleMode.FILL, axes=[1], inputs=inputs)
    net.gives((y, [[3, 9], [6, 9]]))


@pytest.mark.parametrize(
    ("feed", "message"),
    [({"x1": [2]}, "indices 2 to 3"), ({"x1": [-1]}, "indices -1 to 0"), ({"x2": [-1]}, "negative size")],
)
def test_a_slice_out_of_bounds_is_refused(net, feed, message):
    y = net.add("slice", net.input([1, 2, 3]), [0], [0], [1], inputs={1: net.input([0]), 2: net.input([2])})
    net.refuses(y, message, feed=feed)


def test_padding_adds_zeros_and_trims(net):
    y = net.add("padding_nd", net.input(np.float32([[ROWS]])), (1, -1), (0, 1))
    net.gives((y, np.float32([[[[0, 0, 0], [2, 3, 0], [5, 6, 0]]]])))


def test_reverse_sequence(net):
    y = net.add(
        "reverse_sequence", net.input(np.float32(ROWS)), net.input([2, 3]), batch_axis=0, sequence_axis=1
    )
    net.gives((y, np.float32([[2, 1, 3], [6, 5, 4]])))
