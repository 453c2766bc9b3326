"""Proof that a suite can fail: each fault planted in a converter or a rule is caught, and nothing else is."""

import collections
from pathlib import Path

import pytest

PLANTED = Path(__file__).with_name("planted.py")


def spec(op, call, shape, rest="", pir=None):
    head = (
        f"version: 1\nstress: false\nop: {op}\n"
        f"call: paddle.{call}\npir: pd_op.{pir or call.rpartition('.')[2]}\n"
    )
    return f"{head}inputs: {{x: {{dtype: float32, shape: {shape}}}}}\n{rest}\n"


def ruled(op, rule, section="skip"):
    """On a converter that declines matrices alone."""
    return spec(
        op, "exp", "[[3], [2, 3]]", f"targets: {{tensorrt: {{{section}: [{{reason: Why., {rule}}}]}}}}"
    )


N = "dims: {n: {min: 1, opt: 3, max: 6}}\n"
SPECS = [
    spec("ignored", "nn.functional.elu", "[[8]]", "attrs: {alpha: [1.0, 0.5]}"),
    spec("scalar", "sin", "{ranks: [0, 1]}"),
    spec("baked_shape", "cos", "[[n, 3]]", N),
    spec("baked_value", "scale", "[[n]]", N + "attrs: {scale: {is: float(n), form: [literal, feed]}}"),
    spec("cached", "atan", "[[n]]", N),
    spec("dtype", "floor", "[[3]]"),
    spec("swapped", "split", "[[2, 3]]", "attrs: {num_or_sections: 2}", "split_with_num"),
    spec("missing", "split", "[[2, 3]]", "attrs: {num_or_sections: [[1, 1]]}"),
    spec("near", "abs", "[[3], [2, 3]]", "tolerance: {fp32: {atol: 0, rtol: 1e-3}}"),
    spec("fatal", "erf", "[[1], [2], [3], [4], [5], [6], [7], [8]]", "require: [case.precision == 'fp32']"),
    spec("logged", "ceil", "[[3]]"),
    spec("no_converter", "lgamma", "[[3]]"),
    spec("wrong_pir", "tanh", "[[3]]", pir="sinh"),
    spec("rejected", "flip", "[[3]]", "attrs: {axis: [[4]]}"),
    spec("excluded", "flip", "[[3]]", "attrs: {axis: [[4]]}\nskip: [{kind: reference, reason: Why.}]"),
    ruled("right", "when: x.rank == 2, kind: not_implemented"),
    ruled("stale", "when: x.rank == 1, kind: not_implemented"),
    ruled("broad", "kind: not_implemented"),
    ruled("partial", "kind: not_implemented, partial: true"),
    ruled("kind", "when: x.rank == 2, kind: wrong_result"),
    ruled("lapsed", "when: x.rank == 2, kind: not_implemented, versions: {tensorrt-rtx: '<1'}"),
    # Left out, the slope is None in the case but has its default in the graph.
    spec(
        "unlike_graph",
        "nn.functional.leaky_relu",
        "[[3]]",
        "attrs: {negative_slope: {values: [0.5], optional: true}}\ntargets: {tensorrt: {teller: "
        "[{when: negative_slope is None, kind: not_supported, reason: Why., partial: true}]}}",
    ),
]


@pytest.fixture(scope="module")
def ran(new_project):
    project = new_project()
    for index, text in enumerate(SPECS):
        project.write(f"specs/{index}.yaml", text)
    project.generate()
    return project.pytest(f"--converters={PLANTED}", "--case-timeout=6")


def shape(record):
    return record["case"]["inputs"]["x"]["opt"]


def always(record):
    return True


def dynamic(record):
    return record["case"]["mode"] == "dynamic"


def matrix(record):
    return len(shape(record)) == 2


@pytest.mark.parametrize(
    ("op", "affected", "stage", "words"),
    [
        ("ignored", lambda r: r["case"]["attrs"]["alpha"] == 0.5, "mismatch", "times the tolerance"),
        ("scalar", lambda r: shape(r) == [], "mismatch", "Paddle's shape is [], tensorrt's is [1]"),
        ("baked_shape", dynamic, "mismatch", "run point 2 (max)"),
        ("baked_value", lambda r: dynamic(r) and r["case"]["forms"]["scale"] == "feed", "mismatch", "(max)"),
        ("cached", dynamic, "mismatch", "run point 2 (max), output 0: Paddle's shape is [6]"),
        (
            "dtype",
            lambda r: r["case"]["precision"] == "fp16",
            "mismatch",
            "dtype is float16, tensorrt's is float32",
        ),
        ("swapped", always, "mismatch", "elements differ"),
        ("missing", always, "mismatch", "has 2 outputs; its converter gave 1"),
        (
            "near",
            lambda r: matrix(r) and r["case"]["precision"] == "fp32",
            "mismatch",
            "1.1 times the tolerance",
        ),
        ("logged", always, "build error", ""),
        ("no_converter", always, "declined", "it has no converter"),
        ("wrong_pir", always, "fault of the spec", "pd_op.sinh is not in the program; the call made"),
        ("rejected", always, "fault of the spec", "Paddle"),
        ("kind", matrix, "declined", "is of kind wrong_result, which does not excuse this"),
        ("lapsed", matrix, "declined", "matches, but holds only on"),
        ("unlike_graph", lambda r: not r["case"]["attrs"], "agreed", "but from its graph it admits it"),
    ],
)
def test_the_cases_that_a_fault_affects_fail_and_the_others_pass(ran, op, affected, stage, words):
    records = [record for record in ran.records if record["op"] == op]
    assert any(map(affected, records))
    for record in records:
        assert record["verdict"] == ("failed" if affected(record) else "passed")
        assert not affected(record) or (record["stage"] == stage and words in record["message"])


def test_a_death_or_a_hang_fails_its_one_case_and_the_run_goes_on(ran):
    by_length = {
        shape(r)[0]: (r["stage"], r["message"].split("\n")[0]) for r in ran.records if r["op"] == "fatal"
    }
    assert by_length == {
        1: ("agreed", ""),
        2: ("crash", "killed by SIGABRT"),
        3: ("crash", "killed by SIGSEGV"),
        4: ("timeout", "no answer in 6 s"),
        5: ("crash", "exited with status 0"),
        6: ("crash", "the worker was killed by SIGSEGV"),
        7: ("convert error", "pd_op.erf: KeyError: 'oops'"),
        8: ("agreed", ""),
    }


@pytest.mark.parametrize(
    ("op", "vector_verdict", "matrix_verdict"),
    [
        ("right", "passed", "xfailed"),
        ("stale", "failed", "failed"),
        ("broad", "failed", "xfailed"),
        ("partial", "xpassed", "xfailed"),
    ],
)
def test_a_rule_must_be_exactly_as_wide_as_its_fault(ran, op, vector_verdict, matrix_verdict):
    records = [record for record in ran.records if record["op"] == op]
    assert {(matrix(r), r["verdict"]) for r in records} == {(False, vector_verdict), (True, matrix_verdict)}
    assert all(
        "stale or too broad" in r["message"] for r in records if r["verdict"] == "failed" and not matrix(r)
    )


def test_a_reference_rule_keeps_its_case_from_being_run(ran):
    assert {(r["verdict"], r["stage"]) for r in ran.records if r["op"] == "excluded"} == {("skipped", None)}


def test_pytest_and_the_summary_show_the_verdicts(ran):
    counts = collections.Counter(record["verdict"] for record in ran.records)
    assert ran.status == 1 and len(counts) == 5
    assert all(f"{count} {verdict}" in ran.out.splitlines()[-1] for verdict, count in counts.items())
    assert f"New: {counts['failed']} failures (" in ran.out
    assert f"Numbers from: {ran.records[0]['device']};" in ran.out


def test_a_failure_gives_an_entry_to_paste_and_a_rule_to_review(ran):
    assert (
        "  - {x: {dtype: float32, shape: [], form: feed}, case: {mode: static, precision: fp32}}" in ran.out
    )
    assert "for review, when: x.rank == 0 (kind: wrong_result)" in ran.out
    assert "for review, when: alpha == 0.5 (kind: wrong_result)" in ran.out
