import copy
import json
import re
import shlex
from urllib.parse import unquote

import pytest


def test_each_line_says_what_gave_its_numbers(records):
    assert {record["version"] for record in records} == {1}
    assert all(record["device"] and "paddlepaddle" in record["versions"] for record in records)


def test_shards_merge_into_what_one_file_gives(report, records):
    half = len(records) // 2
    assert report(records[:half], records[half:], records[-3:]).html == report(records).html


def test_the_page_is_self_contained_and_text_stays_text(report, records, awkward):
    page = report(records)
    parts = [page, *page.views.values()]
    tags = [tag for part in parts for tag in part.tags]
    anchors = {attrs.get("id") for _, attrs in tags} | page.views.keys()
    assert not [tag for tag, attrs in tags if tag in ("link", "img", "iframe") or "src" in attrs]
    assert all(
        attrs["href"][0] == "#" and unquote(attrs["href"][1:]) in anchors for tag, attrs in tags if tag == "a"
    )
    assert awkward in page.text and awkward in page.views["tanh/tensorrt"].text
    assert {f"tanh/{record['target']}/{record['id']}" for record in records} <= anchors


def test_it_names_unneeded_partial_rules_and_converters_with_no_spec(report, records, awkward):
    page = report(records)
    assert awkward in page.part("unneeded")
    assert "pd_op.split," in page.part("unspecified") and "pd_op.tanh," not in page.part("unspecified")
    needed = [
        record | {"verdict": "xfailed", "stage": "crash"} if record["rules"] else record for record in records
    ]
    assert awkward not in report(needed).part("unneeded")


@pytest.mark.parametrize(
    ("error", "remark"), [(0.9, "0.9× tight"), (0.001, "0.001× loose"), (0.2, "0.2× \n")]
)
def test_a_tolerance_that_is_too_tight_or_too_loose_shows(report, records, error, remark):
    assert (
        remark
        in report([record | {"error": error} for record in records if record["case"]["precision"] == "fp16"])
        .views["tolerances"]
        .text
    )


def test_a_choice_that_never_works_is_struck_out(report, records):
    failing = {"verdict": "failed", "stage": "mismatch", "error": "inf"}
    page = report([record | failing if record["case"]["mode"] == "dynamic" else record for record in records])
    html = page.views["tanh/onnx"].html
    assert 'class="choice never">dynamic<' in html and 'class="choice">static<' in html


def test_since_shows_what_broke_and_what_was_mended(report, records):
    before, after = copy.deepcopy(records[:5]), copy.deepcopy(records[:6])
    after[0].update(verdict="failed", stage="mismatch")
    # A new rule does not hide a break, and a rule gone stale does not hide a fix.
    after[1].update(verdict="xfailed", stage="crash")
    before[2].update(verdict="failed", stage="mismatch")
    before[3].update(verdict="xfailed", stage="mismatch")
    after[3].update(verdict="failed")
    page = report(after, since=before)
    found = {
        part: [
            k for k, line in enumerate(after) if line["id"] in page.views[f"cases:tensorrt/{part}/tanh"].text
        ]
        for part in ("broke", "fixed")
    }
    assert found == {"broke": [0, 1], "fixed": [2, 3]}
    assert "1 cases are new" in page.text
    # Each has one line for the op.
    assert page.part("broke").count("2 cases") == page.part("fixed").count("2 cases") == 1
    assert "agrees → wrong result; agrees → crash" in page.part("broke")


def test_a_dot_is_red_only_where_the_op_is_wrong_and_exact_ops_are_named(report, records):
    def tolerances(**changed):
        exact = [record | {"error": 0.0} for record in records]
        return report([exact[0] | changed, *exact[1:]]).views["tolerances"]

    assert 'class="past"' in tolerances(verdict="failed", stage="mismatch", error=50.0).html
    assert 'class="past"' not in tolerances(error=3.0, widened=4.0).html
    beside_a_wrong_op = tolerances(verdict="skipped", stage="mismatch", error=50.0)
    assert "<circle" not in beside_a_wrong_op.html
    assert beside_a_wrong_op.text.count("Exact wherever values were compared: tanh") == 2


ONE_WRONG_ELEMENT = """
import numpy as np
from opspec.tensorrt import converter, trt

OFFSETS = np.zeros((40,), np.float32)
OFFSETS[17] = 1


@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    right = network.add_activation(inputs[0], trt.ActivationType.TANH).get_output(0)
    offsets = network.add_constant((40,), OFFSETS).get_output(0)
    return network.add_elementwise(right, offsets, trt.ElementWiseOperation.SUM).get_output(0)
"""


def test_a_long_wrong_result_shows_the_elements_that_differ(project):
    project.spec("inputs: {x: {dtype: float32, shape: [[40]]}}\nrequire: [case.precision == 'fp32']")
    project.write("mine.py", ONE_WRONG_ELEMENT)
    project.generate()
    evidence = project.pytest("--converters=mine.py").records[0]["evidence"]
    found = [
        re.fullmatch(r"float32\[40] with (\S+) at \[17]", evidence[side]) for side in ("Paddle", "tensorrt")
    ]
    assert float(found[1][1]) - float(found[0][1]) == pytest.approx(1, abs=1e-5)


def test_the_command_of_an_agreeing_case_tests_the_same_converter(faulty):
    record = next(r for r in faulty.ran.records if r["verdict"] == "passed" and r["op"] == "tanh")
    assert "faulty.py" in record["command"]
    assert faulty.opspec(*shlex.split(record["command"])[1:]).status == 0


@pytest.mark.parametrize(
    ("tail", "status", "expected"),
    [
        ('{"version": 1, "id": "cut sho', 0, "r.jsonl:2: warning: the last line is cut short"),
        ("\r\n\r\n", 0, ""),
        ("[1, 2]\n", 2, "r.jsonl:2: not a line from pytest --results"),
        ('{"version": 2}\n', 2, "r.jsonl:2: version 2 is newer than this opspec; upgrade opspec"),
    ],
)
def test_files_as_they_are_left(project, opspec, records, tail, status, expected):
    ran = opspec(
        "report", project.write("r.jsonl", f"\ufeff{json.dumps(records[0])}\n{tail}").name, "--out=r.html"
    )
    assert ran.status == status and ran.err.startswith(expected)


def test_a_rule_with_a_misspelt_key_is_refused(project, opspec, records):
    rule = {"kind": "crash", "reason": "", "file": "", "line": 1, "partail": True}
    path = project.write("r.jsonl", json.dumps(records[0] | {"rules": [rule], "rule": 0}))
    ran = opspec("report", path, "--out=r.html")
    assert ran.status == 2 and "unknown key 'partail'" in ran.err


def test_results_are_never_overwritten_by_the_page(project, opspec, records):
    path = project.write("r.jsonl", json.dumps(records[0]))
    assert opspec("report", path, "--out", path).status == 2 and json.loads(path.read_text()) == records[0]


def test_results_in_utf_16_are_refused_for_their_encoding(project, opspec, records):
    (project.root / "r.jsonl").write_text(json.dumps(records[0]), encoding="utf-16")
    assert (
        opspec("report", "r.jsonl", "--out=r.html").err
        == "r.jsonl: the file is not UTF-8 text; save it as UTF-8\n"
    )


@pytest.mark.parametrize("indent", [None, 2])
def test_a_verdict_on_a_model_is_shown_alone_or_beside_results(project, opspec, repository, records, indent):
    verdict = json.loads((repository / "tests/stored/verify-1/verify.json").read_text())
    files = [
        project.write("v.json", json.dumps(verdict, indent=indent)),
        project.write("r.jsonl", json.dumps(records[0])),
    ]
    for count in (1, 2):
        assert opspec("report", *files[:count], "--out=r.html").out.endswith(", 1 model\n")
        assert "pd_op.leaky_relu" in (project.root / "r.html").read_text()
