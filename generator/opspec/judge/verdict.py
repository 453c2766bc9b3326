"""What an outcome means, given the rules that match its case."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from packaging.specifiers import SpecifierSet

from opspec.core.case import Case
from opspec.core.op_view import OpView
from opspec.core.outcome import Outcome, Stage
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.spec.teller.table import Table

# This takes the place of a known fault's id if only the project's baseline records the failure.
BASELINE = "baseline"
AnyRule = TypeVar("AnyRule", bound=Rule)


@dataclass(frozen=True)
class Verdict:
    status: Status
    # The rule that accounts for the status, if one does.
    rule: Rule | None = None
    # What the outcome alone does not say about a failure.
    problem: str = ""
    # The ids of the known faults that the case used to show and no longer does, or BASELINE.
    fixed: tuple[str, ...] = ()


def for_versions(rules: Sequence[AnyRule], versions: Mapping[str, str]) -> list[AnyRule]:
    """Return the rules whose `versions` match the installed releases. The others are ignored."""

    def holds(package: str, wanted: str) -> bool:
        return package in versions and SpecifierSet(wanted).contains(versions[package], prereleases=True)

    return [rule for rule in rules if all(holds(*pair) for pair in rule.versions.items())]


def failed(problem: str, rule: Rule | None = None) -> Verdict:
    return Verdict(Status.FAILED, rule, problem)


def excuse(outcome: Outcome, rules: Sequence[Rule]) -> Rule | None:
    """Return the rule that accounts for a failure, if the rules account for all of it."""
    fitting = [rule for rule in rules if rule.kind.explains(outcome.stage, outcome.differences)]
    if outcome.differences.difference(*(rule.kind.differences for rule in fitting)):
        fitting = []
    widest = max(fitting, key=lambda rule: len(outcome.differences & rule.kind.differences), default=None)
    # An op that is kept out never reaches the converter, so it does not matter what the converter would do.
    return widest or next((rule for rule in rules if rule.teller), None)


def by_kind(outcome: Outcome, rules: Sequence[Rule]) -> Verdict:
    """Judge by the rules' kinds alone. Only a rule of the spec can be stale: a known fault may be fixed."""
    if outcome.stage is Stage.SPEC_FAULT:
        return failed("Fix the spec, or add a `reference` rule if Paddle is at fault.")
    if outcome.stage is Stage.OPSPEC_FAULT:
        return failed("No rule excuses this: it says nothing about the converter.")
    agreed = outcome.stage is Stage.AGREED
    declined = any(rule.teller and not (agreed and rule.fault) for rule in rules)
    if outcome.marked is not None and outcome.marked == declined:
        did, table = ("admits", "declines") if outcome.marked else ("declines", "admits")
        return failed(f"The target's own marker {did} this op, but the teller table {table} it.")
    if agreed:
        if stale := next((rule for rule in rules if not (rule.partial or rule.fault)), None):
            expected = f"it expects {stale.kind} ({stale.reason})"
            return failed(f"The rule at {stale.source} is stale or too broad: {expected}", stale)
        partial = next((rule for rule in rules if rule.partial), None)
        return Verdict(Status.XPASSED, partial) if partial else Verdict(Status.PASSED)
    if excusing := excuse(outcome, rules):
        return Verdict(Status.XFAILED, excusing)
    if not rules:
        return Verdict(Status.FAILED)
    first = rules[0]
    return failed(f"The rule at {first.source} is of kind {first.kind}, which does not excuse this.", first)


def check_teller(table: Table, op: OpView, case: Case, rules: Sequence[Rule]) -> Verdict | None:
    """Return a failure if the table says one thing of the case's graph, and the rules another of the case."""
    if op.name not in table.ops:
        return failed(f"{op.name} is not in the teller table; run `make generate`.")
    from_graph, error = table.ops[op.name].refusal(op, case.mode, case.precision) or (None, None)
    if from_graph and error:
        # A warning names a known fault that does not suit the spec.
        problem = f"{from_graph.source}: this teller rule fails on {op.name}: {error}"
        return None if from_graph.inherited else failed(problem)
    from_case = next((rule for rule in rules if rule.teller), None)
    if (from_graph is None) == (from_case is None):
        return None
    said = [f"declines it ({rule.source})" if rule else "admits it" for rule in (from_case, from_graph)]
    problem = (
        f"From the case the teller {said[0]}, but from its graph it {said[1]}. Paddle changes values as it "
        f"lowers a call: write the rule so that it is true for both, or recover the value under `pir`. "
        f"The graph has {op}"
    )
    return failed(problem, from_case)
