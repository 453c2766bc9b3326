"""The bundled converters, on the inputs that other converters are known to get wrong."""

import numpy as np
import pytest

from opspec.core.case import Attr
from opspec.core.outcome import Stage

F = "paddle.nn.functional"


def ints(*values):
    return np.array(values, "int32")


def floats(*values):
    return np.array(values, "float32")


@pytest.fixture(scope="module")
def bench(start_bench):
    return start_bench("tensorrt")


@pytest.mark.parametrize(
    ("call", "pir", "arguments", "expected"),
    [
        ("paddle.scale", "scale", {"x": floats(1.5, -2), "scale": 1.0, "bias": 0.0}, [[1.5, -2]]),
        ("paddle.scale", "scale", {"x": ints(-7, 10), "scale": 2.7}, [[-14, 20]]),
        ("paddle.scale", "scale", {"x": ints(3, -3), "scale": 1.5, "bias": 0.5}, [[3, -3]]),
        ("paddle.scale", "scale", {"x": np.array(2, "float32"), "scale": 3.0}, [6]),
        ("paddle.remainder", "remainder", {"x": ints(-7), "y": ints(3)}, [[2]]),
        (
            f"{F}.embedding",
            "embedding",
            {"x": ints(0, 1), "weight": floats([4], [5]), "padding_idx": 1},
            [[[4], [0]]],
        ),
        (f"{F}.log_sigmoid", "logsigmoid", {"x": floats(-120, -20)}, [[-120, -20]]),
        ("paddle.unbind", "unbind", {"input": floats(1, 2)}, [1, 2]),
        (
            "paddle.split",
            "split",
            {"x": (ints(1, 2), ints(1, 2, 3, 4)), "num_or_sections": [1, -1]},
            [[1], [2, 3, 4]],
        ),
        (
            "paddle.split",
            "split",
            {"x": ints([1, 2], [3, 4]), "num_or_sections": [1, 1], "axis": Attr(1, "constant", "int32")},
            [[[1], [3]], [[2], [4]]],
        ),
    ],
)
def test_they_give_paddles_value(bench, program, call, pir, arguments, expected):
    made = program(call, pir, **arguments)
    bench.assert_agrees(made)
    assert [output.tolist() for output in bench.outputs(made)[-1]] == expected


def test_a_fed_axis_is_declined(bench, program):
    made = program(
        "paddle.split", "split", x=ints([1, 2], [3, 4]), num_or_sections=[1, 1], axis=Attr(1, "feed", "int32")
    )
    assert bench.failure(made).stage is Stage.DECLINED
