"""The findings as text for people."""

from __future__ import annotations

import itertools
import shlex
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from opspec.core.rule import Rule
from opspec.model.nodes import Node
from opspec.support.wording import counted, one_line
from opspec.teller.view import Operand
from opspec.verify.difference import Difference, Kind
from opspec.verify.findings import Blame, Findings, SavedSpecs, Verdict
from opspec.verify.remedies import Remedy, Way
from opspec.verify.trials import Problem
from opspec.vocabulary.outcome import Failure
from opspec.vocabulary.terms import Form, Precision

# Of the ops that are wrong in the same way, this many are shown in full.
_IN_FULL = 2
_PLACES_SHOWN = 8
_MESSAGE_LINES = 4
_BOOKKEEPING = (
    "stop_gradient",
    "struct_name",
    "persistable",
    "op_callstack",
    "place",
    "use_mkldnn",
    "use_onednn",
)


def lines(found: Findings) -> Iterator[str]:
    shapes = "; ".join(
        f"{label}: {', '.join(f'{name} {list(shape)}' for name, shape in inputs.items())}"
        for label, inputs in found.points.items()
    )
    yield one_line(f"Run points: {shapes}")
    yield from (f"The converter picked {key}={value}." for key, value in found.picked.items())
    yield from _placement(found)
    yield ""
    yield from _verdict(found)
    for blamed in _alike(found):
        for blame in blamed[:_IN_FULL]:
            yield ""
            yield from _blame(found, blame)
        if more := [blame.op for blame in blamed[_IN_FULL:]]:
            yield f"\n{len(more)} more of {_name(found, more[0])} are to blame too: {_places(more)}"
    if found.remedy:
        yield f"\nWay round: {advice(found.remedy)}. The model was run again that way, and it agrees."
    for op, tie in found.ties.items():
        yield f"\nNear tie in {_title(found.model.nodes[op])}: {_difference(found, tie)}."
        yield "    Rounding decides this choice, so it is not a fault. Later ops were given Paddle's choice."
    for why, ops in itertools.groupby(
        sorted(found.unjudged, key=found.unjudged.__getitem__), found.unjudged.get
    ):
        yield f"\nNot judged, because {why}: {_names(found, list(ops))}"
    yield from (f"\n{note}" for note in found.notes)
    yield from _saved(found.saved) if found.saved else ()


def advice(remedy: Remedy) -> str:
    names = ", ".join(remedy.names)
    if remedy.way is Way.OPTIONS:
        return f"convert with {names}"
    where, setting = (
        ("out of TensorRT", "disable_ops") if remedy.way is Way.KEEP_OUT else ("in float32", "ops_run_float")
    )
    return f"keep {names} {where}" + (f" ({setting}={list(remedy.names)})" if remedy.is_paddles else "")


def arguments(node: Node) -> dict[str, Any]:
    """Return an op's attributes, and those of its operands that are constants."""
    if node.view is None:
        return {}
    constants = {
        name: operand.value
        for name, operand in node.view.operands.items()
        if isinstance(operand, Operand)
        and operand.form in (Form.LITERAL, Form.ITEMS)
        and len(str(operand.value)) < 80
    }
    return constants | {name: value for name, value in node.view.attrs.items() if name not in _BOOKKEEPING}


def _saved(saved: SavedSpecs) -> Iterator[str]:
    yield ""
    for spec in saved.specs:
        if spec.failing:
            yield f"Wrote {spec.path}, where {len(spec.failing)} of {counted(spec.cases, 'case')} fail."
        else:
            yield f"Wrote {spec.path}, but it passes: the fault needs the model's own data, or its other ops."
    yield from (one_line(f"No case for {op}: {why}") for op, why in saved.left_out.items())
    if saved.specs:
        folder = shlex.quote(str(saved.folder))
        yield f"To run them: opspec generate {folder} && pytest generated_tests {saved.options}"
    elif not saved.left_out:
        yield "No op is to blame, so no spec was written."


def _placement(found: Findings) -> Iterator[str]:
    if found.survey is None:
        return
    model, converted = found.model, sum(map(len, found.subgraphs))
    staying = [op for op in model.ops if op not in found.on_target and not model.nodes[op].from_weights]
    total = counted(converted + len(staying), "op")
    yield f"{converted} of {total} convert, in {counted(len(found.subgraphs), 'subgraph')}."
    for number, ops in enumerate(found.subgraphs[:_PLACES_SHOWN], 1):
        inner = ", inside a block that stays in Paddle" if model.nodes[ops[0]].block else ""
        yield f"    subgraph {number}: {counted(len(ops), 'op')} from #{ops[0]} to #{ops[-1]}{inner}"
    if len(found.subgraphs) > _PLACES_SHOWN:
        yield "    ... (--json lists them all)"
    admitted = {node.position for node in found.survey.admitted}
    if declined := [op for op in staying if op not in admitted]:
        yield f"In Paddle, because they are declined (`opspec tell` says why): {_names(found, declined)}"
    if small := [op for op in staying if op in admitted and op not in found.unjudged]:
        yield f"In Paddle, because their subgraph is too small for Paddle's driver: {_names(found, small)}"


def _verdict(found: Findings) -> Iterator[str]:
    error = "" if found.error is None else f" The largest relative error in its outputs is {found.error:.2g}."
    if found.verdict is Verdict.AGREES:
        judged = counted(len(found.errors), "op")
        yield f"The model agrees with Paddle, and so does each of {judged} alone.{error}"
        return
    if isinstance(found.whole, Difference):
        output = found.model.outputs.index(found.whole.key)
        yield f"The model differs from Paddle in output {output}: {_difference(found, found.whole)}."
    elif found.whole:
        yield f"The model {found.verdict} ({found.whole.stage})."
        yield from [] if found.blamed else _message(found.whole)
    else:
        yield f"The model {found.verdict}, though its outputs do not show it on these inputs."
    if found.blamed:
        first = (
            " The first is where float16 loses the result."
            if found.precision is Precision.FP16 and len(found.blamed) > 1
            else ""
        )
        yield f"To blame: {_names(found, [blame.op for blame in found.blamed])}.{first}"
    elif found.on_target:
        yield "No op could be blamed."


def _alike(found: Findings) -> list[list[Blame]]:
    groups: dict[tuple[str, Rule | None, bool], list[Blame]] = {}
    for blame in found.blamed:
        key = _name(found, blame.op), blame.known_fault, isinstance(blame.problem, Failure)
        groups.setdefault(key, []).append(blame)
    return list(groups.values())


def _blame(found: Findings, blame: Blame) -> Iterator[str]:
    node = found.model.nodes[blame.op]
    yield _title(node)
    if blame.together_with:
        others = ", ".join(f"#{op} {_name(found, op)}" for op in blame.together_with[:_PLACES_SHOWN])
        more = (
            f" and {len(blame.together_with) - _PLACES_SHOWN} more"
            if len(blame.together_with) > _PLACES_SHOWN
            else ""
        )
        alone = "right alone, but wrong" if blame.op in found.errors else "not judged alone, and wrong"
        yield f"    {alone} together with {others}{more}"
    yield f"    inputs: {', '.join(blame.inputs) or 'only constants'}"
    if shown := arguments(node):
        yield "    " + one_line(
            f"attributes: {', '.join(f'{name}={value!r}' for name, value in shown.items())}"
        )
    yield from _problem(found, blame.problem)
    if blame.known_fault:
        yield f"    known fault: {_fault(blame.known_fault)}"
    yield from (f"    it may be the known fault {_fault(rule)}" for rule in blame.possible_faults[:_IN_FULL])


def _problem(found: Findings, problem: Problem) -> Iterator[str]:
    if isinstance(problem, Difference):
        yield f"    {_difference(found, problem)}"
    else:
        yield f"    {problem.stage}:"
        yield from (f"    {line}" for line in _message(problem))


def _message(failure: Failure) -> list[str]:
    return [f"    {one_line(line)}" for line in failure.message.splitlines()[:_MESSAGE_LINES]]


def _difference(found: Findings, difference: Difference) -> str:
    point, target = one_line(list(found.points)[difference.point]), found.target.partition(":")[0]
    both = f"Paddle gives {difference.expected}, {target} gives {difference.actual}"
    if difference.error is None:
        return f"at {point}, {both}"
    verb = "overflow" if difference.kind is Kind.OVERFLOW else "differ"
    share = f"{difference.count} of {counted(difference.size, 'element')}"
    return f"at {point}, {share} {verb}; at {list(difference.index)} {both}"


def _fault(rule: Rule) -> str:
    return one_line(f"{rule.fault + ': ' if rule.fault else ''}{rule.reason} ({rule.source})")


def _title(node: Node) -> str:
    return one_line(f"#{node.position} {node.name}" + (f" in {node.layer}" if node.layer else ""))


def _name(found: Findings, op: int) -> str:
    return one_line(found.model.nodes[op].name)


def _names(found: Findings, ops: Collection[int]) -> str:
    return ", ".join(f"{count} x {name}" for name, count in Counter(_name(found, op) for op in ops).items())


def _places(ops: Sequence[int]) -> str:
    return ", ".join(f"#{op}" for op in ops[:_PLACES_SHOWN]) + (", ..." if len(ops) > _PLACES_SHOWN else "")
