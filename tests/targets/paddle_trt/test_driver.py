import numpy as np
import pytest

from opspec.core.case import Attr
from opspec.core.outcome import Stage

X = np.array([[-2.5, 1.25, 3.75], [0.5, -1.5, 2.0]], np.float32)


def test_a_pack_gives_each_program_its_own_outputs(bench, program):
    wide, scalar = X.astype(np.int64), np.array(1.5, np.float32)
    bench.assert_agrees(
        program("paddle.add", "add", x=(X, X[:1]), y=(X * 2, X[:1])),
        program("paddle.add", "add", ["y"], x=wide, y=wide),
        program("paddle.add", "add", x=scalar, y=scalar),
        program("paddle.add", "add", ["y"], x=scalar, y=scalar),
    )


def test_int64_is_carried_in_32_bits(bench, program):
    x = np.array([2**32 + 5], np.int64)
    [[got]] = bench.outputs(program("paddle.add", "add", x=x, y=np.ones_like(x)))
    assert (got.dtype, got.tolist()) == (np.int64, [6])


def test_no_other_dtype_is_mended(bench, program):
    [[got]] = bench.outputs(program("paddle.full", "full", shape=[2], fill_value=3, dtype="int64"))
    assert got.dtype == np.float32


def test_only_trailing_ones_are_trimmed(bench, program):
    bench.assert_agrees(
        program("paddle.sum", "sum", x=X, axis=[1]),
        program("paddle.sum", "sum", x=X, axis=[1], keepdim=True),
        program("paddle.sum", "sum", x=X),
    )
    [[got]] = bench.outputs(program("paddle.sum", "sum", x=X, axis=[0]))
    assert got.shape == (1, 3)


def test_parameters_are_weights_where_the_checkout_says_so(bench, program):
    image, call = X.reshape(1, 1, 2, 3), "paddle.nn.functional.conv2d"
    bench.assert_agrees(program(call, "conv2d", ["weight"], x=image, weight=image[..., :2]))
    assert bench.failure(program(call, "conv2d", x=image, weight=image)).stage == Stage.CONVERT_ERROR
    bench.assert_agrees(program("paddle.concat", "concat", x=[X[0], X[1]]))


def test_constants_go_to_the_checkouts_converters(bench, program):
    # Its `full` makes float32 whatever is asked for, which folding would hide.
    x = np.array([1, 2], np.int32)
    failure = bench.failure(program("paddle.scale", "scale", x=x, scale=Attr(2, "constant", "int32")))
    assert failure.stage == Stage.BUILD_ERROR


@pytest.mark.parametrize(
    ("x", "stage", "words"),
    [(X.astype(np.float64), Stage.CONVERT_ERROR, "FLOAT64"), (X[:0], Stage.DECLINED, "no elements")],
)
def test_inputs_that_paddle_refuses(bench, program, x, stage, words):
    failure = bench.failure(program("paddle.add", "add", x=x, y=x))
    assert failure.stage == stage
    assert words in failure.message


def test_an_operand_is_an_attribute_only_where_the_checkout_has_one(bench, program):
    bench.assert_agrees(program("paddle.mean", "mean", x=X, axis=[1]))
    fed = program("paddle.mean", "mean", x=X, axis=Attr([1], "feed", "int32"))
    assert bench.failure(fed).stage == Stage.DECLINED
    assert "KeyError" in bench.failure(program("paddle.max", "max", x=X, axis=[1])).message


def test_another_op_of_the_call_stays_in_paddle_if_it_has_no_converter(bench, program):
    """The call reshapes the bias and adds it, and this tree cannot reshape."""
    image = X.reshape(1, 1, 2, 3)
    arguments = {"x": image, "weight": image[..., :2], "bias": X[0, :1]}
    biased = program("paddle.nn.functional.conv2d", "conv2d", ["weight"], **arguments)
    bench.assert_agrees(biased)
    assert "Shuffle" not in bench.worker.service.describe(biased)


def test_the_op_under_test_never_stays_in_paddle(bench, program):
    failure = bench.failure(program("paddle.floor", "floor", x=X))
    assert failure.stage == Stage.DECLINED and "no converter" in failure.message


def test_int64_stays_whole_on_tensorrt_10(bench_10, program):
    x = np.array([2**32 + 5], np.int64)
    bench_10.assert_agrees(program("paddle.add", "add", ["y"], x=x, y=x))


def test_fp16_rounds_each_layer_that_the_converter_does_not_keep_in_float32(bench_on, root, program):
    bench, x = bench_on(root, "paddle-trt:fp16=on"), np.array([2048, 60000], np.float32)
    [[rounded]] = bench.outputs(program("paddle.subtract", "subtract", x=x, y=np.float32([-1, -60000])))
    assert (rounded.dtype, rounded.tolist()) == (np.float32, [2048, np.inf])
    [[kept]] = bench.outputs(program("paddle.add", "add", x=x, y=np.float32([1, 60000])))
    assert kept.tolist() == [2049, 120000]


def test_only_a_built_tree_has_a_release(bench, bench_on, checkout):
    built = bench_on(checkout({"version/__init__.py": "full_version     = '3.3.1'\r\n"}))
    assert built.worker.service.about().versions["paddle-trt"] == "3.3.1"
    assert bench.worker.service.about().versions["paddle-trt"] == "0.0.0"


def test_a_failed_conversion_is_described_as_far_as_it_got(bench, program):
    assert "= input" in bench.worker.service.describe(program("paddle.cosh", "cosh", x=X))
