"""The verdict on a case. This is the one place that decides which of rule, known fault and baseline wins.

1. A case that a `reference` rule matches is not run.
2. A case that the baseline holds passes if it fails as recorded there, and not if it fails in another way.
3. Otherwise a failure needs a rule or a known fault of its kind. A teller rule is of every kind.
4. If a known fault matches and its record holds the case, it must also fail as recorded there.
5. A case that agrees passes, unless a rule of the spec expects it to fail: that rule is stale.
"""

from collections.abc import Sequence
from dataclasses import replace

from opspec.core.case import Case
from opspec.core.formats.baseline import Signature
from opspec.core.outcome import Outcome, Stage
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.expectations import Expectations, Recorded
from opspec.judge.fixes import Fixes
from opspec.judge.messages import steady_words
from opspec.judge.signature import signature
from opspec.judge.untestable import untestable
from opspec.judge.verdict import Verdict, by_kind, excuse, failed, for_versions


class Judge:
    """If one case is not enough, this runs others of the spec. So no selection changes a verdict."""

    def __init__(self, subject: SpecOnTarget, expectations: Expectations, cases: Sequence[Case]) -> None:
        self._subject, self._expectations = subject, expectations
        self._cases = [case for case in cases if case.precision in subject.target.precisions]
        self._matching: dict[str, list[Rule]] = {}
        self._outcomes: dict[str, Outcome] = {}
        self._excuses: dict[str, str | None] = {}
        self._fixes = Fixes(self._cases, self.rules, self.recorded, self._outcome)

    def prepare(self, cases: Sequence[Case]) -> None:
        """This is called before a pack of these cases is run."""

    def rewrites(self, case: Case) -> tuple[str, ...]:
        """Return the ids of the rewrites that the case goes through."""
        return ()

    def cured(self, case: Case) -> list[Rule]:
        """Return the rules that match the case, and that those rewrites must get round."""
        return []

    def matching(self, case: Case) -> list[Rule]:
        if case.id not in self._matching:
            self._matching[case.id] = self._expectations.matching(case)
        return self._matching[case.id]

    def rules(self, case: Case) -> list[Rule]:
        """Return the `reference` rules that apply, or else the target's rules and known faults."""
        matching, paddle = self.matching(case), self._subject.runner.about(None).versions
        of_paddle = for_versions([rule for rule in matching if not rule.target], paddle)
        return of_paddle or for_versions([r for r in matching if r.target], self._expectations.about.versions)

    def not_run(self, case: Case) -> Verdict | None:
        return next((Verdict(Status.SKIPPED, rule) for rule in self.rules(case) if not rule.target), None)

    def recorded(self, case: Case) -> Recorded | None:
        is_known = any(rule.fault for rule in self.rules(case))
        return self._expectations.in_baseline(case) or (
            self._expectations.in_record(case) if is_known else None
        )

    def signature(self, attempt: Attempt) -> Signature:
        """A stale rule is a failure too, which a baseline may hold."""
        if attempt.outcome.stage is Stage.AGREED:
            return Signature(Stage.AGREED, steady_words(self.by_rules(attempt).problem))
        return signature(self._subject, attempt)

    def verdict(self, attempt: Attempt) -> Verdict:
        if why := self._untestable(attempt):
            return Verdict(Status.SKIPPED, None, why)
        if attempt.program and self._expectations.is_unregistered(attempt.program.pir):
            return failed(f"The converter of {attempt.program.pir} is no longer registered.")
        by_rules, recorded = self.by_rules(attempt), self.recorded(attempt.case)
        agreed = attempt.outcome.stage is Stage.AGREED
        if agreed and by_rules.status is not Status.FAILED:
            return replace(by_rules, fixed=self._fixes.shown_by(attempt.case))
        # The release's record of an op that it does not convert says nothing about a new converter.
        if recorded and not recorded.is_from_project and self._is_new(attempt):
            recorded = None
        repeats = recorded is not None and recorded.is_repeated_by(self.signature(attempt))
        if recorded and recorded.is_from_project and repeats:
            return by_rules if by_rules.status is Status.XFAILED else Verdict(Status.XFAILED)
        if attempt.group:
            return failed("This shows only with other cases. A real model has many ops.")
        if recorded is None or repeats or agreed:
            return by_rules
        return self._fixes.verdict_after(attempt.case, attempt.outcome) or self._changed(attempt, recorded)

    def _changed(self, attempt: Attempt, recorded: Recorded) -> Verdict:
        where = "the baseline" if recorded.is_from_project else "the record of the known faults"
        if recorded.signature.stage is Stage.AGREED:
            return failed(f"This failure is new: in {where}, the case agrees.")
        looks_the_same = str(self.signature(attempt)) == str(recorded.signature)
        change = "other wrong values" if looks_the_same else "another failure"
        return failed(f"The failure has changed: {where} has {change}: {recorded.signature}")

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
            return by_kind(outcome, [rule for rule in rules if not (rule.teller and rule.fault)])
        verdict = by_kind(outcome, rules)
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
