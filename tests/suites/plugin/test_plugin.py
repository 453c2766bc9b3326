"""pytest on generated suites, as a user runs it."""

import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

# It notes each case that reaches it, and in which network.
WITNESS = """
import os, time
from opspec.tensorrt import converter, trt

@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    with open(os.path.join(os.path.dirname(__file__), "seen"), "a") as seen:
        print(inputs[0].name, network.num_inputs, file=seen)
    inputs[0].name += " renamed"
    if os.environ.get("STALL") and inputs[0].dtype == trt.float16:
        open("stalled", "w").close()
        time.sleep(600)
    return network.add_activation(inputs[0], trt.ActivationType.TANH).get_output(0)
"""


@pytest.fixture
def ids(project, opspec):
    path = project.spec("extends: unary")
    project.write("witness.py", WITNESS)
    project.generate()
    return sorted(line.split()[0] for line in opspec("cases", path).out.splitlines())


def seen(project):
    return [line.split() for line in (project.root / "seen").read_text().splitlines()]


def passed(*runs):
    return sorted(record["id"] for ran in runs for record in ran.records if record["verdict"] == "passed")


def test_selecting_one_case_builds_only_that_one(project, ids):
    assert passed(project.pytest("--converters=witness", "-k", ids[3])) == [ids[3]]
    assert seen(project) == [[f"x_{ids[3][-10:]}", "1"]]


def test_with_xdist_each_pack_is_built_once(project, ids):
    ran = project.pytest("--converters=witness.py", "-n2", "--pack-size=5")
    assert (ran.status, passed(ran)) == (0, ids)
    assert len(seen(project)) == len(ids) and max(count for _, count in seen(project)) == "5"
    assert f"{len(ids)} cases are of your converters' ops, and 0 of others." in ran.out


@pytest.mark.parametrize("sent", [True, False])
def test_xdists_remote_workers_on_loopback(project, ids, sent):
    options = ["--rsyncdir=generated_tests", "--converters=witness.py", *["--rsyncdir=witness.py"] * sent]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-u", "-m", "execnet.script.socketserver", address]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            next(line for line in server.stdout if "Accept" in line)
            ran = project.pytest("-d", f"--tx=socket={address}//chdir=remote", *options)
        finally:
            server.kill()
    assert (ran.status, passed(ran)) == ((0, ids) if sent else (1, []))
    assert sent or "--converters witness.py cannot be loaded" in ran.out


def test_shards_share_out_every_case_once(project, ids):
    runs = [project.pytest("--pack-size=5", f"--shard={index}/2") for index in (1, 2)]
    assert passed(*runs) == ids and all(ran.records for ran in runs)


@pytest.mark.parametrize(
    "selection",
    [
        "",
        "-k fp16",
        "-k nothing",
        "-m slow",
        "--shard=2/2",
        "--deselect=generated_tests",
        "-n2 -k fp16",
        "--lf",
    ],
)
def test_a_stale_suite_fails_once_under_any_selection_and_the_results_say_so(project, opspec, ids, selection):
    project.spec("extends: unary\ncover: 3")
    ran = project.pytest(*selection.split())
    expected = "test_tanh.py is stale: tanh.yaml has changed. Run `make generate`"
    assert ran.status == 1 and expected in ran.out
    assert [(record["verdict"], expected in record["message"]) for record in ran.records] == [
        ("failed", True)
    ]
    assert opspec("report", "results.jsonl", "--out=report.html").out.endswith("1 result, 1 failed\n")


def test_a_stale_suite_fails_when_one_of_its_tests_is_named(project, ids):
    project.spec("extends: unary\ncover: 3")
    ran = project.process("-m", "pytest", f"generated_tests/test_tanh.py::test_tanh[tensorrt-{ids[5]}]")
    assert ran.status == 1 and "is stale" in ran.out


OWN_OPTIONS = """
def pytest_addoption(parser):
    parser.addoption("--target")
    parser.addoption("--results", action="store_true")
"""


@pytest.mark.parametrize("folder", [".", "generated_tests"])
def test_a_project_may_have_options_of_the_same_names(project, ids, folder):
    project.write(f"{folder}/conftest.py", OWN_OPTIONS)
    project.write(
        "generated_tests/test_theirs.py",
        """
        def test_theirs(pytestconfig):
            assert (pytestconfig.option.target, pytestconfig.option.results) == ("staging", True)
        """,
    )
    theirs, ours = (
        ["--target", "staging", "--results"],
        ["--opspec-target", "onnx", "--opspec-results=r.jsonl"],
    )
    ran = project.process("-m", "pytest", "generated_tests", *theirs, *ours, "--pack-size", "9", "-n2")
    assert ran.status == 0, ran.out + ran.err
    assert {json.loads(line)["target"] for line in Path("r.jsonl").read_text().splitlines()} == {"onnx"}


def test_the_value_of_a_short_option_is_not_taken_for_a_folder_of_tests(project, ids):
    project.write("pytest.ini", "")
    project.write("checkout/conftest.py", "raise SystemExit(9)")
    ran = project.process("-m", "pytest", "generated_tests", "--paddle-source", "checkout", "-k", ids[0])
    assert ran.status == 0


def test_a_missing_table_fails_one_test(project, ids):
    (project.out / "teller_tensorrt.json").unlink()
    ran = project.pytest()
    assert f"1 failed, {len(ids) - 1} deselected" in ran.out and "run `opspec generate`" in ran.out


def test_a_target_that_cannot_run_fails_in_one_line_and_the_others_go_on(project, ids):
    targets = [f"--target={name}" for name in ("lite", "paddle-trt", "onnx", "tensorrt")]
    ran = project.pytest(*targets, "--python=onnx=/no/python")
    assert ran.status == 1 and "3 failed" in ran.out and passed(ran) == ids
    assert sum(record["verdict"] == "failed" for record in ran.records) == 3
    for hint in ("run `make lite`", "pass --paddle-source DIR", "cannot start the interpreter /no/python"):
        assert any(" cannot run: " in line and hint in line for line in ran.out.splitlines())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x = 1", "registers nothing"),
        ("def broken(:", "SyntaxError"),
        (WITNESS.replace("pd_op.tanh", "tanh"), "did you mean 'pd_op.tanh'?"),
        (WITNESS.replace("op.tanh", "op.tahn"), "Paddle has no op 'pd_op.tahn'"),
    ],
)
def test_converters_that_do_not_load_are_not_replaced_by_the_bundled_ones(project, ids, text, expected):
    project.write("mine.py", text)
    ran = project.pytest("--converters=mine.py")
    assert (ran.status, ran.records) == (1, []) and expected in ran.out


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        ("--target=onyx", "did you mean 'onnx'?"),
        ("--target=legacy-trt", "is not run here"),
        ("--shard=3/2", "is not I/N"),
        ("--converters=mine.py --target=onnx", "is for the tensorrt target"),
        ("--converters=nope.py", "no such file"),
        ("--results=mine.py", "holds no results"),
        ("--baseline=mine.py --update-baseline", "not a baseline"),
        ("--baseline=nope.json", "no such file"),
        ("--update-baseline", "needs --baseline"),
        ("--baseline=results.jsonl --update-baseline", "name the same file"),
    ],
)
def test_a_bad_option_is_a_usage_error(project, option, expected):
    mine = project.write("mine.py", "x = 1")
    ran = project.pytest(*option.split())
    assert mine.read_text() == "x = 1"
    assert ran.status == pytest.ExitCode.USAGE_ERROR and expected in ran.err


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_leaves_nothing_behind_but_its_results(project, ids, how):
    scratch = project.root / "scratch"
    scratch.mkdir()
    command = [
        sys.executable,
        "-c",
        # A job in the background inherits an ignored SIGINT.
        "import pytest, signal as s; s.signal(s.SIGINT, s.default_int_handler); exit(pytest.main())",
        "--converters=witness.py",
        "--pack-size=4",
        "--results=r.jsonl",
    ]
    with subprocess.Popen(
        command, env=os.environ | {"STALL": "1", "TMPDIR": str(scratch)}, stdout=subprocess.DEVNULL
    ) as run:
        while not Path("stalled").exists():
            assert run.poll() is None
            time.sleep(0.05)
        assert len(processes_using(scratch)) >= 4
        run.send_signal(how)
    assert run.returncode == (-how if how == signal.SIGKILL else pytest.ExitCode.INTERRUPTED)
    # A killed process takes a moment to go.
    assert any(time.sleep(0.05) or not processes_using(scratch) for _ in range(200))
    assert list(scratch.iterdir()) == []
    assert {json.loads(line)["verdict"] for line in Path("r.jsonl").read_text().splitlines()} == {"passed"}


def processes_using(folder):
    found = []
    for environment in Path("/proc").glob("[0-9]*/environ"):
        with contextlib.suppress(OSError):
            found += [environment] * (f"TMPDIR={folder}".encode() in environment.read_bytes())
    return found


def test_an_unrelated_run_imports_next_to_nothing(project):
    project.write(
        "generated_tests/test_other.py",
        """
        import sys

        def test_modules():
            assert not {"numpy", "yaml", "paddle"} & sys.modules.keys()
            ours = {name for name in sys.modules if name.startswith("opspec.")}
            light = "suites suites.banner suites.plugin suites.plugin.hooks workers workers.options".split()
            assert ours == {f"opspec.{name}" for name in light}
        """,
    )
    ran = project.process("-m", "pytest")
    assert ran.status == 0 and "opspec:" not in ran.out
