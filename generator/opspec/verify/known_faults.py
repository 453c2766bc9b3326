"""Describing a guilty op: what it read, and the known fault that it matches."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from dataclasses import replace

from opspec.core.rule import Rule, RuleKind
from opspec.tell.faults import applies
from opspec.tell.teller import Teller, from_specs, twin
from opspec.teller.view import OpView
from opspec.verify.bench import OutOfTime
from opspec.verify.difference import Difference, Kind
from opspec.verify.findings import Blame
from opspec.verify.trials import Problem, Trials
from opspec.vocabulary.outcome import Failure, Stage
from opspec.vocabulary.terms import Precision, ProgramFormat


def described(trials: Trials, blamed: Sequence[Blame]) -> list[Blame]:
    views = {blame.op: _views(trials, blame.op) for blame in blamed}
    names = {name for found in views.values() for view in found for name in (view.name, twin(view.name))}
    teller = Teller(from_specs(trials.target, names, trials.bench.about), "", {})
    precision = Precision.FP16 if trials.settings.half else Precision.FP32
    found = []
    for blame in blamed:
        answers = [
            (rule, applies(rule, view, trials.model.mode, precision))
            for view in views[blame.op]
            if (entry := teller.entry(view.name))
            for rule in entry.predicates + entry.faults
            if _fits(rule, blame.problem)
        ]
        certain = next((rule for rule, answer in answers if answer), None)
        possible = [] if certain else [rule for rule, answer in answers if answer is None]
        found.append(
            replace(blame, inputs=_inputs(trials, blame), known_fault=certain, possible_faults=possible)
        )
    return found


def _views(trials: Trials, op: int) -> list[OpView]:
    """Known faults are written about PIR ops, so a legacy op is translated."""
    model, view = trials.model, trials.model.nodes[op].view
    if model.format is ProgramFormat.PIR:
        return [view] if view else []
    with contextlib.suppress(Failure, OutOfTime), trials.bench.scratch() as unused:
        part = trials.part(model.results([op]), distrusted=model.ops)
        return list(trials.bench.ask(None, "views", trials.bench.job(part, trials.points[0], unused)))
    return []


def _fits(rule: Rule, problem: Problem) -> bool:
    if isinstance(problem, Failure):
        return problem.stage in rule.kind.stages
    if rule.kind is RuleKind.WRONG_DTYPE:
        return problem.kind is Kind.LAYOUT
    if rule.kind is RuleKind.WRONG_SHAPE:
        return problem.kind in (Kind.LAYOUT, Kind.SHAPE)
    return Stage.MISMATCH in rule.kind.stages


def _inputs(trials: Trials, blame: Blame) -> list[str]:
    model, trace = trials.model, trials.bench.trace
    point = blame.problem.point if isinstance(blame.problem, Difference) else 0
    shapes = {
        key: trace.get(key, point).shape if trace.has(key, point) else model.tensors[key].shape
        for key in model.tensors_read(blame.op)
    }
    weight = dict.fromkeys(model.weights, " (weight)")
    return [f"{model.tensors[key].dtype}{list(shape)}{weight.get(key, '')}" for key, shape in shapes.items()]
