"""`--baseline`: recorded failures pass, new or changed ones fail, and fixes pass and are listed."""

import json
import os
from pathlib import Path

import pytest

from opspec.core.errors import OpspecError
from opspec.core.formats import baseline

# What it does to a vector depends on its length and on the words in FAULTS.
CONVERTER = """
import os, time
from opspec.tensorrt import converter, trt

@converter("pd_op.tanh", "pd_op.sin")
def convert(network, paddle_op, inputs):
    fault = dict(word.split("=") for word in os.environ["FAULTS"].split()).get(str(inputs[0].shape[0]), "")
    if fault.endswith("Error"):
        raise eval(fault)(f"at layer {os.getpid()} of {__file__}")
    if fault == "words":
        raise KeyError("other words")
    if fault == "random":
        layer = network.add_activation(inputs[0], trt.ActivationType.CLIP)
        layer.alpha = layer.beta = time.time() * 1e3 % 50
        return layer.get_output(0)
    if paddle_op.name() == "pd_op.tanh" and not fault:
        return network.add_activation(inputs[0], trt.ActivationType.TANH).get_output(0)
    return network.add_unary(inputs[0], getattr(trt.UnaryOperation, fault or "SIN")).get_output(0)
"""
BODY = "inputs: {x: {dtype: float32, shape: [[3], [4], [5], [6]]}}\nrequire: [case.precision == 'fp32']\n"
RECORDED = "3=COS 4=KeyError"


@pytest.fixture
def run(project, monkeypatch):
    project.spec(BODY)
    project.write("mine.py", CONVERTER)
    project.generate()

    def run(faults, *options):
        monkeypatch.setenv("FAULTS", faults)
        ran = project.pytest("--converters=mine.py", "--baseline=baseline.json", *options)
        ran.verdicts = {record["case"]["inputs"]["x"]["opt"][0]: record["verdict"] for record in ran.records}
        return ran

    return run


def entries():
    return json.loads(Path("baseline.json").read_text())["targets"]["tensorrt"]["cases"]


def test_the_life_of_a_baseline(run):
    assert run(RECORDED, "--update-baseline").status == 0
    assert len(entries()) == 2 and list(entries()) == sorted(entries())
    written = Path("baseline.json").read_text()
    assert all(sum(case in line for line in written.splitlines()) == 1 for case in entries())
    assert os.getcwd() not in written

    same = run(RECORDED)
    assert (same.status, same.verdicts) == (0, {3: "xfailed", 4: "xfailed", 5: "passed", 6: "passed"})
    changed = run("3=EXP 4=ValueError 5=COS")
    assert changed.verdicts == {3: "failed", 4: "failed", 5: "failed", 6: "passed"}
    assert "the baseline has other wrong values" in changed.out
    assert run("3=KeyError 4=words").verdicts == {3: "failed", 4: "failed", 5: "passed", 6: "passed"}
    fixed = run("4=KeyError")
    assert (
        fixed.status == 0
        and "Fixed: what the baseline records of tanh no longer shows in 1 case" in fixed.out
    )
    assert Path("baseline.json").read_text() == written

    assert "0 added, 0 changed, 1 removed" in run("4=KeyError", "--update-baseline").out
    assert run(RECORDED).verdicts[3] == "failed"


def test_workers_shards_and_selections_write_the_same_file(run, project):
    project.spec(BODY, "sin")
    project.generate()
    run(RECORDED, "--update-baseline")
    whole = Path("baseline.json").read_text()
    for parts in (["-n2"], ["--shard=1/2", "--shard=2/2"], ["-ktanh", "-ksin"]):
        Path("baseline.json").unlink()
        assert [run(RECORDED, "--update-baseline", part).status for part in parts] == [0] * len(parts)
        assert Path("baseline.json").read_text() == whole
    assert run(RECORDED, "-n2", "--shard=2/2").status == 0


def test_an_update_forgets_cases_that_the_spec_no_longer_plans(run, project):
    run(RECORDED, "--update-baseline")
    project.spec(BODY.replace("[3], ", ""))
    project.generate()
    run(
        RECORDED,
        "--update-baseline",
        "-k",
        next(case for case, entry in entries().items() if "error" in entry),
    )
    assert [entry["stage"] for entry in entries().values()] == ["convert error"]


def test_a_bundled_converter_does_not_pass_in_place_of_one_that_is_gone(run, project):
    run(RECORDED, "--update-baseline")
    project.write("mine.py", CONVERTER.replace('"pd_op.tanh", ', ""))
    gone = run(RECORDED)
    assert set(gone.verdicts.values()) == {"failed"} and "is no longer registered" in gone.out
    assert [run(RECORDED, *update).status for update in (["--update-baseline"], [])] == [0, 0]


def test_other_data_is_no_change_of_the_converter(run, project):
    run(RECORDED, "--update-baseline")
    project.spec(BODY.replace("dtype:", "edges: [0.5], dtype:"))
    project.generate()
    assert run(RECORDED).status == 0


def test_it_is_sharper_than_a_rule_of_the_spec(run, project):
    project.spec(
        BODY + "targets: {tensorrt: {skip: [{when: 'x.shape == [3]', kind: wrong_result, reason: r}]}}"
    )
    project.generate()
    run("3=COS", "--update-baseline")
    assert [run(faults).verdicts[3] for faults in ("3=COS", "3=EXP")] == ["xfailed", "failed"]


def test_a_failure_that_varies_is_marked_as_such(run):
    run("3=random", "--update-baseline")
    assert [entry["varies"] for entry in entries().values()] == [True]
    assert run("3=random").status == 0


def test_a_record_is_dropped_once_its_fault_is_known_to_vary(run, project):
    run("3=COS", "--update-baseline")
    project.write(
        "specs/known/mine.yaml",
        "{version: 1, target: tensorrt, release: '1.0', skip: [{id: unset-memory, kind: wrong_result, "
        "partial: true, reason: r, ops: [{specs: [tanh], when: 'x.shape == [3]'}]}]}",
    )
    project.generate()
    assert run("3=EXP", "--update-baseline").status == 0 and entries() == {}
    # What the fault does not excuse is recorded, and stays so.
    for _ in range(2):
        run("3=KeyError", "--update-baseline")
        assert [entry["stage"] for entry in entries().values()] == ["convert error"]


def test_with_other_libraries_only_an_errors_type_counts(run):
    run(RECORDED, "--update-baseline")
    path = Path("baseline.json")
    path.write_text(path.read_text().replace('"python": "3.', '"python": "2.'))
    reworded = run("3=EXP 4=words")
    assert (reworded.verdicts[3], reworded.verdicts[4]) == ("failed", "xfailed")
    assert "only an error's type is compared" in reworded.out
    assert run("3=COS 4=ValueError").verdicts[4] == "failed"


def test_the_command_that_a_failure_prints_uses_the_baseline(run, project):
    run(RECORDED, "--update-baseline")
    command = run("3=EXP 4=KeyError").out.partition("To look closer: opspec ")[2].splitlines()[0].split()
    ran = project.opspec(*command)
    assert ran.status == 1 and "the baseline has other wrong values" in ran.out


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda text: text.replace('"version": 2', '"version": 3').encode(), "upgrade opspec"),
        (
            lambda text: text.replace(' "targets"', '<<<<<<< HEAD\n "targets"').encode(),
            r":4:1: .* merge conflict",
        ),
        (lambda text: text.replace('"mismatch"', '"odd"').encode(), "Invalid enum value 'odd'"),
        (lambda text: text.replace('"differs"', '"difers"').encode(), "unknown key 'difers'"),
        (lambda text: text.encode("utf-16"), "not UTF-8"),
        (lambda text: b'{"version": 1}', "not a baseline"),
    ],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(tmp_path, repository, spoil, expected):
    path = tmp_path / "b.json"
    path.write_bytes(spoil((repository / "specs/known/paddle2onnx-2.1.0.json").read_text()))
    with pytest.raises(OpspecError, match=expected):
        baseline.read(path)
