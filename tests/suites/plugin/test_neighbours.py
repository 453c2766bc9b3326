"""The plugin leaves a project's other tests as they were, and a machine's trouble is no verdict."""

import json

import pytest

OWN_TESTS = """
import gc, signal, weakref

class Cycle:
    pass

made = Cycle()
made.itself, alive = made, weakref.ref(made)

def test_garbage_from_before_the_suites_is_collected():
    global made
    del made
    gc.collect()
    assert alive() is None and gc.get_freeze_count() == 0

def test_signals_are_as_they_were():
    assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
"""
WHERE = """
import os, pytest

@pytest.mark.parametrize("number", range(40))
def test_where(number, worker_id):
    open(f"ran {number} on {worker_id}", "w").close()
"""
KILLED = """
import os
from opspec.tensorrt import converter, trt

@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    with open("calls", "a") as calls:
        calls.write(".")
    if os.path.getsize("calls") in eval(os.environ["KILLED_AT"]):
        os.kill(os.getpid(), 9)
    return network.add_activation(inputs[0], trt.ActivationType.SIGMOID).get_output(0)
"""


@pytest.fixture
def suite(project):
    project.spec("inputs: {x: {dtype: float32, shape: [[3]]}}")
    project.write("killed.py", KILLED)
    project.generate()


@pytest.mark.parametrize("paths", [["own", "generated_tests"], ["generated_tests", "own"]])
def test_the_collector_and_the_signals_are_the_users(project, suite, paths):
    project.write("own/test_own.py", OWN_TESTS)
    ran = project.process("-m", "pytest", *paths)
    assert ran.status == 0 and "opspec: tensorrt" in ran.out, ran.out


def test_xdist_hands_out_other_tests_in_runs_as_it_does_without_suites(project, suite):
    project.write("own/test_own.py", WHERE)

    def first_run(*paths):
        assert project.process("-m", "pytest", "own", *paths, "-n2").status == 0
        ran = {int(path.name.split()[1]): path.name.split()[3] for path in project.root.glob("ran *")}
        for path in project.root.glob("ran *"):
            path.unlink()
        return next(number for number in range(40) if ran[number] != ran[0])

    assert first_run("generated_tests") == first_run() > 1


@pytest.mark.parametrize("call", [1, 2, 3])
def test_a_worker_that_is_killed_once_leaves_the_record_exact(project, suite, monkeypatch, call):
    def recorded(killed_at):
        monkeypatch.setenv("KILLED_AT", str(killed_at))
        for name in ("calls", "baseline.json"):
            (project.root / name).unlink(missing_ok=True)
        assert (
            project.pytest("--converters=killed.py", "--baseline=baseline.json", "--update-baseline").status
            == 0
        )
        assert (project.root / "calls").stat().st_size >= 3
        return json.loads((project.root / "baseline.json").read_text())

    assert recorded([call]) == recorded([])


@pytest.mark.parametrize("options", [[], ["-n2"]])
def test_a_worker_that_is_always_killed_ends_the_run_with_no_verdict(project, suite, monkeypatch, options):
    monkeypatch.setenv("KILLED_AT", "range(1000)")
    ran = project.pytest("--converters=killed.py", *options)
    assert ran.status == 2 and "killed by SIGKILL 3 times" in ran.out + ran.err
    assert not ran.records and " failed" not in ran.out and "Traceback" not in ran.out + ran.err
