"""The first line of a failure on `onnx-trt` names the step that broke."""

import contextlib

import pytest

from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.workers.runner import TARGET_SERVICE
from opspec.workers.service import Launch
from opspec.workers.worker import Worker


@pytest.fixture(scope="module")
def service():
    launch = Launch(TARGET_SERVICE, variant=Variant.parse("onnx-trt"), flags={})
    with contextlib.closing(Worker(launch, None)) as worker:
        yield worker.service


def stack(*functions):
    return "\n".join(f'  File "any.py", line 1 in {name}' for name in functions)


@pytest.mark.parametrize(
    ("log", "stage", "first_line"),
    [
        (
            "[ERROR][Paddle2ONNX] NHWC is not supported.",
            Stage.DECLINED,
            "paddle2onnx declines: NHWC is not supported.",
        ),
        (stack("export", "_export", "run"), Stage.CRASH, "killed by SIGABRT in paddle2onnx"),
        (stack("infer_shapes", "_in_float16", "run"), Stage.CRASH, "killed by SIGABRT in the float16 tool"),
        (stack("build_for", "build", "run"), Stage.CRASH, "killed by SIGABRT in TensorRT's builder"),
        ("", Stage.CRASH, "killed by SIGABRT"),
    ],
)
def test_a_death_names_its_step(service, log, stage, first_line):
    with pytest.raises(Failure) as caught:
        service.died("killed by SIGABRT", log)
    assert (caught.value.stage, caught.value.message.splitlines()[0]) == (stage, first_line)


def test_both_precisions_run_in_one_pack_and_a_wrong_result_is_the_converters(project):
    """paddle2onnx gives a 0-D result the shape [1]. Paddle's own save is right, though it is in float32."""
    project.spec("inputs: {x: {dtype: float32, shape: [[], [3]]}}\nattrs: {scale: 2.0}", "scale")
    project.generate()
    found = {
        (record["case"]["precision"], record["stage"])
        for record in project.pytest("--target=onnx-trt").records
    }
    assert found == {(precision, stage) for precision in ("fp32", "fp16") for stage in ("agreed", "mismatch")}
