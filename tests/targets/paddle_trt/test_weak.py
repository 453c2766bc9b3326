import numpy as np
import pytest

from opspec.core.case import Attr
from opspec.core.outcome import Stage

X = np.array([[-2.5, 1.25, 3.75], [0.5, -1.5, 2.0]], np.float32)


def test_an_output_type_reaches_a_tensor_that_was_taken_before(bench, program):
    bench.assert_agrees(program("paddle.cast", "cast", x=X, dtype="int32"))


def test_a_dtype_can_be_set_on_the_way(bench, program):
    bench.assert_agrees(program("paddle.trunc", "trunc", input=X))


def test_shapes_are_int32_and_old_names_work(bench, program):
    bench.assert_agrees(program("paddle.tile", "tile", x=(X, X[:1]), repeat_times=[2, 3]))


def test_a_fill_has_the_dtype_of_its_start(bench, program):
    start, end, step = (Attr(value, "feed", "int32") for value in (2, 6, 1))
    bench.assert_agrees(program("paddle.arange", "arange", start=start, end=end, step=step, dtype="int32"))


def test_precision_hints_and_names_are_accepted(bench, program):
    bench.assert_agrees(program("paddle.add", "add", x=X, y=X))


def test_floats_of_two_widths_mix(bench, program):
    bench.assert_agrees(program("paddle.abs", "abs", x=X))


def test_an_integer_beside_a_float_is_the_converters_fault(bench, program):
    failure = bench.failure(program("paddle.scale", "scale", x=np.array([1, 2], np.int32), scale=2.0))
    assert failure.stage == Stage.BUILD_ERROR
    assert "Int32 and Float" in failure.message


@pytest.mark.parametrize(
    ("op", "stage", "words"),
    [
        ("sin", Stage.DECLINED, "TensorRT-RTX has no plugins"),
        ("cos", Stage.DECLINED, "NonZero"),
        ("tan", Stage.OPSPEC_FAULT, "add_fully_connected"),
        ("sinh", Stage.OPSPEC_FAULT, "not imitated"),
        ("cosh", Stage.CONVERT_ERROR, "add_unery"),
    ],
)
def test_who_is_blamed(bench, program, op, stage, words):
    failure = bench.failure(program(f"paddle.{op}", op, x=X))
    assert failure.stage == stage
    assert words in failure.message


@pytest.mark.parametrize(
    ("op", "words"),
    [("tile", "Int64 and Int32"), ("tan", "add_fully_connected"), ("log", "10.5.0 has no add_squeeze")],
)
def test_what_tensorrt_10_refuses(bench_10, program, op, words):
    arguments = {"repeat_times": [2, 3]} if op == "tile" else {}
    failure = bench_10.failure(program(f"paddle.{op}", op, x=X, **arguments))
    assert failure.stage in (Stage.CONVERT_ERROR, Stage.BUILD_ERROR) and words in failure.message


def test_only_tensorrt_10_takes_int64_weights(bench, bench_10, program):
    root = program("paddle.sqrt", "sqrt", x=abs(X[0]))
    bench_10.assert_agrees(root)
    assert "cannot convert NumPy's int64" in bench.failure(root).message
