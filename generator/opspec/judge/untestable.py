"""The planner adds stress cases by itself, so one that says nothing about the converter is skipped."""

from dataclasses import replace

import numpy as np

from opspec.core.case import Attr, Case, Tensor
from opspec.core.dtypes import DType
from opspec.core.operator import Data, Operator
from opspec.core.outcome import Failure, Outcome, Stage
from opspec.core.terms import Neighbours, ProgramFormat
from opspec.graph.cases.neighbours import SLOPE
from opspec.judge.attempt import Attempt, SpecOnTarget, references


def untestable(subject: SpecOnTarget, attempt: Attempt) -> str | None:
    """Return why a stress case's failure is not the fault of the op's converter, if it is not."""
    case, outcome = attempt.case, attempt.outcome
    if not case.stress:
        return None
    if outcome.stage is Stage.SPEC_FAULT:
        return "Paddle gives no result for this stress case."
    if case.stress.neighbours is Neighbours.IN_PLACE and subject.target.info.format is ProgramFormat.LEGACY:
        return "A legacy program has no in-place ops."
    if alone := _neighbour_alone(attempt):
        neighbour = replace(alone[0], rewriting=subject.operator.rewriting)
        if not _agrees(replace(subject, operator=neighbour), alone[1]):
            return f"Its neighbour, {neighbour.op}, fails on {subject.target} even alone."
    return None


def _neighbour_alone(attempt: Attempt) -> tuple[Operator, Case] | None:
    case, attrs = attempt.case, {}
    first = case.first_input()
    match case.stress.neighbours:
        case Neighbours.ACTIVATION_BEFORE if first:
            call, tensor = "paddle.nn.functional.leaky_relu", first[2]
            attrs = {"negative_slope": Attr(SLOPE)}
        case Neighbours.TRANSPOSE_BEFORE if first:
            call, tensor = "paddle.transpose", first[2]
            attrs = {"perm": Attr(list(range(len(tensor.declared)))[::-1])}
        case Neighbours.ACTIVATION_AFTER:
            call, tensor = "paddle.tanh", Tensor(DType.FLOAT32, [2, 3])
        case Neighbours.TRANSPOSE_AFTER if attempt.reference:
            results = [array for arrays in attempt.reference.outputs for array in arrays]
            shape = list(min(results, key=np.size).shape)[::-1] or [1]
            call, tensor = "paddle.transpose", Tensor(DType.FLOAT32, shape)
            attrs = {"perm": Attr(list(range(len(shape)))[::-1])}
        case _:
            return None
    op = call.rpartition(".")[2]
    operator = Operator(op=op, call=call, pir={f"pd_op.{op}": None}, inputs={"x": Data()}, attrs=list(attrs))
    return operator, Case(case.id, case.mode, case.precision, {"x": tensor}, attrs)


def _agrees(subject: SpecOnTarget, case: Case) -> bool:
    """This is run as no pack, because no spec holds the case and so no command could name it."""
    [prepared] = references(subject.runner, subject.operator, [case])
    if isinstance(prepared, Outcome):
        return False
    try:
        [outputs] = subject.runner.service(subject.target).run([prepared[0]])
    except Failure:
        return False
    return subject.compared(*prepared, outputs).outcome.stage is Stage.AGREED
