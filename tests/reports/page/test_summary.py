"""What the terminal says after a run."""

import collections
import shlex

import msgspec

from opspec.reports.results.record import Record


def harm_of(line):
    return msgspec.convert(line, Record).harm


def test_wrong_results_crashes_and_refusals_are_told_apart(faulty):
    harms = collections.defaultdict(set)
    for record in faulty.ran.records:
        if record["op"] == "tanh" and record["verdict"] != "skipped":
            harms[len(record["case"]["inputs"]["x"]["opt"])].add(harm_of(record))
    assert harms == {0: {"refused"}, 1: {"crash"}, 2: {"agrees"}, 3: {"wrong result"}, 4: {"wrong result"}}


def test_what_a_teller_keeps_out_does_no_harm(faulty):
    wrong = next(r for r in faulty.ran.records if r["verdict"] == "xfailed" and r["stage"] == "mismatch")
    assert harm_of(wrong | {"rules": [wrong["rules"][0] | {"teller": True}]}) == "refused"


def test_totals_come_first_and_then_what_is_new(faulty):
    counts = collections.Counter(map(harm_of, faulty.ran.records))
    failed = sum(record["verdict"] == "failed" for record in faulty.ran.records)
    totals, new, cause = faulty.ran.out.partition("opspec: tensorrt")[2].splitlines()[1:4]
    assert totals.startswith(
        f"{len(faulty.ran.records)} cases of 2 specs (agrees: {counts['agrees']}, wrong result: "
    )
    assert new == f"New: {failed} failures (wrong result: {failed}), by cause:"
    assert cause.startswith("tanh: ")


def test_the_table_of_ops_needs_v(faulty):
    assert "\nsin " not in faulty.ran.out
    assert "\nsin " in faulty.process("-m", "pytest", "generated_tests/test_sin.py", "-v").out


def test_a_results_command_shows_the_failure_again(faulty):
    failure = next(record for record in faulty.ran.records if record["verdict"] == "failed")
    ran = faulty.opspec(*shlex.split(failure["command"])[1:])
    assert ran.status == 1 and failure["evidence"]["tensorrt"] in ran.out
