"""Trying cases on a target, and comparing with Paddle."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from opspec.core.arrays import Outputs
from opspec.core.case import Case
from opspec.core.operator import Operator
from opspec.core.outcome import Failure, Outcome, Stage
from opspec.core.registry.variant import Variant
from opspec.core.terms import Precision, ProgramFormat
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram, Reference
from opspec.judge.compare import compare
from opspec.judge.rounding import RoundingBound
from opspec.workers.runner import Pack, Runner

Prepared = tuple[CaseProgram, Reference]


_WRITES = "the program that Paddle writes"
_SAVE_BREAKS = "Paddle's own save breaks this model, so the converter is not to blame"


def blames_paddle(outcome: Outcome) -> bool:
    """Say whether Paddle failed to make what the target reads, so that the converter never saw the case."""
    return outcome.stage is Stage.DECLINED and outcome.message.startswith(("Paddle", _WRITES))


@dataclass(frozen=True)
class Attempt:
    case: Case
    outcome: Outcome
    # Each of these is None if the case stopped before it was made.
    program: CaseProgram | None = None
    reference: Reference | None = None
    outputs: Outputs | None = None
    # If the case fails only with others, these packs show it when they run in order. The last one holds the
    # case.
    group: Sequence[Pack] = ()


def program_of(operator: Operator, case: Case) -> CaseProgram | Outcome:
    try:
        return data.program(operator, case)
    except Failure as failure:
        return failure.outcome


def references(runner: Runner, operator: Operator, cases: Sequence[Case]) -> list[Prepared | Outcome]:
    """Return each case's data with Paddle's result, or the outcome that says why there is none."""
    return with_references(runner, [program_of(operator, case) for case in cases])


def with_references(runner: Runner, made: Sequence[CaseProgram | Outcome]) -> list[Prepared | Outcome]:
    results = iter(runner.references([one for one in made if isinstance(one, CaseProgram)]))
    return [_prepared(one, next(results)) if isinstance(one, CaseProgram) else one for one in made]


def _prepared(program: CaseProgram, result: Reference | Failure) -> Prepared | Outcome:
    if isinstance(result, Failure) and result.stage in (Stage.CRASH, Stage.TIMEOUT):
        result = Failure(Stage.SPEC_FAULT, f"Paddle itself fails on it: {result}")
    return result.outcome if isinstance(result, Failure) else (program, result)


@dataclass(frozen=True)
class SpecOnTarget:
    """This runs cases of one spec on one target, and compares them with Paddle."""

    runner: Runner
    operator: Operator
    target: Variant

    def alone(self, case: Case) -> Attempt:
        [prepared] = references(self.runner, self.operator, [case])
        if isinstance(prepared, Outcome):
            return Attempt(case, prepared)
        return self.together([prepared])[0]

    def together(self, members: Sequence[Prepared], extra_seconds: float = 0) -> list[Attempt]:
        """Run the cases as one pack. If the whole pack fails, each case gets its failure, and no outputs."""
        programs = [program for program, _ in members]
        pack = Pack(self.operator, [program.case for program in programs])
        try:
            results = self.runner.service(self.target, pack, extra_seconds).run(programs)
            made = [self.compared(*member, outputs) for member, outputs in zip(members, results, strict=True)]
        except Failure as failure:
            made = [
                Attempt(program.case, failure.outcome, program, reference) for program, reference in members
            ]
        if len(members) == 1 and made[0].outcome.stage in (Stage.MISMATCH, Stage.CRASH):
            return [replace(made[0], outcome=self._fault_of_paddle(*members[0]) or made[0].outcome)]
        return made

    def compared(self, program: CaseProgram, reference: Reference, outputs: Outputs) -> Attempt:
        comparison = self.operator.comparison(program.case)
        rounding = RoundingBound(self.runner, program, reference.outputs, comparison).allowances
        outcome = compare(self.operator, self.target, program, reference.outputs, outputs, rounding)
        return Attempt(program.case, outcome, program, reference, outputs)

    def _fault_of_paddle(self, program: CaseProgram, reference: Reference) -> Outcome | None:
        """A converter is not to blame if what Paddle wrote for it computes something else."""
        if program.reference:
            return None
        # The steps are tried backwards from the converter, and the earliest that is wrong gets the blame.
        service, info = self.runner.service(self.target), self.target.info
        steps = [(service.run_saved, "the saved model", _SAVE_BREAKS)] if info.saves else []
        if info.format is ProgramFormat.LEGACY:
            blame = f"{_WRITES} for {self.target} differs"
            steps.append((service.run_on_paddle, "that program", blame))
        # Paddle computes an fp16 case in float32.
        unhalved, fault = replace(program, case=replace(program.case, precision=Precision.FP32)), None
        for run, label, blame in steps:
            try:
                [outputs] = run([program])
            except Failure as failure:
                fault = failure.outcome if failure.stage is Stage.DECLINED else fault
                continue
            relabelled = replace(self, target=replace(self.target, label=label))
            outcome = relabelled.compared(unhalved, reference, outputs).outcome
            if outcome.stage is not Stage.MISMATCH:
                break
            fault = Outcome(Stage.DECLINED, f"{blame}: {outcome.message}")
        return fault
