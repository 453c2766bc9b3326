"""The planner adds stress cases by itself, so one that says nothing about the converter is skipped."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from opspec.core.case import Attr, Case, Tensor
from opspec.core.dtypes import DType
from opspec.core.operator import Data, Operator
from opspec.core.outcome import Failure, Outcome, Stage
from opspec.core.terms import Form, Neighbours, ProgramFormat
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
    for operator, alone in _neighbours_alone(attempt):
        neighbour = replace(operator, rewriting=subject.operator.rewriting)
        if not _agrees(replace(subject, operator=neighbour), alone):
            return f"Its neighbour, {neighbour.op}, fails on {subject.target} even alone."
    return None


def _neighbours_alone(attempt: Attempt) -> Iterator[tuple[Operator, Case]]:
    case, kind, first = attempt.case, attempt.case.stress.neighbours, attempt.case.first_input()

    def alone(call: str, inputs: dict[str, Tensor], **values: object) -> tuple[Operator, Case]:
        op, attrs = call.rpartition(".")[2], {name: Attr(value) for name, value in values.items()}
        data = dict.fromkeys(inputs, Data())
        operator = Operator(op=op, call=call, pir={f"pd_op.{op}": None}, inputs=data, attrs=list(attrs))
        return operator, Case(case.id, case.mode, case.precision, inputs, attrs)

    def transpose(tensor: Tensor) -> tuple[Operator, Case]:
        return alone("paddle.transpose", {"x": tensor}, perm=list(range(len(tensor.declared)))[::-1])

    if first and kind in (Neighbours.ACTIVATION_BEFORE, Neighbours.SHARED_INPUT):
        yield alone("paddle.nn.functional.leaky_relu", {"x": first[2]}, negative_slope=SLOPE)
    if first and kind is Neighbours.TRANSPOSE_BEFORE:
        yield transpose(first[2])
    if first and kind in (Neighbours.SHARED_INPUT, Neighbours.AFTER_ITSELF):
        yield alone("paddle.tanh", {"x": first[2]})
    if kind is Neighbours.ACTIVATION_AFTER:
        yield alone("paddle.tanh", {"x": Tensor(DType.FLOAT32, [2, 3])})
    if kind is Neighbours.TRANSPOSE_AFTER and attempt.reference:
        results = [array for arrays in attempt.reference.outputs for array in arrays]
        yield transpose(Tensor(DType.FLOAT32, list(min(results, key=np.size).shape)[::-1] or [1]))
    if kind is Neighbours.SHARED_WEIGHT:
        for _, _, weight in case.plain_weights():
            yield alone("paddle.add", {"x": replace(weight, form=Form.FEED), "y": weight})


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
