"""The verdict on an attempt: by the rules that match its case, and by how the case fared before."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import replace

from opspec.case import Case
from opspec.operator import Rule
from opspec.outcome import Outcome, Stage
from opspec.roster import TARGETS
from opspec.run.attempt import Attempt, Bench
from opspec.run.expectations import Expectations, Recorded
from opspec.run.signature import Signature, signature, steady_words
from opspec.run.verdict import BASELINE, EXCUSES, Verdict, excuse, judge

# How far a case got. Any other stage counts as 0.
_PROGRESS = {Stage.BUILD_ERROR: 1, Stage.MISMATCH: 2, Stage.AGREED: 3}
# How many other cases are asked whether a fault has been fixed.
_WITNESSES = 3


class Judge:
    """Where one case cannot tell, it runs others of the spec: a verdict is the same in any selection."""

    def __init__(self, bench: Bench, expectations: Expectations, cases: Sequence[Case]) -> None:
        self._bench, self._expectations = bench, expectations
        self._cases = [case for case in cases if case.precision in TARGETS[bench.target].precisions]
        self._matching: dict[str, list[Rule]] = {}
        self._outcomes: dict[str, Outcome] = {}
        self._is_fixed = functools.cache(self._ask_witnesses)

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
            return Signature(Stage.AGREED, steady_words(self._by_rules(attempt).complaint))
        return signature(self._bench, attempt)

    def verdict(self, attempt: Attempt) -> Verdict:
        if attempt.program and self._expectations.is_unregistered(attempt.program.pir):
            return Verdict("failed", None, f"The converter of {attempt.program.pir} is no longer registered.")
        by_rules, recorded = self._by_rules(attempt), self.recorded(attempt.case)
        agreed = attempt.outcome.stage is Stage.AGREED
        if agreed and by_rules.status != "failed":
            return replace(by_rules, fixed=self._fixed(attempt.case, recorded))
        now = self.signature(attempt) if recorded else None
        repeats = recorded and now and recorded.is_repeated_by(now)
        if recorded and recorded.own and repeats:
            return by_rules if by_rules.status == "xfailed" else Verdict("xfailed")
        if attempt.group:
            return Verdict(
                "failed", None, "It does not fail like this alone, but a real model holds many ops."
            )
        if not (recorded and now) or repeats or agreed:
            return by_rules
        if after_fix := self._after_a_fix(attempt, recorded):
            return after_fix
        where = "the baseline" if recorded.own else "the record of the known faults"
        if recorded.signature.stage is Stage.AGREED:
            return Verdict("failed", None, f"This failure is new: in {where}, the case agrees.")
        change = "other wrong values" if str(now) == str(recorded.signature) else "another failure"
        return Verdict("failed", None, f"The failure has changed: {where} has {change}: {recorded.signature}")

    def _by_rules(self, attempt: Attempt) -> Verdict:
        outcome, rules = attempt.outcome, self.rules(attempt.case)
        if self._expectations.about.marks and attempt.outputs is not None:
            outcome = replace(outcome, marked=True)
        if outcome.stage is Stage.AGREED:
            rules = [replace(own, partial=True) if self._may_agree_by_chance(own) else own for own in rules]
        verdict = judge(outcome, rules)
        lapsed = next((rule for rule in self.matching(attempt.case) if rule not in rules), None)
        if verdict == Verdict("failed") and lapsed:
            complaint = f"The rule at {lapsed.source} matches, but holds only on {dict(lapsed.versions)}."
            return replace(verdict, complaint=complaint)
        return verdict

    def _may_agree_by_chance(self, rule: Rule) -> bool:
        """A teller rule that keeps wrong values out is not stale where the wrong formula happens to agree."""
        if not rule.teller or rule.fault or rule.partial:
            return False
        others = (case for case in self._cases if rule in self.rules(case))
        return any(self._outcome(case).stage is Stage.MISMATCH for case in others)

    def _outcome(self, case: Case) -> Outcome:
        if case.id not in self._outcomes:
            self._outcomes[case.id] = self._bench.alone(case).outcome
        return self._outcomes[case.id]

    def _fixed(self, case: Case, recorded: Recorded | None) -> tuple[str, ...]:
        """What a case that agrees has stopped showing."""
        exact = [rule for rule in self.rules(case) if rule.fault and not rule.partial]
        if recorded is None:
            return tuple(filter(self._never_shows, _ids([rule for rule in exact if not rule.teller])))
        if recorded.signature.varies or recorded.signature.stage is Stage.AGREED:
            return ()
        was = recorded.signature.stage
        causes = _ids([rule for rule in exact if not rule.teller and was in EXCUSES[rule.kind]]) or _ids(
            exact
        )
        if len(causes) > 1:
            causes = tuple(filter(self._is_fixed, causes)) or causes
        return causes or (BASELINE,)

    def _never_shows(self, fault: str) -> bool:
        """With no record, one case that agrees says little: the data decides whether many a fault shows."""
        touched = (case for case in self._cases if {rule.fault for rule in self.rules(case)} == {fault})
        return all(self._outcome(case).stage is Stage.AGREED for case in touched)

    def _after_a_fix(self, attempt: Attempt, recorded: Recorded) -> Verdict | None:
        """A case under two faults fails in another way when one is fixed. The other must then excuse it."""
        case, rules = attempt.case, self.rules(attempt.case)
        if len({rule.fault for rule in rules}) < 2 or _is_earlier(attempt.outcome, recorded):
            return None
        fixed = tuple(
            fault
            for fault in _ids([rule for rule in rules if not rule.teller])
            if self._shows_fixed(fault, case, attempt.outcome) or self._is_fixed(fault)
        )
        verdict = judge(attempt.outcome, [rule for rule in rules if rule.fault not in fixed])
        return replace(verdict, fixed=fixed) if fixed and verdict.status == "xfailed" else None

    def _ask_witnesses(self, fault: str) -> bool:
        witnesses = sorted(
            (case for case in self._cases if self._was_caused_by(fault, case)),
            key=lambda c: len(self.rules(c)),
        )
        return any(self._shows_fixed(fault, case, self._outcome(case)) for case in witnesses[:_WITNESSES])

    def _was_caused_by(self, fault: str, case: Case) -> bool:
        """Whether the case's recorded failure takes this fault to explain it."""
        recorded, rules = self.recorded(case), [rule for rule in self.rules(case) if not rule.teller]
        if recorded is None or not excuse(
            recorded.signature.outcome, [rule for rule in rules if rule.target]
        ):
            return False
        return not excuse(recorded.signature.outcome, [rule for rule in rules if rule.fault != fault])

    def _shows_fixed(self, fault: str, case: Case, outcome: Outcome) -> bool:
        recorded = self.recorded(case)
        if recorded is None or not self._was_caused_by(fault, case) or _is_earlier(outcome, recorded):
            return False
        others = [rule for rule in self.rules(case) if rule.fault != fault and not rule.teller]
        return outcome.stage is Stage.AGREED or excuse(outcome, others) is not None


def _ids(rules: Sequence[Rule]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule.fault for rule in rules if rule.fault))


def _is_earlier(outcome: Outcome, recorded: Recorded) -> bool:
    return _PROGRESS.get(outcome.stage, 0) < _PROGRESS.get(recorded.signature.stage, 0)
