"""The verdict on a case under --repair. A case that no rewrite changes is judged as it always is.

1. A case that is changed passes if it agrees.
2. If it does not, it needs a rule that names none of the rewrites that it went through.
3. Even such a rule is no excuse if the case is recorded to agree without the rewrites.
"""

from collections.abc import Sequence
from pathlib import Path

from opspec.core.case import Case
from opspec.core.outcome import Failure, Stage
from opspec.core.rewrite import Change, Rewriting
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.graph.cases.program import CaseProgram
from opspec.judge.attempt import Attempt, SpecOnTarget, program_of
from opspec.judge.expectations import Expectations, Recorded
from opspec.judge.judge import Judge
from opspec.judge.verdict import Verdict, failed
from opspec.spec import rewrites
from opspec.workers.runner import for_each


def rewriting_for(subject: SpecOnTarget, specs: Path, release: str | None) -> Rewriting:
    """Each op is offered the user's own rewrites, those of the spec's rules, and the target's others."""
    target = subject.target
    rules = subject.operator.rules_of(target.name, release, target.options)
    named = [*rewrites.named_by(rules, specs), *rewrites.for_target(specs, target, release)]
    offered = rewrites.usable({one.id: one for one in [*rewrites.own(specs), *named]}.values(), target)
    return Rewriting(elsewhere=offered, then=offered)


class RepairJudge(Judge):
    def __init__(self, subject: SpecOnTarget, expectations: Expectations, cases: Sequence[Case]) -> None:
        super().__init__(subject, expectations, cases)
        self._changes: dict[str, list[Change]] = {}

    def prepare(self, cases: Sequence[Case]) -> None:
        self._changes |= {case.id: [] for case in cases}
        made = (program_of(self._subject.operator, case) for case in cases if not self.not_run(case))
        programs = [program for program in made if isinstance(program, CaseProgram)]
        found = for_each(self._subject.runner.service(self._subject.target).rewrites, programs)
        for program, changes in zip(programs, found, strict=True):
            # A case that cannot be saved fails in the same way when it is run.
            self._changes[program.case.id] = [] if isinstance(changes, Failure) else changes

    def rewrites(self, case: Case) -> tuple[str, ...]:
        if case.id not in self._changes:
            self.prepare([case])
        return tuple(dict.fromkeys(change.rewrite for change in self._changes[case.id] if not change.error))

    def rules(self, case: Case) -> list[Rule]:
        return [rule for rule in super().rules(case) if rule not in self.cured(case)]

    def cured(self, case: Case) -> list[Rule]:
        used = set(self.rewrites(case))
        return [rule for rule in super().rules(case) if used.intersection(rule.rewrites)]

    def recorded(self, case: Case) -> Recorded | None:
        return None if self.rewrites(case) else super().recorded(case)

    def verdict(self, attempt: Attempt) -> Verdict:
        case, stage, used = attempt.case, attempt.outcome.stage, ", ".join(self.rewrites(attempt.case))
        if errors := [change.error for change in self._changes[case.id] if change.error]:
            return failed(errors[0])
        if not used:
            return super().verdict(attempt)
        if stage is Stage.AGREED:
            return Verdict(Status.PASSED)
        if why := self._untestable(attempt):
            return Verdict(Status.SKIPPED, None, why)
        before = self._expectations.in_baseline(case) or self._expectations.in_record(case)
        did_agree = before is not None and before.signature.stage is Stage.AGREED
        if stage not in (Stage.SPEC_FAULT, Stage.OPSPEC_FAULT) and not did_agree:
            if left := self.rules(case):
                return Verdict(Status.XFAILED, left[0])
            if cured := self.cured(case):
                return failed(
                    f"After {used}, {cured[0].fault or 'the rule'} at {cured[0].source} must be gone."
                )
            if before and before.is_from_project:
                return Verdict(Status.XFAILED)
        return failed(f"The case must still agree after {used}.")
