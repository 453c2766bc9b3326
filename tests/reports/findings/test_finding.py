"""Known faults as findings, and as bug reports."""

import re

import pytest

from opspec.core.op_view import Operand, OpView
from opspec.core.terms import Form
from opspec.reports.findings import bug_report, usage
from opspec.reports.findings.entries import entries


def test_a_report_has_versions_and_a_script_that_shows_the_fault(project, opspec):
    assert opspec("finding", "logsigmoid-underflows", "--out=report.md").status == 0
    report = (project.root / "report.md").read_text()
    assert report.splitlines()[1].startswith(r"# \[paddle2onnx\] pd\_op.logsigmoid gives wrong values: It ")
    assert "paddle2onnx 2.1.0" in report and "paddle2onnx/mapper/" in report
    script = re.search(r"````python\n(.*)````", report, re.DOTALL)[1]
    ran = project.process(project.write("show.py", script))
    assert "import opspec" not in script and ran.status == 1 and "-inf" in ran.out


def test_a_report_on_large_tensors_is_short_and_still_shows_the_fault(project, opspec):
    assert (
        opspec("finding", "conv3d-transpose-output-size-ignored", "--target=onnx", "--out=r.md").status == 0
    )
    report = (project.root / "r.md").read_text()
    script = re.search(r"````python\n(.*)````", report, re.DOTALL)[1]
    assert "np.resize(" in script and len(report) < 10_000
    ran = project.process(project.write("show.py", script))
    assert ran.status == 1 and "\nonnx:" in ran.out


ON_STAND_INS = """
import runpy, sys
from opspec.core.registry.variant import Variant
from opspec.targets.paddle_trt import checkout, stand_ins

checkout.Checkout(sys.argv[1], stand_ins.Marker(Variant.parse("paddle-trt")))
with stand_ins.conversion():
    runpy.run_path("show.py", run_name="__main__")
"""


def test_a_report_on_paddle_trt_has_a_script_for_a_gpu_and_no_local_path(project, opspec, repository):
    source = repository / "build/paddle-3.3.1"
    fault = "batch-norm-rank-5-wrong-axis"
    assert opspec("finding", fault, f"--paddle-source={source}", "--out=r.md").status == 0
    report = (project.root / "r.md").read_text()
    script = re.search(r"````python\n(.*)````", report, re.DOTALL)[1]
    assert "gives wrong values" in report and "nobody has run it" in report
    assert not re.search(r"(import|from) opspec|training=True", script)
    assert str(repository) not in report and str(project.root) not in report
    project.write("show.py", script)
    ran = project.process("-c", ON_STAND_INS, source)
    assert ran.status == 1 and "\npaddle-trt:" in ran.out, ran.err


def test_a_report_says_that_repair_cures_it_and_a_long_script_is_attached(project, opspec, monkeypatch):
    monkeypatch.setattr(bug_report, "LONGEST_BODY", 3_000)
    assert opspec("finding", "gelu-approximate-ignored", "--out=r.md").status == 0
    report = (project.root / "r.md").read_text()
    assert "`opspec repair` gets round it, with gelu" in report and len(report) < 3_000
    assert project.process("r.py.txt").status == 1


def test_an_argument_is_unusual_if_no_model_gives_the_op_its_kind():
    def unusual(rank=4, **attrs):
        return usage.unusual(
            OpView("pd_op.conv2d", {"input": Operand("float32", [2] * rank, Form.FEED)}, attrs)
        )

    assert unusual(groups=1, data_format="NCHW", strides=[3, 3]) == set()
    assert unusual(5, data_format="NHWC") == {"data_format: NHWC", "input: feed float32 of rank 5"}


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ("logsigmoid-underflowz", "did you mean"),
        ("batch-norm-batch-statistics-ignored", "add --target"),
        ("arange-steps-rounded-down", "no fault of a released converter"),
    ],
)
def test_an_id_must_name_one_fault_of_a_release(opspec, fault, message):
    ran = opspec("finding", fault)
    assert ran.status == 2 and message in ran.err


def test_each_published_finding_is_a_converters_fault_with_its_place(repository):
    known = {(entry.target, entry.id): entry for entry in entries()}
    pages = sorted((repository / "docs/findings").glob("*.md"))
    listed = [
        known[page.stem, fault] for page in pages for fault in re.findall(r"(?m)^### (.*)", page.read_text())
    ]
    assert re.search(
        rf"(?m)^\| all .* {len(set(listed))} \(\d+\) \| \d+ \|$",
        (repository / "docs/findings.md").read_text(),
    )
    assert len({(entry.target, entry.cause) for entry in listed}) == len(listed)
    assert [entry.id for entry in listed if entry.blame or not entry.source] == []
