import numpy as np
import pytest

from opspec.core.case import Attr
from opspec.core.outcome import Failure, Stage

MATRIX = np.float32([[1, 2], [3, 4]])
FED_AXIS = Attr(1, "feed", "int32")


@pytest.fixture(scope="module")
def onnx(start_bench):
    return start_bench("onnx")


def test_agrees_alone_and_in_a_pack(onnx, sound_pack):
    onnx.assert_agrees(*sound_pack)
    onnx.assert_agrees(sound_pack[-1])


@pytest.mark.parametrize(
    ("call", "pir", "arguments", "paddle_gives", "onnx_gives"),
    [
        ("scale", "scale", {"x": np.array(3, "float32"), "scale": 2.0}, 6, [6]),
        ("scale", "scale", {"x": np.int32([3, -3]), "scale": 1.5, "bias": 0.5}, [3, -3], [5, -4]),
        ("nn.functional.log_sigmoid", "logsigmoid", {"x": np.float32([-20])}, [-20], [-np.inf]),
    ],
)
def test_finds_known_wrong_results(onnx, program, call, pir, arguments, paddle_gives, onnx_gives):
    made = program(f"paddle.{call}", pir, **arguments)
    assert onnx.expected(made)[0][0].tolist() == paddle_gives
    assert onnx.outputs(made)[0][0].tolist() == onnx_gives


@pytest.mark.parametrize(
    ("pir", "arguments", "words"),
    [
        ("split", {"num_or_sections": [1, 1], "axis": FED_AXIS}, "not a constant tensor"),
        ("lgamma", {}, "unsupported operators"),
    ],
)
def test_an_abort_that_says_unsupported_is_a_decline(onnx, program, pir, arguments, words):
    failure = onnx.failure(program(f"paddle.{pir}", pir, x=MATRIX, **arguments))
    assert failure.stage is Stage.DECLINED
    assert words in failure.message


def test_a_decline_gives_the_reason(onnx, program):
    failure = onnx.failure(program("paddle.nn.functional.softplus", "softplus", x=MATRIX, beta=2.0))
    assert failure.stage is Stage.DECLINED
    assert "[OP: pd_op.softplus] Only support" in failure.message


@pytest.mark.parametrize(
    ("how", "log"),
    [
        ("killed by SIGABRT", "[ERROR][Paddle2ONNX] Cannot found attribute axis in op"),
        ("killed by SIGABRT", "[ERROR][Paddle2ONNX] NHWC is not supported.\n[ERROR][Paddle2ONNX] Bad name."),
        ("killed by SIGABRT", "free(): invalid pointer"),
        ("killed by SIGSEGV", "[ERROR][Paddle2ONNX] NHWC is not supported."),
    ],
)
def test_any_other_death_is_a_crash(onnx, how, log):
    with pytest.raises(Failure) as caught:
        onnx.worker.service.died(how, log)
    assert (caught.value.stage, caught.value.message) == (Stage.CRASH, f"{how}\n{log}")


def test_an_exception_is_a_convert_error(onnx, program):
    arguments = {"x": MATRIX[None, None], "scale_factor": 2.0, "mode": "bilinear"}
    failure = onnx.failure(program("paddle.nn.functional.interpolate", "bilinear_interp", **arguments))
    assert failure.stage is Stage.CONVERT_ERROR
    assert "FloatAttribute" in failure.message


def test_an_invalid_model_is_a_build_error(onnx, program):
    failure = onnx.failure(program("paddle.argsort", "argsort", x=np.array(1, "float32")))
    assert failure.stage is Stage.BUILD_ERROR
    assert "TopK" in failure.message


def test_says_what_it_is_and_what_it_made(onnx, program):
    assert set(onnx.worker.service.about().versions) == {"paddle2onnx", "onnxruntime", "paddlepaddle"}
    assert "Tanh" in onnx.worker.service.describe(program("paddle.tanh", "tanh", x=MATRIX))


def test_the_opset_is_an_option(start_bench, program):
    norm = program("paddle.nn.functional.layer_norm", "layer_norm", x=MATRIX, normalized_shape=[2])
    old, new = start_bench("onnx:opset=11"), start_bench("onnx")
    old.assert_agrees(norm)
    # ONNX has had this op since opset 17.
    assert "LayerNormalization" not in old.worker.service.describe(norm)
    assert "LayerNormalization" in new.worker.service.describe(norm)


def test_a_release_that_cannot_read_the_programs_is_refused_once(project, monkeypatch):
    project.write("old/paddle2onnx-1.3.1.dist-info/METADATA", "Name: paddle2onnx\nVersion: 1.3.1\n")
    monkeypatch.setenv("PYTHONPATH", str(project.root / "old"))
    project.spec("extends: unary")
    project.generate()
    ran = project.pytest("--target=onnx")
    assert (
        "1 failed" in ran.out and "has paddle2onnx 1.3.1" in ran.out and "install paddle2onnx>=2" in ran.out
    )
