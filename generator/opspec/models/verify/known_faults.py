"""Describing a guilty op: what it read, and the known fault that it matches."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from opspec.core.expression import ExpressionError
from opspec.core.op_view import OpView
from opspec.core.outcome import Failure
from opspec.core.terms import Mode, Precision, ProgramFormat
from opspec.models.survey.teller import Teller, from_specs, twin
from opspec.models.verify.checker import Checker, outcome_of
from opspec.models.verify.mismatch import Mismatch
from opspec.models.verify.verification import Blame
from opspec.models.verify.workers import OutOfTime
from opspec.spec.teller.matching import TableRule


def described(checker: Checker, blamed: Sequence[Blame]) -> list[Blame]:
    views = {blame.op: _views(checker, blame.op) for blame in blamed}
    names = {name for found in views.values() for view in found for name in (view.name, twin(view.name))}
    teller = Teller(from_specs(checker.target, names, checker.workers.about), "", {})
    precision = Precision.FP16 if checker.settings.half else Precision.FP32
    found = []
    for blame in blamed:
        outcome = outcome_of(blame.problem)
        answers = [
            (rule, _matches(rule, view, checker.model.mode, precision))
            for view in views[blame.op]
            if (entry := teller.entry(view.name))
            for rule in entry.predicates + entry.faults
            if rule.kind.explains(outcome.stage, outcome.differences)
        ]
        certain = next((rule for rule, answer in answers if answer), None)
        possible = [] if certain else [rule for rule, answer in answers if answer is None]
        found.append(
            replace(blame, inputs=_inputs(checker, blame), known_fault=certain, possible_faults=possible)
        )
    return found


def _views(checker: Checker, op: int) -> list[OpView]:
    """Known faults are written about PIR ops, so a legacy op is translated."""
    model, view = checker.model, checker.model.nodes[op].view
    if model.format is ProgramFormat.PIR:
        return [view] if view else []
    with contextlib.suppress(Failure, OutOfTime), checker.workers.scratch() as unused:
        part = checker.part(model.results([op]), faulty=model.ops)
        return list(checker.workers.paddle.views(checker.workers.job(part, checker.points[0], unused)))
    return []


def _matches(rule: TableRule, view: OpView, mode: Mode, precision: Precision) -> bool | None:
    with contextlib.suppress(ExpressionError):
        return (rule.declines if rule.teller else rule.applies)(view, mode, precision)
    return None


def _inputs(checker: Checker, blame: Blame) -> list[str]:
    model, trace = checker.model, checker.workers.trace
    point = blame.problem.point if isinstance(blame.problem, Mismatch) else 0
    shapes = {
        key: trace.get(key, point).shape if trace.has(key, point) else model.tensors[key].shape
        for key in model.tensors_read(blame.op)
    }
    weight = dict.fromkeys(model.weights, " (weight)")
    return [f"{model.tensors[key].dtype}{list(shape)}{weight.get(key, '')}" for key, shape in shapes.items()]
