"""Judging each op alone, on Paddle's own inputs to it. An earlier fault then cannot make it look guilty."""

import contextlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from opspec.core.outcome import Failure, NeedsOtherLibrary
from opspec.core.progress import progress
from opspec.graph.saved.nodes import Key
from opspec.judge.messages import fails_alike
from opspec.models.verify import op_kinds, rounding
from opspec.models.verify.checker import Check, Checker, Problem, outcome_of
from opspec.models.verify.mismatch import Kind, Mismatch
from opspec.models.verify.ties import is_tie
from opspec.models.verify.workers import OutOfTime
from opspec.workers.runner import parts as cut_pack

# A pack holds ops of one name, until their inputs and results come to this many bytes.
_PACK_BYTES = 2**27
NO_TIME = "the time ran out"
_FLOAT16_MAX = float(np.finfo(np.float16).max)


@dataclass
class Alone:
    # The ops whose values are wrong.
    wrong: dict[int, Mismatch] = field(default_factory=dict)
    # The ops that fail, or have the wrong layout. That may be only because they were taken out of the model.
    refused: dict[int, Problem] = field(default_factory=dict)
    ties: dict[int, Mismatch] = field(default_factory=dict)
    # Why each of these ops was not judged.
    unjudged: dict[int, str] = field(default_factory=dict)
    # Of those, the ops that need what the library here lacks.
    lacking: dict[int, Problem] = field(default_factory=dict)
    # Of those, the ops whose inputs float16 cannot hold.
    overflowed: list[int] = field(default_factory=list)
    errors: dict[int, float] = field(default_factory=dict)
    # For each op that needed it, how many times as wide its limit was made for rounding.
    widened: dict[int, float] = field(default_factory=dict)

    def note(self, op: int, check: Check, results: Sequence[Key]) -> None:
        self.errors[op] = max(check.errors[key] for key in results)
        if times := [check.widened[key].times for key in results if key in check.widened]:
            self.widened[op] = max(times)


def judge_alone(checker: Checker, found: Alone, whole_has_run: bool) -> Alone:
    """`found` has the errors of the ops that are already known to be right."""
    model, settled = checker.model, set(found.errors)
    for op in sorted(checker.on_target):
        if op in checker.random:
            found.unjudged[op] = "it is random"
        elif model.nodes[op].block not in checker.points:
            found.unjudged[op] = "Paddle cannot run its block on these inputs"
        elif checker.settings.half and _has_overflowed_input(checker, op):
            found.unjudged[op] = "its input is already past the range of float16"
            found.overflowed.append(op)
    ops = [
        op for op in sorted(checker.on_target - settled) if op not in found.unjudged and model.results([op])
    ]
    waiting = set(ops)
    # Building takes most of the time. An op that has built in the whole is built again only as a suspect.
    in_whole = replace(checker, settings=replace(checker.settings, has_built=whole_has_run))
    with contextlib.suppress(OutOfTime):
        packs, suspects = list(_packs(checker, ops)), dict[int, Problem]()

        def tried(pack: list[int]) -> tuple[list[int], dict[int, Problem]]:
            # The ops in a block may have stayed in Paddle, and then the whole has not built them.
            return pack, _suspects(checker if model.nodes[pack[0]].block else in_whole, pack, found)

        # One pack is compared while the target runs the next.
        judged = checker.workers.threads.map(tried, packs)
        for pack, more in progress(judged, len(packs), "judging each op alone"):
            suspects |= more
            waiting -= set(pack) - more.keys()
        # The ops of a block come after the op that holds it, but must be judged before it.
        in_order = sorted(suspects, key=lambda op: (max(model.nodes[op].inner, default=op), -op))
        for op in progress(in_order, len(in_order), "confirming"):
            _confirm(checker, op, suspects, found)
            waiting.remove(op)
    errors = {op: error for op, error in dict(found.errors).items() if op not in waiting}
    return replace(found, errors=errors, unjudged=found.unjudged | dict.fromkeys(waiting, NO_TIME))


def _packs(checker: Checker, ops: Sequence[int]) -> Iterator[list[int]]:
    model, trace, alike = checker.model, checker.workers.trace, defaultdict(list)
    limit = _PACK_BYTES if checker.workers.service(checker.target).takes_packs() else 0
    for op in ops:
        alike[model.nodes[op].block, model.nodes[op].name].append(op)
    for (block, _), members in alike.items():
        pack, size = list[int](), 0
        for op in members:
            keys = [*model.results([op]), *model.tensors_read(op)]
            needs = sum(trace.size(key, point) for key in keys for point in checker.points[block])
            if pack and size + needs > limit:
                yield pack
                pack, size = [], 0
            pack.append(op)
            size += needs
        yield pack


def _suspects(checker: Checker, pack: Sequence[int], found: Alone) -> dict[int, Problem]:
    model = checker.model
    check = rounding.judge(checker, checker.part(model.results(pack)), checker.op_limit)
    if check.failure and len(pack) > 1:
        parts = [_suspects(checker, part, found) for part in cut_pack(pack, check.failure.stage)]
        return {op: problem for part in parts for op, problem in part.items()}
    for op in () if check.failure else pack:
        found.note(op, check, model.results([op]))
    return {op: problem for op in pack if (problem := check.of(model.results([op])).problem)}


def _confirm(checker: Checker, op: int, suspects: dict[int, Problem], found: Alone) -> None:
    """A suspect may owe its result to its pack, to an op that computes a shape for it, or to being alone."""
    faulty, results = {*found.wrong, *found.refused}, checker.model.results([op])
    if faulty.intersection(checker.model.nodes[op].inner):
        found.unjudged[op] = "an op inside it is to blame"
        return
    if isinstance(lack := suspects[op], NeedsOtherLibrary):
        found.unjudged[op], found.lacking[op] = lack.why, lack
        return
    if _is_refusal(suspects[op]) and not checker.depends_on(op, faulty):
        found.refused[op] = suspects[op]
        return
    check = rounding.judge(checker, checker.part(results, faulty=faulty), checker.op_limit)
    found.errors.pop(op, None)
    if not check.failure:
        found.note(op, check, results)
    if not (problem := check.problem):
        return
    if not isinstance(problem, Mismatch) or problem.kind is Kind.LAYOUT:
        failing = {*found.wrong, *(other for other, why in found.refused.items() if isinstance(why, Failure))}
        if checker.depends_on(op, failing) and not _end_alike(problem, suspects[op]):
            found.unjudged[op] = "it reads a shape or a constant from an op that fails"
        else:
            found.refused[op] = problem
    elif _is_tie(checker, op, faulty):
        found.ties[op] = problem
    elif _is_right_when_fused(checker, op, suspects):
        found.errors.pop(op)
        found.unjudged[op] = "it is right only together with the ops before it"
    else:
        found.wrong[op] = problem


def _is_right_when_fused(checker: Checker, op: int, suspects: Collection[int]) -> bool:
    """The `tensorrt` target fuses nothing. In float16, or before a choice, earlier ops add rounding."""
    if checker.target.info.partitioned_by == "teller" or checker.settings.half or op in checker.choices:
        return False
    before = {other for other in checker.neighbours(op) if other < op and other not in suspects}
    part = checker.part(checker.model.results([op]), before, suspects)
    return bool(before) and not rounding.judge(checker, part, checker.op_limit).problem


def _is_tie(checker: Checker, op: int, faulty: set[int]) -> bool:
    """In float32 both have the same inputs, so only ranking or quantising them has several right answers."""
    node, is_rounded = checker.model.nodes[op], checker.settings.half and op in checker.choices
    if not (op_kinds.ranks(node) or op_kinds.rounds_to_steps(node) or is_rounded):
        return False
    trace = checker.workers.trace
    with checker.workers.scratch() as actual:
        ran = checker.run(checker.part(checker.model.results([op]), faulty=faulty), actual)
        return not ran.failure and is_tie(checker, op, actual, trace, trace)


def _end_alike(*problems: Problem) -> bool:
    """The first run may have aborted in the op that feeds this one, so the last words do not count."""
    return fails_alike(*(replace(o, message=o.message.partition("\n")[0]) for o in map(outcome_of, problems)))


def _is_refusal(problem: Problem) -> bool:
    return isinstance(problem, Failure) or problem.kind is Kind.LAYOUT


def _has_overflowed_input(checker: Checker, op: int) -> bool:
    model = checker.model
    for key in model.tensors_read(op):
        if model.maker(key) in checker.on_target and "float" in model.tensors[key].dtype:
            for point in checker.points[model.nodes[op].block]:
                sizes = np.abs(checker.workers.trace.get(key, point))
                if np.any((sizes > _FLOAT16_MAX) & np.isfinite(sizes)):
                    return True
    return False
