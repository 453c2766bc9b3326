"""Targets that come from another package, through the public interface alone."""

import json
import re
import shutil

import pytest

INFO = """
    from pathlib import Path
    from opspec.targets import Option, TargetInfo

    ECHO = TargetInfo(
        implementation="echo.target:Echo",
        format="{format}",
        options={{"offset": Option(0, "what to add to each result")}},
        package="echo",
        known_faults=Path(__file__).with_name("known"),
    )
"""
TARGET = """
    from opspec.targets import About, Target

    class Echo(Target):
        def about(self):
            return About("CPU, an echo", {"echo": "1.0"})

        def run(self, graph):
            offset = self.options["offset"]
            return [[a + a.dtype.type(offset) for a in arrays] for arrays in graph.run_on_paddle()]
"""
ON_TENSORRT = """
    from opspec.targets import Target
    from opspec.tensorrt import Network, about_tensorrt, trt

    class Echo(Target):
        def about(self):
            return about_tensorrt({"echo": "1.0"})

        def run(self, graph):
            network, [name] = Network(), graph.input_names
            x = network.definition.add_input(name, trt.float32, graph.feeds[0][name].shape)
            y = network.definition.add_activation(x, trt.ActivationType.TANH).get_output(0)
            network.definition.mark_output(y)
            return [[outputs[y.name]] for outputs in network.run(graph.feeds)]
"""
KNOWN = """
    version: 1
    target: echo
    release: "1.0"
    skip:
      - id: adds-one
        kind: wrong_result
        reason: It adds 1.
        options: offset == 1
        ops: [{families: [unary], when: x.rank >= 0}]
"""


def install(project, name, entry_points):
    project.write(f"site/{name}-1.0.dist-info/METADATA", f"Name: {name}\nVersion: 1.0\n")
    project.write(f"site/{name}-1.0.dist-info/entry_points.txt", f"[opspec.targets]\n{entry_points}\n")


@pytest.fixture
def echo(project, monkeypatch):
    """A project with one spec, in which a target that gives Paddle's own results is installed."""
    monkeypatch.setenv("PYTHONPATH", str(project.root / "site"))
    install(project, "echo", "echo = echo:ECHO")
    project.write("site/echo/__init__.py", INFO.format(format="pir"))
    project.write("site/echo/target.py", TARGET)
    project.write("site/echo/known/echo-1.0.yaml", KNOWN)
    project.spec("extends: unary\ninputs: {x: {shape: {ranks: [1]}}}")
    assert project.opspec("generate").status == 0
    return project


def verdicts(ran):
    return {(record["target"], record["verdict"]) for record in ran.records}


def test_variants_run_side_by_side_and_a_known_fault_may_apply_to_one(echo):
    ran = echo.pytest("--target=echo", "--target=echo:offset=1", "--target=echo:offset=2", "-n2", "-v")
    assert verdicts(ran) == {("echo", "passed"), ("echo:offset=1", "xfailed"), ("echo:offset=2", "failed")}
    assert {record["options"]["offset"] for record in ran.records} == {0, 1, 2}
    test_id = re.search(r"FAILED (\S+\[\S*echo:offset=2\S*\])", ran.out)[1]
    again = echo.opspec("run", test_id)
    assert again.status == 1 and "echo:offset=2 gives" in again.out
    assert echo.opspec("report", "results.jsonl", "--out=report.html").status == 0
    assert "echo:offset=2" in (echo.root / "report.html").read_text()


def test_a_baseline_keeps_variants_apart(echo):
    assert echo.pytest("--target=echo:offset=2", "--baseline=kept.json", "--update-baseline").status == 0
    ran = echo.pytest("--target=echo:offset=2", "--target=echo:offset=3", "--baseline=kept.json")
    assert verdicts(ran) == {("echo:offset=2", "xfailed"), ("echo:offset=3", "failed")}


def test_a_script_for_a_bug_report_runs_the_same_variant(echo):
    case = echo.opspec("cases", "specs/tanh.yaml").out.split()[0]
    echo.opspec("run", case, "--target=echo:offset=2", "--repro=repro.py")
    ran = echo.process("repro.py")
    assert ran.status == 1 and not ran.err.count("Traceback")


def test_it_runs_in_an_interpreter_that_has_neither_it_nor_opspec(echo, lite_python):
    echo.write("site/echo/__init__.py", INFO.format(format="legacy"))
    python = echo.write("python", f'#!/bin/sh\nexec env -u PYTHONPATH {lite_python} "$@"\n')
    python.chmod(0o755)
    assert verdicts(echo.pytest("--target=echo", f"--python=echo={python}")) == {("echo", "passed")}


def test_uninstalling_it_removes_its_table_and_leaves_the_plan(echo):
    cases = echo.opspec("cases", "specs/tanh.yaml").out
    assert json.loads((echo.out / "teller_echo.json").read_text())["target"] == "echo"
    shutil.rmtree(echo.root / "site")
    assert echo.opspec("cases", "specs/tanh.yaml").out == cases
    assert echo.opspec("generate").status == 0 and not list(echo.out.glob("teller_echo.*"))


@pytest.mark.parametrize(
    ("entry_points", "name", "expected"),
    [
        ("lost = nowhere:LOST", "lost", "No module named 'nowhere'"),
        ("wrong = json:loads", "wrong", "json:loads is not a TargetInfo"),
        ("echo = echo:ECHO", "echo", "use the same name"),
    ],
)
def test_a_broken_entry_point_stops_only_its_own_target(echo, entry_points, name, expected):
    install(echo, "other", entry_points)
    listed = echo.opspec("targets")
    assert listed.status == 0 and "opset=21" in listed.out and expected in listed.err
    refused = echo.pytest(f"--target={name}")
    assert refused.status == 4 and expected in refused.err


@pytest.mark.parametrize(
    ("body", "expected"),
    [("return graph.run_on_paddle()[0]", "a list of arrays for each feed"), ("return 1 / 0", "division")],
)
def test_no_known_fault_excuses_a_mistake_of_the_target_itself(echo, body, expected):
    mistake = f'offset = 0\n            if "tanh" in str(graph.program): {body}'
    echo.write("site/echo/target.py", TARGET.replace('offset = self.options["offset"]', mistake))
    ran = echo.pytest("--target=echo:offset=1")
    assert verdicts(ran) == {("echo:offset=1", "failed")}
    assert all(expected in record["message"] for record in ran.records)


def test_a_release_that_fails_on_the_simplest_programs_is_refused_once(echo):
    echo.write("site/echo/target.py", TARGET.replace("run_on_paddle()", "run_on_paddle(renamed=True)"))
    ran = echo.pytest("--target=echo")
    assert re.search(r"= 1 failed, \d+ deselected", ran.out)
    assert "cannot drive echo 1.0" in ran.out and "'renamed'" in ran.out


def test_a_known_fault_cannot_name_an_option_that_the_target_lacks(echo):
    echo.write("site/echo/known/echo-1.0.yaml", KNOWN.replace("offset ==", "ofset =="))
    ran = echo.opspec("check")
    assert ran.status == 2 and "echo-1.0.yaml:8:" in ran.err and "did you mean 'offset'?" in ran.err


def test_the_example_in_the_docs_works(project, repository, monkeypatch):
    text = (repository / "docs/writing-a-target.md").read_text()
    project.write("package/pyproject.toml", re.search(r"```toml\n(.*?)```", text, re.DOTALL)[1])
    for name, code in zip(
        ("__init__", "target"), re.findall(r"```python\n(.*?)```", text, re.DOTALL), strict=True
    ):
        project.write(f"package/opspec_reference/{name}.py", code)
    assert (
        project.process("-m", "pip", "install", "-q", "--no-deps", "--target=site", "./package").status == 0
    )
    monkeypatch.setenv("PYTHONPATH", str(project.root / "site"))
    assert project.opspec("generate", "einsum").status == 0
    some = [line.split()[0] for line in project.opspec("cases", "einsum").out.splitlines()[:4]]
    ran = project.pytest("--target=reference", "--target=reference:opset=11", "-k", " or ".join(some))
    assert {
        (record["target"], record["stage"]) for record in ran.records if record["verdict"] != "skipped"
    } == {
        ("reference", "agreed"),
        ("reference:opset=11", "declined"),
    }


def test_a_target_in_another_package_can_build_and_run_a_tensorrt_network(echo):
    echo.write("site/echo/target.py", ON_TENSORRT)
    ran = echo.pytest("--target=echo", "--pack-size=1", "-k", "static")
    assert {record["stage"] for record in ran.records} == {"agreed"}
    assert "tensorrt-rtx" in ran.out
