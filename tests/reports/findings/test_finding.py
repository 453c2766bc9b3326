"""Known faults as findings, and as bug reports."""

import re

import pytest

from opspec.reports.findings.entries import entries


def test_a_report_has_versions_and_a_script_that_shows_the_fault(project, opspec):
    assert opspec("finding", "logsigmoid-underflows", "--out=report.md").status == 0
    report = (project.root / "report.md").read_text()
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
    assert f"| all | {len(set(listed))} |" in (repository / "docs/findings.md").read_text()
    assert len({(entry.target, entry.cause) for entry in listed}) == len(listed)
    assert [entry.id for entry in listed if entry.blame or not entry.source] == []
