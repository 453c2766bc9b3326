"""One case on one target: from its pack's outcomes to its verdict, and to what a failure says."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from opspec.case import Case
from opspec.errors import OpspecError
from opspec.notation import as_entry
from opspec.operator import Rule
from opspec.outcome import Outcome
from opspec.run.runner import Runner
from opspec.run.verdict import Verdict, check_teller, in_force, judge
from opspec.suite import Suite
from opspec.targets import About
from opspec.teller.table import Table, file_name

_table = functools.cache(Table.read)


@dataclass(frozen=True)
class Result:
    suite: Suite
    case: Case
    target: str
    about: About
    # All that match the case, in order.
    rules: Sequence[Rule]
    # None if a `reference` rule kept the case from being run.
    outcome: Outcome | None
    verdict: Verdict

    def explanation(self) -> str:
        assert self.outcome
        lines = [
            f"{self.outcome.stage.value} on {self.target} ({self.about.device}): {self.outcome.message}".strip(
                ": "
            ),
            self.verdict.complaint,
            "",
            f"To pin this case, paste into {self.suite.spec.name}:",
            f"cases:\n  - {as_entry(self.suite.operator, self.case)}",
            f"To look closer: opspec run {self.case.id} --target {self.target} --shrink",
        ]
        return "\n".join(line for k, line in enumerate(lines) if line or k != 1)


def results(runner: Runner, suite: Suite, target: str, cases: Sequence[Case]) -> Iterator[Result]:
    """Raises OpspecError if nothing of the suite can be tried on the target."""
    if staleness := suite.staleness():
        raise OpspecError(staleness)
    table, about = _table(suite.folder / file_name(target)), runner.about(target)
    matched = {case.id: suite.operator.matching(case, target) for case in cases}
    rules = {
        # A `reference` rule is about the Paddle that gives the reference, whichever one the target has.
        key: in_force([rule for rule in own if not rule.target], runner.about(None).versions)
        or in_force([rule for rule in own if rule.target], about.versions)
        for key, own in matched.items()
    }
    runnable = [case for case in cases if all(rule.target for rule in rules[case.id])]
    attempts = dict(
        zip((case.id for case in runnable), runner.attempt(suite.operator, target, runnable), strict=True)
    )
    for case in cases:
        own = rules[case.id]
        if (attempt := attempts.get(case.id)) is None:
            yield Result(suite, case, target, about, own, None, Verdict("skipped", own[0]))
            continue
        disagreement = attempt.op and check_teller(table, attempt.op, case, matched[case.id])
        yield Result(
            suite, case, target, about, own, attempt.outcome, disagreement or judge(attempt.outcome, own)
        )
