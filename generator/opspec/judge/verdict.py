"""What an outcome means, given the rules that match its case."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet

from opspec.core.case import Case
from opspec.core.errors import OpspecError
from opspec.core.op_view import OpView
from opspec.core.outcome import Difference, Outcome, Stage
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.spec.teller.table import Table

# This takes the place of a known fault's id if only the project's baseline records the failure.
BASELINE = "baseline"


@dataclass(frozen=True)
class Verdict:
    status: Status
    # The rule that accounts for the status, if one does.
    rule: Rule | None = None
    # What the outcome alone does not say about a failure.
    problem: str = ""
    # The ids of the known faults that the case used to show and no longer does, or BASELINE.
    fixed: tuple[str, ...] = ()


def for_versions(rules: Sequence[Rule], versions: Mapping[str, str]) -> list[Rule]:
    """Return the rules whose `versions` match the installed releases. The others are ignored."""

    def holds(package: str, wanted: str) -> bool:
        return package in versions and SpecifierSet(wanted).contains(versions[package], prereleases=True)

    return [rule for rule in rules if all(holds(*pair) for pair in rule.versions.items())]


def excuse(outcome: Outcome, rules: Sequence[Rule]) -> Rule | None:
    """Return the rule that accounts for a failure, if the rules account for all of it."""
    fitting = [rule for rule in rules if outcome.stage in rule.kind.stages]
    if outcome.stage is Stage.MISMATCH:
        # An output that the converter left out is a mismatch with nothing to compare.
        wrong = outcome.differences or {Difference.COUNT}
        fitting = [rule for rule in fitting if wrong & rule.kind.differences]
        if wrong.difference(*(rule.kind.differences for rule in fitting)):
            fitting = []
        # The rule that covers the most differences comes first.
        fitting.sort(key=lambda rule: -len(wrong & rule.kind.differences))
    # An op that is kept out never reaches the converter, so it does not matter what the converter would do.
    return next(iter(fitting), None) or next((rule for rule in rules if rule.teller), None)


def judge(outcome: Outcome, rules: Sequence[Rule]) -> Verdict:
    """Judge by the rules' kinds alone.

    Only a rule of the spec can be stale, because a known fault may be fixed.
    """
    if outcome.stage is Stage.SPEC_FAULT:
        return Verdict(Status.FAILED, None, "Fix the spec, or add a `reference` rule if Paddle is at fault.")
    if outcome.stage is Stage.OPSPEC_FAULT:
        return Verdict(Status.FAILED, None, "No rule excuses this: it says nothing about the converter.")
    agreed = outcome.stage is Stage.AGREED
    declined = any(rule.teller and not (agreed and rule.fault) for rule in rules)
    if outcome.marked is not None and outcome.marked == declined:
        did, table = ("admits", "declines") if outcome.marked else ("declines", "admits")
        return Verdict(
            Status.FAILED, None, f"The target's own marker {did} this op, but the teller table {table} it."
        )
    if agreed:
        if stale := next((rule for rule in rules if not (rule.partial or rule.fault)), None):
            problem = (
                f"The rule at {stale.source} is stale or too broad: it expects {stale.kind} ({stale.reason})"
            )
            return Verdict(Status.FAILED, stale, problem)
        partial = next((rule for rule in rules if rule.partial), None)
        return Verdict(Status.XPASSED, partial) if partial else Verdict(Status.PASSED)
    if excusing := excuse(outcome, rules):
        return Verdict(Status.XFAILED, excusing)
    if not rules:
        return Verdict(Status.FAILED)
    rule = rules[0]
    return Verdict(
        Status.FAILED, rule, f"The rule at {rule.source} is of kind {rule.kind}, which does not excuse this."
    )


def check_teller(table: Table, op: OpView, case: Case, rules: Sequence[Rule]) -> Verdict | None:
    """Return a failure if the table's verdict on the case's graph differs from the rules' verdict on the
    case.
    """
    if op.name not in table.ops:
        return Verdict(Status.FAILED, None, f"{op.name} is not in the teller table; run `make generate`.")
    try:
        from_graph = table.declining(op, case.mode, case.precision)
    except OpspecError as error:
        return Verdict(Status.FAILED, None, str(error))
    from_case = next((rule for rule in rules if rule.teller), None)
    if (from_graph is None) == (from_case is None):
        return None
    said = [f"declines it ({rule.source})" if rule else "admits it" for rule in (from_case, from_graph)]
    problem = (
        f"From the case the teller {said[0]}, but from its graph it {said[1]}. Paddle changes values as it "
        f"lowers a call: write the rule so that it is true for both, or recover the value under `pir`. "
        f"The graph has {op}"
    )
    return Verdict(Status.FAILED, from_case, problem)
