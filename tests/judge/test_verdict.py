import pytest

from opspec.core.outcome import Outcome, Stage
from opspec.core.rule import Rule
from opspec.judge.verdict import by_kind, for_versions

KINDS = ("not_supported", "not_implemented", "wrong_result", "crash")


def rule(kind, **rest):
    return Rule(target="onnx", kind=kind, reason="r", file="f.yaml", line=1, **rest)


@pytest.mark.parametrize(
    ("stage", "excusing"),
    [
        (Stage.DECLINED, KINDS[:2]),
        (Stage.CONVERT_ERROR, (*KINDS[:2], "crash")),
        (Stage.BUILD_ERROR, KINDS[:2]),
        (Stage.MISMATCH, ("wrong_result",)),
        (Stage.CRASH, ("crash",)),
        (Stage.TIMEOUT, ("crash",)),
        (Stage.AGREED, ()),
        (Stage.SPEC_FAULT, ()),
        (Stage.OPSPEC_FAULT, ()),
    ],
)
def test_what_each_kind_excuses(stage, excusing):
    statuses = {kind: by_kind(Outcome(stage), [rule(kind)]).status for kind in KINDS}
    assert statuses == {kind: "xfailed" if kind in excusing else "failed" for kind in KINDS}
    assert by_kind(Outcome(stage), []).status == ("passed" if stage is Stage.AGREED else "failed")


def test_a_partial_rule_does_not_hide_a_stale_one():
    assert (
        by_kind(Outcome(Stage.AGREED), [rule("crash", partial=True), rule("wrong_result")]).status == "failed"
    )


@pytest.mark.parametrize(
    ("outcome", "teller", "status"),
    [
        (Outcome(Stage.DECLINED, marked=False), True, "xfailed"),
        (Outcome(Stage.DECLINED, marked=False), False, "failed"),
        (Outcome(Stage.BUILD_ERROR, marked=True), True, "failed"),
        (Outcome(Stage.BUILD_ERROR, marked=True), False, "xfailed"),
        (Outcome(Stage.AGREED, marked=True), True, "failed"),
    ],
)
def test_a_real_marker_must_decide_as_the_table_does(outcome, teller, status):
    assert by_kind(outcome, [rule("not_supported", teller=teller, partial=True)]).status == status


@pytest.mark.parametrize(("versions", "count"), [({"p": "2.13rc0"}, 1), ({"p": "3.0"}, 0), ({}, 0)])
def test_a_rule_holds_only_on_its_versions(versions, count):
    assert len(for_versions([rule("crash", versions={"p": ">=2,<3"})], versions)) == count
