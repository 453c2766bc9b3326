"""The findings as text for people."""

import itertools
import shlex
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from opspec.core.op_view import Operand
from opspec.core.outcome import Failure
from opspec.core.rule import Rule
from opspec.core.terms import Form, Precision
from opspec.core.wording import counted, one_line
from opspec.graph.saved.nodes import Node
from opspec.models.verify import op_kinds
from opspec.models.verify.checker import Problem
from opspec.models.verify.mismatch import Kind, Mismatch
from opspec.models.verify.verification import (
    Blame,
    Doubt,
    ModelVerdict,
    Remedy,
    SavedSpecs,
    Verification,
    Way,
)

# Of the ops that are wrong in the same way, this many are shown in full.
_IN_FULL = 2
_PLACES_SHOWN = 8
_MESSAGE_LINES = 4
_REAL_INPUTS = "Give real inputs with --inputs FILE.npz"
# For each doubt, its cause and what to do.
_DOUBTS = {
    Doubt.TIME: (
        "the time ran out before the whole model was judged",
        "Raise --time-limit, or give other --inputs if the model never ends on these.",
    ),
    Doubt.BLANK: (
        "each output that the target computes is empty, NaN, random or all one number",
        f"{_REAL_INPUTS}, on which the model finds something.",
    ),
    Doubt.ROUNDING: (
        "rounding alone moves Paddle's outputs so far that any result would pass",
        f"{_REAL_INPUTS}, and use trained weights.",
    ),
    Doubt.LIBRARY: (
        "its conversion needs what this TensorRT lacks, such as a plugin",
        "Run it with standard TensorRT on a GPU, which for paddle-trt takes paddlepaddle-gpu.",
    ),
}
_FRESH = {
    ModelVerdict.AGREES: (
        "A fresh export agrees with Paddle. So the file was made from other weights, in another precision, "
        "or by another tool or release: export it again."
    ),
    ModelVerdict.DIFFERS: "A fresh export is bad too: it differs from Paddle.",
    ModelVerdict.DOES_NOT_CONVERT: "A fresh export is bad too: the model does not convert.",
    ModelVerdict.INCONCLUSIVE: "A fresh export was tried too, and its result is inconclusive.",
}
_BOOKKEEPING = (
    "stop_gradient",
    "struct_name",
    "persistable",
    "op_callstack",
    "place",
    "use_mkldnn",
    "use_onednn",
)


def heading(found: Verification, model: Path) -> str:
    subject = f"{found.against.file} against {model}" if found.against else model
    return f"{subject} on {found.target} ({found.precision}), computed by: {found.about.device}"


def lines(found: Verification) -> Iterator[str]:
    shapes = "; ".join(
        f"{label}: {', '.join(f'{name} {list(shape)}' for name, shape in inputs.items())}"
        for label, inputs in found.points.items()
    )
    yield one_line(f"Run points: {shapes}")
    yield from (f"The converter picked {key}={value}." for key, value in found.picked.items())
    yield from _placement(found)
    yield ""
    yield from summary(found)
    yield from _guilty(found)
    if found.cures:
        cured = op_names(found, [cure.op for cure in found.cures])
        yield f"\nRewrites apply to {cured}. To get a file that works, run `opspec repair` with --out DIR."
    if found.remedy:
        yield f"\nWay round: {advice(found.remedy)}. The model was run again that way, and it agrees."
    yield from _remarks(found)
    yield from _saved(found.saved) if found.saved else ()


def details(found: Verification) -> list[str]:
    return [*_guilty(found), *_remarks(found)]


def _guilty(found: Verification) -> Iterator[str]:
    for blamed in _alike(found):
        for blame in blamed[:_IN_FULL]:
            yield ""
            yield from _blame(found, blame)
        if more := [blame.op for blame in blamed[_IN_FULL:]]:
            yield f"\n{len(more)} more of {_name(found, more[0])} are to blame too: {places_of(more)}"


def _remarks(found: Verification) -> Iterator[str]:
    for op, tie in found.ties.items():
        yield f"\nNear tie in {_title(found.model.nodes[op])}: {_difference(found, tie)}."
        yield "    Rounding decides this choice, so it is not a fault. Later ops were given Paddle's choice."
    for why, ops in itertools.groupby(
        sorted(found.unjudged, key=found.unjudged.__getitem__), found.unjudged.get
    ):
        yield f"\nNot judged, because {why}: {op_names(found, list(ops))}"
    yield from (f"\n{note}" for note in found.notes)


def table(results: Mapping[str, Verification | None]) -> Iterator[str]:
    """Yield a line for each target. None stands for a target that gave no verdict."""
    rows = [("target", "verdict", "to blame", "way round")]
    for target, found in results.items():
        if found is None:
            rows.append((target, "no verdict", "", ""))
        else:
            way_round = advice(found.remedy).partition(" (")[0] if found.remedy else ""
            rows.append((target, found.verdict, _to_blame(found), way_round))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()


def advice(remedy: Remedy) -> str:
    names = ", ".join(remedy.names)
    if remedy.way is Way.OPTIONS:
        return f"convert with {names}"
    if remedy.way is Way.DELETE_PASSES:
        return f"delete {names} ({'; '.join(f'config.delete_pass({name!r})' for name in remedy.names)})"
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
            yield f"Wrote {spec.path}, but it passes: the fault needs more of the model's own data."
    yield from (one_line(f"No case for {op}: {why}") for op, why in saved.left_out.items())
    if saved.specs:
        folder = shlex.quote(str(saved.folder))
        yield f"To run them: opspec generate {folder} && pytest generated_tests {saved.options}"
    elif not saved.left_out:
        yield "No op is to blame, so no spec was written."


def _placement(found: Verification) -> Iterator[str]:
    if found.survey is None:
        return
    model, converted = found.model, sum(map(len, found.subgraphs))
    staying = found.in_paddle
    total = counted(converted + len(staying), "op")
    yield f"{converted} of {total} convert, in {counted(len(found.subgraphs), 'subgraph')}."
    for number, ops in enumerate(found.subgraphs[:_PLACES_SHOWN], 1):
        inner = ", inside a block that stays in Paddle" if model.nodes[ops[0]].block else ""
        yield f"    subgraph {number}: {counted(len(ops), 'op')} from #{ops[0]} to #{ops[-1]}{inner}"
    if len(found.subgraphs) > _PLACES_SHOWN:
        yield "    ... (--json lists them all)"
    if kept := [op for op in staying if model.nodes[op].name in found.kept_out]:
        yield f"In Paddle, because of --disable-ops: {op_names(found, kept)}"
    admitted, staying = {node.position for node in found.survey.admitted}, sorted({*staying} - {*kept})
    if declined := [op for op in staying if op not in admitted]:
        yield f"In Paddle, because they are declined (`opspec tell` says why): {op_names(found, declined)}"
    if small := [op for op in staying if op in admitted and op not in found.unjudged]:
        yield f"In Paddle, because their subgraph is too small for Paddle's driver: {op_names(found, small)}"


def first_sight(found: Verification) -> str:
    """This is what is known once the whole model has run. The verdict comes when each op has been judged."""
    if isinstance(found.whole, Failure):
        result = f"it fails ({found.whole.stage})"
    elif found.whole:
        result = "an output has another dtype or rank"
    elif found.doubt is Doubt.LIBRARY:
        result = "it needs what this TensorRT lacks"
    elif not found.on_target:
        result = "every op stays in Paddle"
    elif found.doubt is Doubt.BLANK:
        result = "its outputs show nothing yet"
    else:
        side = "past" if (found.error or 0) > found.limit else "within"
        result = (
            f"the largest error in its outputs is {found.error or 0:.2g}, {side} the limit of {found.limit:g}"
        )
    return f"Whole model, at first sight: {result}."


def summary(found: Verification) -> Iterator[str]:
    """The first line is the verdict."""
    extent, subject = _extent(found), "The file" if found.against else "The model"
    if found.verdict is ModelVerdict.AGREES:
        alone = f", and so does each of {counted(len(found.errors), 'op')} alone" if found.errors else ""
        error = (
            "" if found.error is None else f" The largest relative error in its outputs is {found.error:.2g}."
        )
        yield f"{subject} agrees with Paddle{alone}{extent}.{error}"
    elif found.verdict is ModelVerdict.INCONCLUSIVE and found.doubt:
        why, advice = _DOUBTS[found.doubt]
        yield f"The result is inconclusive, because {why}{extent}. {advice}"
    elif isinstance(found.whole, Mismatch):
        output = found.model.outputs.index(found.whole.key)
        yield f"{subject} differs from Paddle in output {output}: {_difference(found, found.whole)}{extent}."
    elif found.whole:
        verb = (
            "does not run"
            if found.against and found.verdict is ModelVerdict.DOES_NOT_CONVERT
            else found.verdict
        )
        yield f"{subject} {verb} ({found.whole.stage}){extent}."
        yield from _message(found.whole) if found.only_under or found.against or not found.blamed else []
    else:
        yield f"The model {found.verdict}, though its outputs do not show it on these inputs{extent}."
    if found.only_under:
        yield f"Only {found.only_under} break it. With graph optimisation turned off, its outputs are right."
    fresh = found.against and found.against.fresh
    if fresh:
        yield _FRESH[fresh]
    if found.blamed:
        is_lost = found.precision is Precision.FP16 and len(found.blamed) > 1
        yield f"To blame: {_to_blame(found)}.{' The first is where float16 loses the result.' * is_lost}"
    elif found.whole and found.on_target and fresh not in (ModelVerdict.AGREES, ModelVerdict.INCONCLUSIVE):
        yield "No op could be blamed."
    if passes := dict.fromkeys(name for blame in found.blamed for name in blame.passes):
        yield f"The guilty {'pass is' if len(passes) == 1 else 'passes are'} {', '.join(passes)}."
    if found.reached_limit:
        yield f"The time limit of {found.reached_limit:g} s was reached. This is what was known by then."
    yield from _widened(found)


def _to_blame(found: Verification) -> str:
    groups = [f"the group of {_members(found, blame.ops)}" for blame in found.blamed if blame.together_with]
    alone = op_names(found, [blame.op for blame in found.blamed if not blame.together_with])
    return "; ".join(filter(None, [alone, *groups]))


def _extent(found: Verification) -> str:
    """Return the end of the verdict's sentence, which says how much of the model it does not speak for."""
    model, staying = found.model, found.in_paddle
    unjudged = len(found.on_target.intersection(found.unjudged))
    counts = [f"{len(staying)} stayed in Paddle"] if staying else []
    counts += [f"{unjudged} {'was' if unjudged == 1 else 'were'} not judged"] if unjudged else []
    if not counts:
        return ""
    total = len({*staying, *found.on_target})
    quantising = {op for op in model.ops if op_kinds.quantises(model.nodes[op])}
    int8 = ", so int8 was not tested" if quantising and not quantising & found.errors.keys() else ""
    return f"; of its {counted(total, 'op')}, {' and '.join(counts)}{int8}"


def _widened(found: Verification) -> Iterator[str]:
    places = [f"{found.whole_widened:.3g} times for the outputs"] if found.whole_widened else []
    if found.widened:
        most = max(found.widened, key=found.widened.__getitem__)
        ops = counted(len(found.widened), "op")
        places.append(
            f"at most {found.widened[most]:.3g} times for {ops} alone (#{most} {_name(found, most)})"
        )
    if places:
        yield (
            f"For rounding, the limit of {found.limit:g} was widened {', and '.join(places)}: "
            "a result moves that far when values change in their last digits."
        )


def _alike(found: Verification) -> list[list[Blame]]:
    groups: dict[tuple[str, Rule | None, bool], list[Blame]] = {}
    for blame in found.blamed:
        key = _name(found, blame.op), blame.known_fault, isinstance(blame.problem, Failure)
        groups.setdefault(key, []).append(blame)
    return list(groups.values())


def _blame(found: Verification, blame: Blame) -> Iterator[str]:
    node = found.model.nodes[blame.op]
    yield _title(node)
    if blame.together_with:
        alone = "right alone, but wrong" if blame.op in found.errors else "not judged alone, and wrong"
        yield f"    {alone} together with {_members(found, blame.together_with)}"
    yield f"    inputs: {', '.join(blame.inputs) or 'only constants'}"
    if shown := arguments(node):
        yield "    " + one_line(
            f"attributes: {', '.join(f'{name}={value!r}' for name, value in shown.items())}"
        )
    yield from _problem(found, blame.problem)
    if blame.passes:
        yield f"    right without {', '.join(blame.passes)}"
    if blame.known_fault:
        yield f"    known fault: {fault_of(blame.known_fault)}"
    yield from (
        f"    it may be the known fault {fault_of(rule)}" for rule in blame.possible_faults[:_IN_FULL]
    )
    yield from (
        f"    right with the rewrite {cure.rewrite.id}" for cure in found.cures if cure.blame is blame
    )


def _problem(found: Verification, problem: Problem) -> Iterator[str]:
    if isinstance(problem, Mismatch):
        yield f"    {_difference(found, problem)}"
    else:
        yield f"    {problem.stage}:"
        yield from (f"    {line}" for line in _message(problem))


def _message(failure: Failure) -> list[str]:
    return [f"    {one_line(line)}" for line in failure.message.splitlines()[:_MESSAGE_LINES]]


def _difference(found: Verification, difference: Mismatch) -> str:
    point, target = one_line(list(found.points)[difference.point]), found.target.partition(":")[0]
    both = f"Paddle gives {difference.expected}, {target} gives {difference.actual}"
    if difference.error is None:
        return f"at {point}, {both}"
    verb = "overflow" if difference.kind is Kind.OVERFLOW else "differ"
    share = f"{difference.count} of {counted(difference.size, 'element')}"
    return f"at {point}, {share} {verb}; at {list(difference.index)} {both}"


def fault_of(rule: Rule) -> str:
    return one_line(f"{rule.fault + ': ' if rule.fault else ''}{rule.reason} ({rule.source})")


def _title(node: Node) -> str:
    return one_line(f"#{node.position} {node.name}" + (f" in {node.layer}" if node.layer else ""))


def _name(found: Verification, op: int) -> str:
    return one_line(found.model.nodes[op].name)


def op_names(found: Verification, ops: Collection[int]) -> str:
    return ", ".join(f"{count} x {name}" for name, count in Counter(_name(found, op) for op in ops).items())


def _members(found: Verification, ops: Sequence[int]) -> str:
    more = f" and {len(ops) - _PLACES_SHOWN} more" if len(ops) > _PLACES_SHOWN else ""
    return ", ".join(f"#{op} {_name(found, op)}" for op in ops[:_PLACES_SHOWN]) + more


def places_of(ops: Sequence[int]) -> str:
    return ", ".join(f"#{op}" for op in ops[:_PLACES_SHOWN]) + (", ..." if len(ops) > _PLACES_SHOWN else "")
