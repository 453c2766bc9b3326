"""Exports that fit in a pull request."""

import re

import pytest

CASE = re.compile(r'"""(\w+-\w+-fp\d+-\w+)"""')
CONVERTER = """
from opspec.tensorrt import converter, trt


@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    kind = "SIGMOID" if len(inputs[0].shape) in %s else "TANH"
    return network.add_activation(inputs[0], getattr(trt.ActivationType, kind)).get_output(0)
"""


def test_six_cases_of_three_specs_fit_in_500_lines_and_cover_much(project, opspec):
    names = ["embedding", "unbind", "logsigmoid"]
    assert opspec("export", "--format=pir-test", *names, "--max-cases=6", "--out=out").status == 0
    texts = [(project.root / f"out/test_converter_{name}_generated.py").read_text() for name in names]
    assert sum(text.count("\n") for text in texts) <= 500
    for text in texts:
        ids = CASE.findall(text)
        assert len(ids) == 6
        assert all(any(word in case for case in ids) for word in ("static", "dynamic", "fp32", "fp16"))
        assert text.count("def test_trt_result") - text.count("@unittest.skip") >= 4


def test_fixed_since_takes_just_what_a_change_fixed(project, opspec):
    project.spec("extends: unary")
    project.generate()
    project.write("mine.py", CONVERTER % "(1, 3)")
    before = project.pytest("--converters=mine.py", "--baseline=b.json", "--update-baseline").records
    command = ["export", "--format=pir-test", "--fixed-since=b.json", "--converters=mine.py", "--out=out"]
    ran = opspec(*command)
    assert ran.status == 2 and ran.err.startswith("nothing to export") and not (project.root / "out").exists()
    project.write("mine.py", CONVERTER % "(1,)")
    assert opspec(*command).status == 0
    cases = [record["case"] for record in before]
    fixed = {case["id"] for case in cases if len(case["inputs"]["x"]["opt"]) == 3 and "stress" not in case}
    assert (
        set(CASE.findall((project.root / "out/test_converter_tanh_generated.py").read_text()))
        == fixed
        != set()
    )


def test_a_fixed_case_is_not_skipped_for_its_known_fault(project, opspec):
    """The bundled converter stands for a fix of Paddle's, which ignores padding_idx."""
    case = next(
        line.split()[0] for line in opspec("cases", "embedding").out.splitlines() if "padding_idx=0" in line
    )
    part = f'{{"libraries": {{}}, "converters": [], "cases": {{"{case}": {{"stage": "mismatch"}}}}}}'
    project.write(
        "b.json", f'{{"format": "opspec baseline", "version": 1, "targets": {{"tensorrt": {part}}}}}'
    )
    assert opspec("export", "--format=pir-test", "embedding", "--fixed-since=b.json", "--out=out").status == 0
    text = (project.root / "out/test_converter_embedding_generated.py").read_text()
    assert "check_trt_result" in text and "skip" not in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--format=pir-test", "attention"], "nothing to export"),
        (["--format=pir-test", "abs", "--fixed-since=none.json"], "no such file"),
        (["--format=autoscan-test", "abs", "--fixed-since=b.json"], "--fixed-since does not apply"),
        (["--format=marker", "abs", "--max-cases=2"], "--max-cases does not apply"),
    ],
)
def test_what_cannot_be_exported_is_an_error(project, opspec, arguments, message):
    ran = opspec("export", *arguments, "--out=out")
    assert ran.status == 2 and message in ran.err and not (project.root / "out").exists()


@pytest.mark.parametrize("command", [["check"], ["cases"], ["show"], ["generate"]])
def test_a_bundled_spec_goes_by_its_name(project, opspec, command):
    assert opspec(*command, "logsigmoid").status == 0
