"""Which known faults have been fixed.

A case may be under several faults, and then its own outcome does not say which was fixed. So other cases are
asked. A witness of a fault is a case whose recorded failure only that fault explains.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from opspec.core.case import Case
from opspec.core.outcome import Outcome, Stage
from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.judge.expectations import Recorded
from opspec.judge.verdict import BASELINE, Verdict, by_kind, excuse

# This ranks how far a case got. Any other stage counts as 0.
_PROGRESS = {Stage.BUILD_ERROR: 1, Stage.MISMATCH: 2, Stage.AGREED: 3}
# This many other cases are run to see whether a fault has been fixed.
_WITNESSES = 3


@dataclass
class Fixes:
    # These are all the cases of one spec. The three functions give a case's rules, its recorded outcome, and
    # its outcome when it is run alone now.
    cases: Sequence[Case]
    rules: Callable[[Case], list[Rule]]
    recorded: Callable[[Case], Recorded | None]
    outcome: Callable[[Case], Outcome]
    _fixed: dict[str, bool] = field(default_factory=dict)

    def shown_by(self, case: Case) -> tuple[str, ...]:
        """For a case that agrees, return the faults that it has stopped showing."""
        steady = [rule for rule in self.rules(case) if not rule.partial]
        admitted = [rule for rule in steady if not rule.teller]
        if (recorded := self.recorded(case)) is None:
            return tuple(filter(self._never_shows, _ids(admitted)))
        before = recorded.signature
        if before.varies or before.stage is Stage.AGREED:
            return ()
        candidates = _ids(rule for rule in admitted if before.stage in rule.kind.stages) or _ids(steady)
        confirmed = tuple(filter(self._is_fixed, candidates)) if len(candidates) > 1 else ()
        return confirmed or candidates or (BASELINE,)

    def verdict_after(self, case: Case, outcome: Outcome) -> Verdict | None:
        """A case under two faults fails in another way when one is fixed. The other must then excuse it."""
        rules = self.rules(case)
        if len({rule.fault for rule in rules}) < 2 or self._stops_sooner(case, outcome):
            return None
        faults = _ids(rule for rule in rules if not rule.teller)
        fixed = tuple(f for f in faults if self._testifies(case, outcome, f) or self._is_fixed(f))
        verdict = by_kind(outcome, [rule for rule in rules if rule.fault not in fixed])
        return replace(verdict, fixed=fixed) if fixed and verdict.status is Status.XFAILED else None

    def _never_shows(self, fault: str) -> bool:
        """With no record, one case that agrees says little: some faults show only on some data."""
        touched = (case for case in self.cases if {rule.fault for rule in self.rules(case)} == {fault})
        return all(self.outcome(case).stage is Stage.AGREED for case in touched)

    def _is_fixed(self, fault: str) -> bool:
        """Run the witnesses that are under the fewest other rules."""
        if fault not in self._fixed:
            witnesses = [case for case in self.cases if self._is_witness(case, fault)]
            asked = sorted(witnesses, key=lambda case: len(self.rules(case)))[:_WITNESSES]
            self._fixed[fault] = any(self._testifies(case, self.outcome(case), fault) for case in asked)
        return self._fixed[fault]

    def _is_witness(self, case: Case, fault: str) -> bool:
        if (recorded := self.recorded(case)) is None:
            return False
        before = recorded.signature.outcome
        return self._is_explained(case, before) and not self._is_explained(case, before, without=fault)

    def _testifies(self, case: Case, outcome: Outcome, fault: str) -> bool:
        """Say whether the case is a witness, and its outcome no longer needs the fault to explain it."""
        if not self._is_witness(case, fault) or self._stops_sooner(case, outcome):
            return False
        return outcome.stage is Stage.AGREED or self._is_explained(case, outcome, without=fault)

    def _is_explained(self, case: Case, outcome: Outcome, without: str = "") -> bool:
        """A teller rule excuses anything, and so explains nothing."""
        rules = [rule for rule in self.rules(case) if rule.target and not rule.teller]
        return excuse(outcome, [rule for rule in rules if rule.fault != without]) is not None

    def _stops_sooner(self, case: Case, outcome: Outcome) -> bool:
        """A fix never makes a case stop sooner than its record says."""
        if (recorded := self.recorded(case)) is None:
            return True
        return _PROGRESS.get(outcome.stage, 0) < _PROGRESS.get(recorded.signature.stage, 0)


def _ids(rules: Iterable[Rule]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule.fault for rule in rules if rule.fault))
