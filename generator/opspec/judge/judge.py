"""The verdict on an attempt.

It depends on the rules that match the case, and on the case's recorded outcome.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from opspec.core.case import Case
from opspec.core.outcome import Outcome, Stage
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.expectations import Expectations, Recorded
from opspec.judge.fixes import Fixes
from opspec.judge.messages import steady_words
from opspec.judge.signature import Signature, signature
from opspec.judge.untestable import untestable
from opspec.judge.verdict import Verdict, excuse, judge


class Judge:
    """If one case is not enough to decide, this runs others of the spec.

    So a verdict is the same in any selection.
    """

    def __init__(self, subject: SpecOnTarget, expectations: Expectations, cases: Sequence[Case]) -> None:
        self._subject, self._expectations = subject, expectations
        self._cases = [case for case in cases if case.precision in subject.target.precisions]
        self._matching: dict[str, list[Rule]] = {}
        self._outcomes: dict[str, Outcome] = {}
        self._excuses: dict[str, str | None] = {}
        self._fixes = Fixes(self._cases, self.rules, self.recorded, self._outcome)

    def matching(self, case: Case) -> list[Rule]:
        if case.id not in self._matching:
            self._matching[case.id] = self._expectations.matching(case)
        return self._matching[case.id]

    def rules(self, case: Case) -> list[Rule]:
        return self._expectations.rules(self.matching(case))

    def recorded(self, case: Case) -> Recorded | None:
        return self._expectations.recorded(case, self.rules(case))

    def signature(self, attempt: Attempt) -> Signature:
        """A stale rule is a failure too, which a baseline may hold."""
        if attempt.outcome.stage is Stage.AGREED:
            return Signature(Stage.AGREED, steady_words(self.by_rules(attempt).problem))
        return signature(self._subject, attempt)

    def verdict(self, attempt: Attempt) -> Verdict:
        if why := self._untestable(attempt):
            return Verdict(Status.SKIPPED, None, why)
        if attempt.program and self._expectations.is_unregistered(attempt.program.pir):
            return Verdict(
                Status.FAILED, None, f"The converter of {attempt.program.pir} is no longer registered."
            )
        by_rules, recorded = self.by_rules(attempt), self.recorded(attempt.case)
        agreed = attempt.outcome.stage is Stage.AGREED
        if agreed and by_rules.status is not Status.FAILED:
            return replace(by_rules, fixed=self._fixes.shown_by(attempt.case))
        now = self.signature(attempt) if recorded else None
        repeats = recorded and now and recorded.is_repeated_by(now)
        if recorded and recorded.is_from_project and repeats:
            return by_rules if by_rules.status is Status.XFAILED else Verdict(Status.XFAILED)
        if attempt.group:
            return Verdict(
                Status.FAILED, None, "This shows only with other cases. A real model has many ops."
            )
        # The release's record of an op that it does not convert says nothing about a new converter.
        if (
            not (recorded and now)
            or repeats
            or agreed
            or (self._is_new(attempt) and not recorded.is_from_project)
        ):
            return by_rules
        if after_fix := self._fixes.verdict_after(attempt.case, attempt.outcome):
            return after_fix
        where = "the baseline" if recorded.is_from_project else "the record of the known faults"
        if recorded.signature.stage is Stage.AGREED:
            return Verdict(Status.FAILED, None, f"This failure is new: in {where}, the case agrees.")
        change = "other wrong values" if str(now) == str(recorded.signature) else "another failure"
        return Verdict(
            Status.FAILED, None, f"The failure has changed: {where} has {change}: {recorded.signature}"
        )

    def by_rules(self, attempt: Attempt) -> Verdict:
        outcome, rules = attempt.outcome, self.rules(attempt.case)
        if self._expectations.about.marks and attempt.outputs is not None:
            outcome = replace(outcome, marked=True)
        if outcome.stage is Stage.AGREED:
            rules = [
                replace(rule, partial=True) if self._may_agree_by_chance(rule) else rule for rule in rules
            ]
        elif self._is_new(attempt):
            if shown := self._expectations.driver_faults(attempt):
                named = (rule for rule in rules if rule.fault == shown[0].fault)
                return Verdict(Status.XFAILED, next(named, shown[0]))
            # That the release keeps the op out would excuse any failure.
            return judge(outcome, [rule for rule in rules if not (rule.teller and rule.fault)])
        verdict = judge(outcome, rules)
        lapsed = next((rule for rule in self.matching(attempt.case) if rule not in rules), None)
        if verdict == Verdict(Status.FAILED) and lapsed:
            problem = f"The rule at {lapsed.source} matches, but holds only on {dict(lapsed.versions)}."
            return replace(verdict, problem=problem)
        return verdict

    def _is_new(self, attempt: Attempt) -> bool:
        return attempt.program is not None and self._expectations.is_new(attempt.program.pir)

    def _untestable(self, attempt: Attempt) -> str | None:
        stage = attempt.outcome.stage
        if stage is Stage.AGREED or (
            stage is Stage.DECLINED and excuse(attempt.outcome, self.rules(attempt.case))
        ):
            return None
        if attempt.case.id not in self._excuses:
            self._excuses[attempt.case.id] = untestable(self._subject, attempt)
        return self._excuses[attempt.case.id]

    def _may_agree_by_chance(self, rule: Rule) -> bool:
        """A teller rule that keeps wrong values out is not stale where the wrong formula happens to agree."""
        if not rule.teller or rule.fault or rule.partial:
            return False
        others = (case for case in self._cases if rule in self.rules(case))
        return any(self._outcome(case).stage is Stage.MISMATCH for case in others)

    def _outcome(self, case: Case) -> Outcome:
        if case.id not in self._outcomes:
            self._outcomes[case.id] = self._subject.alone(case).outcome
        return self._outcomes[case.id]
