"""Trouble with the machine is no verdict, time is bounded, and nothing is left behind."""

import json
import os
import resource
import signal
import subprocess
import sys
import time

import pytest

from opspec.core import progress as batch

HANG = "open('hanging', 'w').close() or __import__('time').sleep(600)"
KILLED_ONCE = "good() if os.path.exists('killed') else open('killed', 'w').close() or os.kill({}, {})"


def limited(kind, size):
    return {"preexec_fn": lambda: resource.setrlimit(kind, (size, size))}


def wait_until(is_done):
    deadline = time.monotonic() + 120
    while not is_done():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize("name", ["tanh", "conv"])
def test_a_full_disk_is_one_line(project, models, name):
    """The input of one does not fit. That of the other does, but a value inside it does not."""
    shape = {"tanh": "x=100000x8", "conv": "x=1x3x390x390"}[name]
    ran = project.opspec(
        "verify",
        models / f"{name}.json",
        "--shape",
        shape,
        "--json",
        **limited(resource.RLIMIT_FSIZE, 2_000_000),
    )
    assert (ran.status, ran.out) == (2, "") and "Traceback" not in ran.err
    assert ran.err.splitlines()[-1].startswith("There is no room on the disk")


@pytest.mark.parametrize("rows", [8_000_000, 30_000_000])
def test_a_lack_of_memory_is_one_line(project, models, rows):
    cap = limited(resource.RLIMIT_DATA, 1_500_000_000)
    ran = project.opspec("verify", models / "pair.json", "--shape", f"x={rows}x8", "--json", **cap)
    assert (ran.status, ran.out) == (2, "") and "Traceback" not in ran.err
    assert ran.err.splitlines()[-1].startswith("There is not enough memory")


def test_a_converter_that_asks_for_absurd_memory_is_still_to_blame(verify, plant):
    found = verify("pair", *plant(tanh="bytearray(2**60)"))
    assert [blame["op"] for blame in found["blamed"]] == ["pd_op.tanh"]


@pytest.mark.parametrize("who", ["os.getpid()", "os.getppid()"])
@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_a_worker_that_is_killed_once_is_tried_again(verify, plant, project, who, how):
    found = verify("pair", *plant(tanh=KILLED_ONCE.format(who, int(how)) + " or __import__('time').sleep(9)"))
    assert found["verdict"] == "agrees" and (project.root / "killed").exists()


def test_a_worker_that_is_always_killed_gives_no_verdict(verify, plant):
    ran = verify("pair", *plant(tanh="os.kill(os.getpid(), 9)"), "--json", text=True)
    assert (ran.status, ran.out) == (2, "") and "killed by SIGKILL 3 times" in ran.err


def test_a_model_that_never_ends_is_inconclusive_and_the_log_shows_progress(verify, monkeypatch):
    monkeypatch.setattr(batch, "_LOG_SECONDS", 0.2)
    ran = verify("endless", "--time-limit", "2", "--json", text=True)
    found = json.loads(ran.out)
    assert (ran.status, found["inconclusive"], found["reached_time_limit"]) == (3, "time", True)
    assert " s: running the model in Paddle\n" in ran.err


@pytest.mark.parametrize(("together", "verdict"), [("good()", "agrees"), ("1 / 0", "does not convert")])
def test_at_the_time_limit_it_reports_what_it_knows(verify, plant, together, verdict):
    hangs_alone = plant(tanh=f"{together} if before == 'pd_op.sin' else {HANG}")
    found = verify("pair", *hangs_alone, "--time-limit", "15", "--case-timeout", "500")
    assert (found["verdict"], found["reached_time_limit"], found["blamed"]) == (verdict, True, [])
    assert ("pd_op.tanh", "the time ran out") in [(op["op"], op["why"]) for op in found["not_judged"]]
    assert "not judged" in found["summary"].splitlines()[0]


def test_a_converter_that_hangs_is_a_verdict_within_the_time_limit(verify, plant):
    found = verify("tanh", *plant(tanh=HANG), "--case-timeout", "1")
    assert (found["problem"]["kind"], found["reached_time_limit"]) == ("timeout", False)


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_the_whole_models_result_comes_early_and_no_signal_leaves_its_values(project, models, plant, how):
    temporary = project.root / "temporary"
    temporary.mkdir()
    options = ["--shape=x=2x8", *plant(tanh=f"good() if before == 'pd_op.sin' else {HANG}")]
    command = [sys.executable, "-m", "opspec", "verify", models / "pair.json", *options]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"TMPDIR": str(temporary)},
        preexec_fn=lambda: [
            signal.signal(number, signal.SIG_DFL) for number in (signal.SIGINT, signal.SIGHUP)
        ],
    ) as run:
        wait_until((project.root / "hanging").exists)
        assert list(temporary.rglob("*_0_*"))
        run.send_signal(how)
        assert "Whole model, at first sight: the largest error" in run.stdout.read()
    if how == signal.SIGKILL:
        wait_until(lambda: not list(temporary.iterdir()))
    assert (run.returncode, list(temporary.iterdir())) == (-how if how == signal.SIGKILL else 128 + how, [])


def test_a_model_past_a_limit_is_refused(project, models, opspec):
    model = json.loads((models / "tanh.json").read_text())
    ops = model["program"]["regions"][0]["blocks"][0]["ops"]
    ops[1:1] = [ops[1] | {"O": [ops[1]["O"][0] | {"%": 100 + k}]} for k in range(30_000)]
    ran = opspec("verify", project.write("deep.json", json.dumps(model)))
    assert ran.status == 2 and "past the limit of 30,000" in ran.err
    os.truncate("deep.json", 2**28 + 1)
    ran = opspec("verify", "deep.json")
    assert ran.status == 2 and "past the limit of 256 MB" in ran.err
