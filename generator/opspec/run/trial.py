"""Cases on one target: from their outcomes to their verdicts, and to what a failure says."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from opspec.case import Case
from opspec.notation import as_entry
from opspec.operator import Operator, Rule
from opspec.outcome import Outcome
from opspec.run.attempt import Attempt, attempts
from opspec.run.runner import Runner
from opspec.run.verdict import Verdict, check_teller, in_force, judge
from opspec.targets import About
from opspec.teller.table import Table


@dataclass(frozen=True)
class Result:
    operator: Operator
    case: Case
    target: str
    about: About
    # All that match the case, in order.
    rules: Sequence[Rule]
    # None if a `reference` rule kept the case from being run.
    outcome: Outcome | None
    verdict: Verdict

    @property
    def account(self) -> str:
        """What happened, and what is wrong with that."""
        if self.outcome is None:
            return "not run"
        stage = f"{self.outcome.stage.value} on {self.target} ({self.about.device})"
        return "\n".join(
            filter(None, [": ".join(filter(None, [stage, self.outcome.message])), self.verdict.complaint])
        )

    def explanation(self, spec: Path, runner: Runner) -> str:
        return (
            f"{self.account}\n\n"
            f"To pin this case, paste into {spec.name}:\ncases:\n  - {as_entry(self.operator, self.case)}\n"
            f"To look closer: opspec run {self.case.id} {shlex.quote(os.path.relpath(spec))} "
            f"{runner.options(self.target)} --shrink"
        )


def rules_for(runner: Runner, operator: Operator, target: str, case: Case) -> list[Rule]:
    """The `reference` rules that match a case, or else the target's, for the releases in use."""
    return _in_force(runner, target, operator.matching(case, target))


def _in_force(runner: Runner, target: str, matched: Sequence[Rule]) -> list[Rule]:
    of_paddle = in_force([rule for rule in matched if not rule.target], runner.about(None).versions)
    return of_paddle or in_force([rule for rule in matched if rule.target], runner.about(target).versions)


def results(runner: Runner, operator: Operator, table: Table, cases: Sequence[Case]) -> Iterator[Result]:
    """On the table's target. Raises OpspecError if that cannot run."""
    target, about = table.target, runner.about(table.target)
    matched = {case.id: operator.matching(case, target) for case in cases}
    rules = {case.id: _in_force(runner, target, matched[case.id]) for case in cases}
    runnable = [case for case in cases if all(rule.target for rule in rules[case.id])]
    # What a rule matches is expected to fail, and would only break the pack.
    alone = {case.id for case in runnable if matched[case.id]}
    made = attempts(runner, operator, target, runnable, alone)
    tried = {case.id: attempt for case, attempt in zip(runnable, made, strict=True)}
    for case in cases:
        own = rules[case.id]
        if (attempt := tried.get(case.id)) is None:
            yield Result(operator, case, target, about, own, None, Verdict("skipped", own[0]))
        else:
            disagreement = attempt.reference and check_teller(
                table, attempt.reference.op, case, matched[case.id]
            )
            verdict = disagreement or _verdict(attempt, about, own, matched[case.id])
            yield Result(operator, case, target, about, own, attempt.outcome, verdict)


def _verdict(attempt: Attempt, about: About, rules: Sequence[Rule], matched: Sequence[Rule]) -> Verdict:
    passed_marker = about.marks and attempt.outputs is not None
    verdict = judge(replace(attempt.outcome, marked=True) if passed_marker else attempt.outcome, rules)
    lapsed = next((rule for rule in matched if rule not in rules), None)
    if verdict == Verdict("failed") and lapsed:
        complaint = f"The rule at {lapsed.source} matches, but holds only on {dict(lapsed.versions)}."
        return replace(verdict, complaint=complaint)
    return verdict
