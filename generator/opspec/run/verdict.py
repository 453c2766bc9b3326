"""What an outcome means, given the rules that match its case."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet

from opspec.case import Case
from opspec.errors import OpspecError
from opspec.operator import Rule
from opspec.outcome import Outcome, Stage
from opspec.teller.table import Table
from opspec.teller.view import OpView

STATUSES = ("passed", "xfailed", "xpassed", "skipped", "failed")

_REFUSED = (Stage.DECLINED, Stage.CONVERT_ERROR, Stage.BUILD_ERROR)
EXCUSES = {
    "not_supported": _REFUSED,
    "not_implemented": _REFUSED,
    "wrong_result": (Stage.MISMATCH,),
    "crash": (Stage.CONVERT_ERROR, Stage.CRASH, Stage.TIMEOUT),
}


@dataclass(frozen=True)
class Verdict:
    # One of STATUSES.
    status: str
    # The rule that accounts for the status, if one does.
    rule: Rule | None = None
    # What the outcome alone does not say about a failure.
    complaint: str = ""


def in_force(rules: Sequence[Rule], versions: Mapping[str, str]) -> list[Rule]:
    """A rule about other releases than those installed is as good as absent."""

    def holds(package: str, wanted: str) -> bool:
        return package in versions and SpecifierSet(wanted).contains(versions[package], prereleases=True)

    return [rule for rule in rules if all(holds(*pair) for pair in rule.versions.items())]


def judge(outcome: Outcome, rules: Sequence[Rule]) -> Verdict:
    if outcome.stage is Stage.SPEC_FAULT:
        return Verdict("failed", None, "Mend the spec, or add a `reference` rule if Paddle is at fault.")
    if outcome.stage is Stage.OPSPEC_FAULT:
        return Verdict("failed", None, "No rule excuses this: it says nothing about the converter.")
    if outcome.marked is not None and outcome.marked == any(rule.teller for rule in rules):
        did, table = ("admits", "declines") if outcome.marked else ("declines", "admits")
        return Verdict(
            "failed", None, f"The target's own marker {did} this op, but the teller table {table} it."
        )
    if not rules:
        return Verdict("passed" if outcome.stage is Stage.AGREED else "failed")
    if outcome.stage is Stage.AGREED:
        if stale := next((rule for rule in rules if not rule.partial), None):
            complaint = (
                f"The rule at {stale.source} is stale or too broad: it expects {stale.kind} ({stale.reason})"
            )
            return Verdict("failed", stale, complaint)
        return Verdict("xpassed", rules[0])
    if excuse := next((rule for rule in rules if outcome.stage in EXCUSES[rule.kind]), None):
        return Verdict("xfailed", excuse)
    rule = rules[0]
    return Verdict(
        "failed", rule, f"The rule at {rule.source} is of kind {rule.kind}, which does not excuse this."
    )


def check_teller(table: Table, op: OpView, case: Case, rules: Sequence[Rule]) -> Verdict | None:
    """A failure, if the table says one thing of the case's graph and the rules say another of the case."""
    if op.name not in table.ops:
        return Verdict("failed", None, f"{op.name} is not in the teller table; run `make generate`.")
    try:
        from_graph = table.declining(op, case.mode, case.precision)
    except OpspecError as error:
        return Verdict("failed", None, str(error))
    from_case = next((rule for rule in rules if rule.teller), None)
    if (from_graph is None) == (from_case is None):
        return None
    said = [f"declines it ({rule.source})" if rule else "admits it" for rule in (from_case, from_graph)]
    complaint = (
        f"From the case the teller {said[0]}, but from its graph it {said[1]}. Paddle changes values as it "
        f"lowers a call: write the rule so that it holds of both, or recover the value under `pir`. "
        f"The graph has {op}"
    )
    return Verdict("failed", from_case, complaint)
