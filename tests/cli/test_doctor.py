"""`opspec doctor`, and what keeps a target from running."""

import contextlib
import sys
from types import SimpleNamespace

import pytest

from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.targets import About
from opspec.workers import worker
from opspec.workers.readiness import ready
from opspec.workers.runner import REFERENCE, TARGET_SERVICE
from opspec.workers.service import Launch

OTHERS = """
    from opspec.targets import TargetInfo

    ABSENT = TargetInfo(implementation="others.absent:Absent", needs=["nil"], install="pip install nil")
    DYING = TargetInfo(implementation="others.dying:Dying")
"""


def test_each_target_is_examined_whatever_is_wrong_with_the_others(project, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(project.root / "site"))
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    project.write("site/others/__init__.py", OTHERS)
    project.write("site/others/dying.py", "import os; os.abort()")
    project.write("site/others-1.dist-info/METADATA", "Name: others\nVersion: 1\n")
    points = "[opspec.targets]\nabsent = others:ABSENT\ndying = others:DYING\nlost = others:LOST\n"
    project.write("site/others-1.dist-info/entry_points.txt", points)
    ran = project.opspec(
        "doctor", *(f"--python={name}=/no/python" for name in ("paddle-trt", "onnx", "lite"))
    )
    sections = dict(section.split(": ", 1) for section in ran.out.split("\n\n")[1:])
    expected = {
        "Paddle, the reference": ["can run", "paddlepaddle 3."],
        "tensorrt": ["can run", "tensorrt-rtx 1.", "CPU evaluator", "No GPU is used, because"],
        "onnx": ["cannot run", "cannot start the interpreter /no/python"],
        "absent": ["cannot run", "pip install nil"],
        "dying": ["cannot run", "SIGABRT"],
        "lost": ["cannot run", "uninstall it"],
    }
    for name, parts in expected.items():
        assert all(part in sections[name] for part in parts), sections[name]
    assert (ran.status, ran.err) == (0, "")


def test_it_notices_that_the_gpu_wheel_has_been_written_over(project, opspec, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(project.root / "site"))
    others = [f"--python={name}=/no/python" for name in ("tensorrt", "paddle-trt", "onnx", "lite")]
    assert "written over" not in opspec("doctor", *others).out
    project.write(
        "site/paddlepaddle_gpu-3.3.1.dist-info/METADATA", "Name: paddlepaddle-gpu\nVersion: 3.3.1\n"
    )
    assert "the CPU wheel has been written over it" in opspec("doctor", *others).out


def test_it_fails_if_nothing_can_run(opspec, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/no/python")
    ran = opspec("doctor")
    assert ran.status == 1 and ": can run" not in ran.out


def test_a_target_that_hangs_while_it_loads_is_given_up(project, monkeypatch):
    monkeypatch.setattr(worker, "_LOAD_SECONDS", 0)
    python = project.write("python", "#!/bin/sh\nexec sleep 600\n")
    python.chmod(0o755)
    hanging = worker.Worker(REFERENCE, str(python))
    with contextlib.closing(hanging), pytest.raises(OpspecError, match="did not load"):
        hanging.service.about()


def test_paddle_2_is_refused(project, monkeypatch):
    project.write("old/paddle.py", "__version__ = '2.6.2'")
    monkeypatch.setenv("PYTHONPATH", str(project.root / "old"))
    old = worker.Worker(Launch(TARGET_SERVICE, variant=Variant.parse("tensorrt")))
    with contextlib.closing(old), pytest.raises(OpspecError, match=r"has Paddle 2\.6\.2: pip install"):
        old.service.about()


@pytest.mark.parametrize(
    ("relu", "add", "is_refused"),
    [
        (Stage.CRASH, Stage.CONVERT_ERROR, True),
        (Stage.CRASH, None, False),
        (Stage.DECLINED, Stage.DECLINED, False),
        (Stage.TIMEOUT, Stage.TIMEOUT, False),
    ],
)
def test_a_release_is_refused_only_if_both_of_the_simplest_programs_fail(relu, add, is_refused):
    def run(programs):
        if stage := {"pd_op.relu": relu, "pd_op.add": add}[programs[0].pir]:
            raise Failure(stage, "its own words")

    about = About("CPU", {"paddle2onnx": "9.0"})
    runner = SimpleNamespace(
        about=lambda _: about,
        service=lambda _: SimpleNamespace(run=run),
        restart=lambda _: None,
        measurement=None,
    )
    refusal = pytest.raises(OpspecError, match=r"(?s)cannot drive paddle2onnx 9\.0.*its own words")
    with refusal if is_refused else contextlib.nullcontext():
        ready(runner, Variant.parse("onnx"))
