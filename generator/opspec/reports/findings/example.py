"""Finding a case in which one known fault shows, and no other."""

import functools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from opspec.core.case import Case
from opspec.core.outcome import Difference, Outcome, Stage
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.graph.cases.program import CaseProgram, Reference
from opspec.judge.attempt import Attempt, SpecOnTarget, program_of, with_references
from opspec.judge.evidence import is_ordinary
from opspec.judge.expectations import Expectations
from opspec.judge.judge import Judge
from opspec.judge.messages import fails_alike
from opspec.judge.repaired import RepairJudge, rewriting_for
from opspec.judge.shrink import shrink, size
from opspec.reports.findings import usage
from opspec.reports.findings.short_data import with_short_data
from opspec.spec.files import BUNDLED
from opspec.spec.model import Spec
from opspec.workers.runner import Runner

_MOST_TRIES = 12
# An op that no model has counts as having this many unusual arguments.
_NO_MODEL_HAS_IT = 100
# These are in order, from the worst.
HARMS = WRONG_VALUES, WRONG_LAYOUT, FAILS = "gives wrong values", "gives a wrong dtype or shape", "fails"


@dataclass(frozen=True)
class Example:
    spec: Spec
    target: Variant
    attempt: Attempt
    program: CaseProgram
    # The specs in which the teller lets the fault through. The example's comes first.
    ops: Sequence[str] = ()

    @property
    def is_ordinary(self) -> bool:
        return is_ordinary(self.program, self.attempt.reference)

    @property
    def unusual(self) -> set[str]:
        """These are its kinds of argument that no real model gives its op."""
        assert self.attempt.reference
        return usage.unusual(self.attempt.reference.op)

    @property
    def is_as_in_models(self) -> bool:
        return self.is_ordinary and usage.is_in_models(self.program.pir) and not self.unusual

    @property
    def harm(self) -> str:
        outcome = self.attempt.outcome
        if outcome.stage is not Stage.MISMATCH:
            return FAILS
        return WRONG_VALUES if Difference.VALUES in outcome.differences else WRONG_LAYOUT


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

    def ranks(self, cases: Sequence[Case]) -> Iterator[tuple[object, ...]]:
        """A rank is lowest for a small, wrong result with no other fault and a real model's arguments."""
        programs = [program_of(self.subject.operator, case) for case in cases]
        ordinary = [one for one in programs if isinstance(one, CaseProgram) and is_ordinary(one)]
        to_see = [program for program in ordinary if usage.is_in_models(program.pir)]
        unusual = dict.fromkeys((program.case.id for program in ordinary), _NO_MODEL_HAS_IT)
        for program, reference in zip(to_see, self.subject.runner.references(to_see), strict=True):
            if isinstance(reference, Reference):
                unusual[program.case.id] = len(usage.unusual(reference.op))
        for case in cases:
            rules, recorded = self.rules(case), self._judge.recorded(case)
            stages = (
                [recorded.signature.stage] if recorded else [s for rule in rules for s in rule.kind.stages]
            )
            yield (
                Stage.AGREED in stages,
                len({rule.fault for rule in rules}),
                unusual.get(case.id) != 0,
                Stage.MISMATCH not in stages,
                unusual.get(case.id, math.inf),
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
        ranked = []
        for search, cases in searches:
            met = [case for case in cases if search.rules(case)]
            ranked += [(rank, (search, case)) for rank, case in zip(search.ranks(met), met, strict=True)]
        candidates = [candidate for _, candidate in sorted(ranked, key=lambda pair: pair[0])]
        for search, case in _spread(candidates):
            if found := search.example(case):
                ops = dict.fromkeys([search.spec.op, *sorted(other.spec.op for other, _ in candidates)])
                return replace(found, ops=list(ops))
    return None


def shrunk(fault: str, first: Example, runner: Runner) -> Example:
    """A smaller case must not be a stranger one, such as a batch norm in training mode."""
    search = _FaultInSpec(fault, first.spec, SpecOnTarget(runner, first.spec.operator, first.target))
    found = [first]

    def fails(case: Case) -> bool:
        again = search.example(case)
        if (
            again
            and _is_as_usual(again, found[-1])
            and fails_alike(again.attempt.outcome, first.attempt.outcome)
        ):
            found.append(replace(again, ops=first.ops))
            return True
        return False

    shrink(first.spec, first.program.case, fails)
    return found[-1]


def _is_as_usual(new: Example, old: Example) -> bool:
    if usage.is_in_models(old.program.pir):
        return new.is_ordinary >= old.is_ordinary and new.unusual <= old.unusual
    # With no model to go by, an attribute may only return to Paddle's default.
    attrs = old.program.case.attrs
    is_kept = all(attr == attrs.get(name) for name, attr in new.program.case.attrs.items())
    return new.is_ordinary >= old.is_ordinary and is_kept


def curing_rewrites(example: Example, release: str, runner: Runner) -> Sequence[str]:
    """Return the rewrites of `opspec repair` that change the example, if it then agrees."""
    subject, case = SpecOnTarget(runner, example.spec.operator, example.target), example.program.case
    operator = replace(subject.operator, rewriting=rewriting_for(subject, BUNDLED, release))
    subject = replace(subject, operator=operator)
    used = RepairJudge(subject, Expectations(subject), []).rewrites(case)
    return used if used and subject.alone(case).outcome.stage is Stage.AGREED else ()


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
