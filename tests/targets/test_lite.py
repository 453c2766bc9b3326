import numpy as np
import pytest

from opspec.core.case import Attr
from opspec.core.outcome import Failure, Stage

MATRIX = np.float32([[1, 2], [3, 4]])
SCALAR = np.array(5, "int32")


@pytest.fixture(scope="module")
def lite(start_bench, lite_python):
    return start_bench("lite", lite_python)


def lists(outputs):
    return [output.tolist() for output in outputs]


def test_agrees_alone_and_in_a_pack(lite, sound_pack):
    lite.assert_agrees(*sound_pack)
    lite.assert_agrees(sound_pack[-1])


def test_finds_the_shape_that_split_caches(lite, program):
    x = (np.float32([1, 2]), np.float32([1, 2, 3, 4]))
    split = program("paddle.split", "split", x=x, num_or_sections=[1, -1])
    assert [lists(point) for point in lite.expected(split)] == [[[1], [2]], [[1], [2, 3, 4]]]
    assert [lists(point) for point in lite.outputs(split)] == [[[1], [2]], [[1], [2]]]


def test_finds_that_split_ignores_a_tensor_axis(lite, program):
    split = program("paddle.split", "split", x=MATRIX, num_or_sections=[1, 1], axis=Attr(1, "feed", "int32"))
    assert lists(lite.expected(split)[0]) == [[[1], [3]], [[2], [4]]]
    assert [output.ravel().tolist() for output in lite.outputs(split)[0]] == [[1, 2], [3, 4]]


@pytest.mark.parametrize("shape", [[2, 3], Attr([2, 3], "feed", "int32")])
def test_runs_a_random_op(lite, program, shape):
    [[output]] = lite.outputs(program("paddle.tensor.random.gaussian", "gaussian", shape=shape))
    assert (output.dtype, output.shape) == (np.float32, (2, 3))


@pytest.mark.parametrize(
    ("call", "pir", "arguments", "words"),
    [
        ("paddle.empty", "empty", {"shape": [2]}, "no Op found for empty"),
        ("paddle.transpose", "transpose", {"x": MATRIX > 2, "perm": [1, 0]}, "Can't find a 'calib' kernel"),
        ("paddle.cast", "cast", {"x": np.int64([1]), "dtype": "bool"}, "has not been implemented"),
        ("paddle.cast", "cast", {"x": np.float16([1]), "dtype": "float32"}, "incompatible array data type"),
        ("paddle._C_ops.tanh(x)", "tanh", {"x": MATRIX}, "cannot write this call as a legacy program"),
    ],
)
def test_what_is_lacking_is_a_decline(lite, program, call, pir, arguments, words):
    failure = lite.failure(program(call, pir, **arguments))
    assert failure.stage is Stage.DECLINED
    assert words in failure.message


@pytest.mark.parametrize(
    ("call", "pir", "arguments", "start"),
    [
        ("full", "full", {"shape": [], "fill_value": 1.0}, "killed by SIGABRT\nno valid out_shape"),
        ("tensor.random.gaussian", "gaussian", {"shape": []}, "killed by SIGABRT\nCheck failed"),
        ("bitwise_and", "bitwise_and", {"x": SCALAR, "y": SCALAR}, "killed by SIGSEGV"),
    ],
)
def test_any_other_signal_is_a_crash(lite, program, call, pir, arguments, start):
    failure = lite.failure(program(f"paddle.{call}", pir, **arguments))
    assert failure.stage is Stage.CRASH
    assert failure.message.startswith(start)


@pytest.mark.parametrize(
    ("call", "pir", "words"),
    [
        ("nn.functional.swish", "swish", "No attributes called beta"),
        ("nn.functional.relu6", "relu6", "No attributes called threshold"),
        ("flatten", "flatten", "killed by SIGSEGV"),
    ],
)
def test_it_dies_without_what_the_default_save_leaves_out(lite, program, call, pir, words):
    made = program(f"paddle.{call}", pir, x=MATRIX)
    failure = lite.failure(made)
    assert failure.stage is Stage.CRASH and words in failure.message
    # Paddle runs the same files, so the fault is Lite's.
    [[[saved]]] = lite.worker.service.run_saved([made])
    np.testing.assert_allclose(saved, lite.expected(made)[0][0], 1e-6)


def test_an_output_that_no_kernel_wrote_is_a_crash(lite):
    log = "[F  1/ 2  3: 4: 5.  6 tensor_py.h:67 TensorDTypeToPyDTypeStr] Error: Unsupported tensor data type!"
    with pytest.raises(Failure) as caught:
        lite.worker.service.died("killed by SIGABRT", log)
    assert caught.value.stage is Stage.CRASH
    assert caught.value.message.endswith("type! (tensor_py.h:67 TensorDTypeToPyDTypeStr)")


def test_the_baseline_shows_where_the_legacy_program_is_not_the_reference(lite, program):
    cumsum = program("paddle.cumsum", "cumsum", x=np.int32([1, 2]), axis=0)
    [[[baseline]]] = lite.worker.service.run_on_paddle([cumsum])
    assert (baseline.dtype, baseline.tolist()) == (np.int32, [1, 3])
    assert lite.expected(cumsum)[0][0].dtype == np.int64


def test_says_what_it_is_and_what_it_is_given(lite, program):
    assert lite.worker.service.about().versions == {"paddlelite": "2.13rc0", "paddlepaddle": "3.1.1"}
    assert "tanh(inputs=" in lite.worker.service.describe(program("paddle.tanh", "tanh", x=MATRIX))
