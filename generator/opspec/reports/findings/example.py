"""Finding a case in which one known fault shows, and no other."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from opspec.core.case import Case
from opspec.core.outcome import Outcome, Stage
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.graph.cases.program import CaseProgram
from opspec.judge.attempt import Attempt, SpecOnTarget, program_of, with_references
from opspec.judge.evidence import is_ordinary
from opspec.judge.expectations import Expectations
from opspec.judge.judge import Judge
from opspec.judge.messages import fails_alike
from opspec.judge.shrink import shrink, size
from opspec.reports.findings.short_data import with_short_data
from opspec.spec.model import Spec
from opspec.workers.runner import Runner

_MOST_TRIES = 12


@dataclass(frozen=True)
class Example:
    spec: Spec
    target: Variant
    attempt: Attempt
    program: CaseProgram
    # The specs in which the teller lets the fault through. The example's comes first.
    ops: Sequence[str] = ()


@dataclass(frozen=True)
class _FaultInSpec:
    """The search for one fault among the cases of one spec."""

    fault: str
    spec: Spec
    subject: SpecOnTarget

    @functools.cached_property
    def _judge(self) -> Judge:
        return Judge(self.subject, Expectations(self.subject), [])

    def rules(self, case: Case) -> list[Rule]:
        """Return all the rules of a case in which the fault can meet a user, and none for any other."""
        rules = self._judge.rules(case)
        is_met = any(rule.fault == self.fault for rule in rules) and not any(rule.teller for rule in rules)
        return rules if is_met and case.precision in self.subject.target.precisions else []

    def rank(self, case: Case) -> tuple[object, ...]:
        """This is lowest for a wrong result of an ordinary, small case that has no other fault."""
        rules, program = self.rules(case), program_of(self.subject.operator, case)
        recorded = self._judge.recorded(case)
        stages = [recorded.signature.stage] if recorded else [s for rule in rules for s in rule.kind.stages]
        return (
            Stage.AGREED in stages,
            len({rule.fault for rule in rules}),
            Stage.MISMATCH not in stages,
            not (isinstance(program, CaseProgram) and is_ordinary(program)),
            size(case),
        )

    def example(self, case: Case) -> Example | None:
        if not (rules := self.rules(case)):
            return None
        attempt = self.subject.alone(case)
        stage = attempt.outcome.stage
        explains = {rule.fault for rule in rules if stage in rule.kind.stages} == {self.fault}
        # An open refusal does no harm.
        if explains and attempt.program and stage is not Stage.DECLINED:
            return Example(self.spec, self.subject.target, attempt, attempt.program)
        return None


def example(
    fault: str, planned: Sequence[tuple[Spec, list[Case]]], targets: Sequence[Variant], runner: Runner
) -> Example | None:
    """Return the most harmful case on the first of the variants that shows the fault."""
    for target in targets:
        searches = [
            (_FaultInSpec(fault, spec, SpecOnTarget(runner, spec.operator, target)), cases)
            for spec, cases in planned
            if any(
                rule.fault == fault and rule.target == target.name and rule.holds_with(target.options)
                for rule in spec.operator.rules
            )
        ]
        candidates = [(search, case) for search, cases in searches for case in cases if search.rules(case)]
        candidates.sort(key=lambda pair: pair[0].rank(pair[1]))
        for search, case in _spread(candidates):
            if found := search.example(case):
                ops = dict.fromkeys([search.spec.op, *sorted(other.spec.op for other, _ in candidates)])
                return replace(found, ops=list(ops))
    return None


def shrunk(fault: str, first: Example, runner: Runner) -> Example:
    search = _FaultInSpec(fault, first.spec, SpecOnTarget(runner, first.spec.operator, first.target))
    found = [first]

    def fails(case: Case) -> bool:
        again = search.example(case)
        if again and fails_alike(again.attempt.outcome, first.attempt.outcome):
            found.append(replace(again, ops=first.ops))
            return True
        return False

    shrink(first.spec, first.program.case, fails)
    return found[-1]


def shortened(long: Example, runner: Runner) -> Example:
    """Return the example with data that takes few lines to write, if it fails alike with that."""
    program = with_short_data(long.spec.operator, long.program)
    [prepared] = with_references(runner, [program])
    if isinstance(prepared, Outcome):
        return long
    runner.restart(long.target)
    [attempt] = SpecOnTarget(runner, long.spec.operator, long.target).together([prepared])
    is_alike = fails_alike(attempt.outcome, long.attempt.outcome)
    return replace(long, attempt=attempt, program=program) if is_alike else long


def _spread(candidates: Sequence[tuple[_FaultInSpec, Case]]) -> Iterator[tuple[_FaultInSpec, Case]]:
    """If the data decides, the first few may all work. So some of all the others are tried too."""
    yield from candidates[:2]
    yield from candidates[2 :: len(candidates) // _MOST_TRIES + 1]
