"""`opspec explore` as a user runs it."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

WRONG = f"--converters={Path(__file__).with_name('wrong.py')}"
OPS = ["sin", "cos", "add", "transpose"]
KNOWN = """
version: 1
target: tensorrt
release: "1"
skip:
  - {id: lost-sine, kind: wrong_result, reason: It is lost., ops: [{specs: [%s]}]}
"""


def counts(ran):
    return {words: int(count) for count, words in re.findall(r"^ +(\d+)  (.*)", ran.out, re.MULTILINE)}


@pytest.fixture(scope="module")
def explored(new_project):
    project = new_project()
    return project, project.opspec("explore", *OPS, "--out", project.specs, "--graphs", 200, WRONG)


def test_many_failures_of_one_cause_give_one_small_spec(explored):
    project, ran = explored
    [file] = project.specs.iterdir()
    spec = yaml.safe_load(file.read_text())
    assert ran.status == 1 and counts(ran)[file.name] == counts(ran)["show a new cause"] > 1
    assert re.findall(r"paddle\.(\w+)", spec["call"]) == ["cos", "sin"]
    [given] = spec["inputs"].values()
    assert set(given["shape"][0]) <= {1} and spec["cases"][0]["case"]["mode"] == "static"


def test_its_spec_fails_with_the_fault_and_passes_without_it(explored):
    project, _ = explored
    project.generate()
    assert [record["stage"] for record in project.pytest(WRONG).records] == ["mismatch"]
    assert [record["verdict"] for record in project.pytest().records] == ["passed"]


def test_one_core_draws_the_same_graphs_and_another_seed_others(explored, project):
    def summary(ran):
        return re.search(r"\d+ graphs with \d+ ops", ran.out)[0], sorted(counts(ran).values())

    def on_one_core():
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    command = ["explore", *OPS[::-1], "--out", "found", "--graphs", 200, WRONG]
    assert summary(project.opspec(*command, preexec_fn=on_one_core)) == summary(explored[1])
    assert summary(project.opspec(*command, "--seed", 1)) != summary(explored[1])


def test_right_converters_give_no_spec(project):
    ran = project.opspec("explore", *OPS, "floor", "argmax", "exp", "--out", "found", "--graphs", 60)
    assert (ran.status, list((project.root / "found").iterdir())) == (0, [])
    assert counts(ran)["agree"] >= 55


def test_a_known_fault_of_a_chain_explains_a_graph_of_the_same_ops(project):
    for op in ("sin", "cos"):
        project.spec("extends: unary", op=op)
    project.spec(
        "version: 1\nop: both\nextends: unary\ncall: return paddle.sin(paddle.cos(x))\npir: pd_op.sin",
        op="both",
    )
    project.write("specs/known/ours.yaml", KNOWN % "both")
    ran = project.opspec("explore", "--out", "found", "--graphs", 20, WRONG)
    assert ran.status == 0 and counts(ran)["lost-sine"] == counts(ran)["show a known fault"] > 0


def test_it_keeps_away_from_an_op_with_a_known_fault(project):
    for op in ("sin", "cos"):
        project.spec("extends: unary", op=op)
    project.write("specs/known/ours.yaml", KNOWN % "sin")
    ran = project.opspec("explore", "--out", "found", "--graphs", 20, WRONG)
    assert (ran.status, counts(ran)) == (0, {"agree": 20})
    ran = project.opspec("explore", "specs/sin.yaml", "--out", "found")
    assert ran.status == 2 and "no graph was drawn" in ran.err


def test_ctrl_c_keeps_what_was_found(project):
    # A job in the background inherits an ignored SIGINT.
    main = "import signal as s, opspec.cli as c; s.signal(s.SIGINT, s.default_int_handler); exit(c.main())"
    command = [sys.executable, "-c", main, "explore", "sin", "cos", "--out", "found", WRONG]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, start_new_session=True
    ) as process:
        file = Path(process.stdout.readline().partition(":")[0])
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert process.returncode == 130 and "1 new cause:" in out and "Traceback" not in err
    assert "paddle.sin" in file.read_text()


def test_a_target_that_cannot_run_is_refused_once(project):
    ran = project.opspec(
        "explore", "sin", "--out", "found", "--target", "lite", "--python", "lite=/no/python"
    )
    assert ran.status == 2 and ran.err.count("cannot start the interpreter") == 1
