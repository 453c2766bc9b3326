"""What is known about a target: the rules that each op avoids, and the faults that need several ops."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from opspec.core.chain import is_chain
from opspec.core.outcome import Failure, Outcome, Stage
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.expectations import Expectations
from opspec.judge.messages import cause, steady_words
from opspec.judge.verdict import for_versions
from opspec.spec.model import Spec
from opspec.spec.plan import plan
from opspec.suites.explore.cases import with_every_rank
from opspec.workers.runner import Runner

# These make an op's arguments.
_ARGUMENTS = {"pd_op.data", "pd_op.full", "pd_op.full_int_array"}


class _FailingChain(NamedTuple):
    ops: frozenset[str]
    rule: Rule
    # The error that the record of the known faults has for it, if any.
    error: str

    def is_repeated_by(self, outcome: Outcome) -> bool:
        is_said_alike = not self.error or cause(self.error) == cause(steady_words(outcome.message))
        fits = self.rule.kind.explains(outcome.stage, outcome.differences)
        return fits and (outcome.stage is Stage.MISMATCH or is_said_alike)


class KnownCauses:
    def __init__(self, runner: Runner, target: Variant, specs: Sequence[Spec]) -> None:
        """The first spec's folder says which faults are known, since its files replace the bundled ones."""
        self._runner, self._target = runner, target
        self._chains = [spec for spec in specs if is_chain(spec.operator.call)]
        self._failing: dict[int, list[_FailingChain]] = {}
        self._expected = Expectations(SpecOnTarget(runner, specs[0].operator, target), specs[0].path.parent)

    def steered(self, spec: Spec) -> Spec:
        """Return the spec to draw from. Only those rules are in its plan that hold here."""
        holding, rules = self._rules(spec), enumerate(spec.operator.rules)
        unplanned = frozenset(index for index, rule in rules if rule not in holding)
        return replace(with_every_rank(spec), unplanned=unplanned)

    def explaining(self, attempt: Attempt) -> Rule | None:
        """A chain's fault explains a failure if one of its cases has the same ops, and fails alike."""
        if shown := self._expected.driver_faults(attempt):
            return shown[0]
        ops = self._ops_in(attempt.program) if attempt.program else frozenset()
        for index, spec in enumerate(self._chains):
            if len(ops) > 1 and not ops.isdisjoint(spec.operator.pir):
                if index not in self._failing:
                    self._failing[index] = list(self._failing_cases(spec))
                for one in self._failing[index]:
                    if one.ops == ops and one.is_repeated_by(attempt.outcome):
                        return one.rule
        return None

    def _rules(self, spec: Spec) -> list[Rule]:
        rules = spec.operator.rules_of(self._target.name, self._expected.release, self._target.options)
        return for_versions(rules, {**self._expected.about.versions, **self._runner.about(None).versions})

    def _ops_in(self, program: CaseProgram) -> frozenset[str]:
        return frozenset(self._runner.paddle.ops(program)) - _ARGUMENTS

    def _failing_cases(self, spec: Spec) -> Iterator[_FailingChain]:
        of_target, file = (rule for rule in self._rules(spec) if rule.target), self._expected.known_file
        rules = [rule for rule in of_target if not rule.fault or (file and file.rule(rule.fault))]
        for case in plan(spec) if rules else ():
            scope, recorded = spec.operator.scope(case), self._expected.in_record(case)
            error = recorded.signature.error if recorded and recorded.same_libraries else ""
            has_failed = not (recorded and recorded.signature.stage is Stage.AGREED)
            if has_failed and (matching := [rule for rule in rules if rule.matches(scope)]):
                with contextlib.suppress(Failure):
                    ops = self._ops_in(data.program(spec.operator, case))
                    yield from (_FailingChain(ops, rule, error) for rule in matching)
