"""Trying cases on a target, many to a pack, and comparing with Paddle."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

from opspec.case import Case
from opspec.errors import Failure
from opspec.operator import Operator
from opspec.outcome import Outcome, Stage
from opspec.program import data
from opspec.program.program import Outputs, Program, Reference
from opspec.run.compare import compare
from opspec.run.runner import Runner

Prepared = tuple[Program, Reference]


@dataclass(frozen=True)
class Attempt:
    outcome: Outcome
    # These are there as far as the case got.
    program: Program | None = None
    reference: Reference | None = None
    outputs: Outputs | None = None


def references(runner: Runner, operator: Operator, cases: Sequence[Case]) -> list[Prepared | Outcome]:
    """Each case with its data and Paddle's result, or why there is none."""
    programs: list[Program] = []
    found: dict[str, Prepared | Outcome] = {}
    for case in cases:
        try:
            programs.append(data.program(operator, case))
        except Failure as failure:
            found[case.id] = failure.outcome
    for program, result in zip(programs, runner.run(None, programs), strict=True):
        if isinstance(result, Failure) and result.stage in (Stage.CRASH, Stage.TIMEOUT):
            result = Failure(Stage.SPEC_FAULT, f"Paddle itself fails on it: {result}")
        found[program.case.id] = result.outcome if isinstance(result, Failure) else (program, result)
    return [found[case.id] for case in cases]


def attempts(
    runner: Runner, operator: Operator, target: str, cases: Sequence[Case], alone: Container[str] = ()
) -> list[Attempt]:
    """As one pack, but for the ids in `alone`, and as far as that gives each case its own outcome."""
    prepared = references(runner, operator, cases)
    packed = [own[0] for own in prepared if isinstance(own, tuple) and own[0].case.id not in alone]
    results = dict(zip((program.case.id for program in packed), runner.run(target, packed), strict=True))

    def finished(program: Program, reference: Reference) -> Attempt:
        in_pack = program.case.id in results
        result = results[program.case.id] if in_pack else runner.run(target, [program])[0]
        if isinstance(result, Failure):
            attempt = Attempt(result.outcome, program, reference)
        else:
            attempt = Attempt(
                compare(operator, target, program, reference.outputs, result), program, reference, result
            )
        stage = attempt.outcome.stage
        # Any other failure was met alone, but a wrong value, on either side, may come from a neighbour.
        if stage is Stage.MISMATCH and in_pack and len(cases) > 1:
            return attempts(runner, operator, target, [program.case])[0]
        if stage in (Stage.MISMATCH, Stage.CRASH):
            return replace(
                attempt, outcome=_misled(runner, operator, target, program, reference) or attempt.outcome
            )
        return attempt

    return [finished(*own) if isinstance(own, tuple) else Attempt(own) for own in prepared]


def _misled(
    runner: Runner, operator: Operator, target: str, program: Program, reference: Reference
) -> Outcome | None:
    """A converter is not to blame if the program that Paddle wrote for it computes something else."""
    try:
        baseline = runner.ask(target, "baseline", [program])
    except Failure as failure:
        return failure.outcome if failure.stage is Stage.DECLINED else None
    own = baseline and compare(operator, "that program", program, reference.outputs, baseline[0])
    if own and own.stage is Stage.MISMATCH:
        return Outcome(Stage.DECLINED, f"the program that Paddle writes for {target} differs: {own.message}")
    return None
