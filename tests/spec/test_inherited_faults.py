"""A file of known faults that inherits another."""

import pytest

from opspec.reports.findings.entries import entries
from opspec.spec.files import BUNDLED
from opspec.spec.load import load

HEIR = 'version: 1\ntarget: onnx-trt\nrelease: "9"\ninherits: {}\n'


def faults(spec, target):
    return [rule.fault for rule in load(BUNDLED / f"{spec}.yaml").operator.rules if rule.target == target]


def test_the_converters_faults_are_inherited_once_and_those_of_its_runtime_are_not():
    assert faults("scale", "onnx-trt").count("scale-0d-gains-axis") == 1
    assert "one-hot-0d-refused" in faults("one_hot", "onnx")
    assert "one-hot-0d-refused" not in faults("one_hot", "onnx-trt")


@pytest.mark.parametrize(
    ("name", "words"),
    [("paddle2onnx-2.1", "did you mean 'paddle2onnx-2.1.0'"), ("mine", "inherits a file itself")],
)
def test_a_file_that_cannot_be_inherited_is_named_at_its_line(project, opspec, name, words):
    project.spec("extends: unary")
    project.write("specs/known/mine.yaml", HEIR.format(name))
    ran = opspec("check")
    assert ran.status == 2 and "mine.yaml:4:" in ran.err and words in ran.err


def test_an_inherited_fault_is_one_finding():
    assert [entry.target for entry in entries() if entry.id == "uniform-fed-bounds-ignored"] == ["onnx"]
