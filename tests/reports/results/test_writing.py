"""No run loses or spoils a file that `--results` names."""

import json
import resource
import signal
from pathlib import Path

import pytest

from opspec.core.errors import OpspecError
from opspec.reports.results.writing import ResultsFile

LINE = {"version": 1, "id": "a", "target": "onnx", "verdict": "passed"}
EARLIER = json.dumps(LINE) + "\n"


@pytest.fixture
def suite(project):
    project.spec("extends: unary")
    project.generate()
    return project


@pytest.mark.parametrize(
    "slip",
    [
        "test_typo.py",
        "generated_tests -k typo",
        "generated_tests --target=paddle-trt --paddle-source=typo",
        "generated_tests --typo",
    ],
)
def test_a_mistyped_command_leaves_the_file_as_it_was(suite, slip):
    kept = suite.write("kept.jsonl", EARLIER)
    for name in ("kept.jsonl", "new.jsonl"):
        assert suite.process("-m", "pytest", *slip.split(), f"--results={name}").status != 0
    assert kept.read_text() == EARLIER and not Path("new.jsonl").exists()


@pytest.mark.parametrize(
    "content", [b'{"version": "1.0.0", "name": "app"}', b'{"version": 1}\n', b"{", EARLIER.encode("utf-16")]
)
def test_a_file_that_is_not_ours_is_never_replaced(tmp_path, content):
    path = tmp_path / "package.json"
    path.write_bytes(content)
    with pytest.raises(OpspecError, match="holds no results"):
        ResultsFile(path)
    assert path.read_bytes() == content


def test_a_second_run_on_one_file_is_refused_and_the_first_goes_on(tmp_path):
    path = tmp_path / "r.jsonl"
    path.write_text(EARLIER * 9)
    first = ResultsFile(path)
    first.write(LINE)
    with pytest.raises(OpspecError, match="another run is writing"):
        ResultsFile(path)
    first.write(LINE)
    first.close()
    assert path.read_text() == EARLIER * 2


@pytest.mark.parametrize("workers", ["-n0", "-n2"])
def test_a_full_disk_is_one_line(suite, workers):
    ran = suite.process("-m", "pytest", "generated_tests", "--results=/dev/full", workers)
    assert ran.status == 2 and "INTERNALERROR" not in ran.out + ran.err
    assert "cannot write /dev/full: No space left on device" in ran.out + ran.err


def test_a_disk_that_fills_up_leaves_whole_lines(suite):
    def small_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (9_000, 9_000))

    ran = suite.process("-B", "-m", "pytest", "generated_tests", "--results=r.jsonl", preexec_fn=small_files)
    assert ran.status == 2 and "cannot write r.jsonl" in ran.out
    assert [json.loads(line) for line in Path("r.jsonl").read_text().splitlines()]
