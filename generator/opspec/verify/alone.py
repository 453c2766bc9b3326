"""Judging each op alone, on Paddle's own inputs to it. An earlier fault then cannot make it look guilty."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from opspec.model.nodes import Key
from opspec.support.batch import progress
from opspec.verify import op_kinds, rounding
from opspec.verify.bench import OutOfTime
from opspec.verify.difference import Difference, Kind
from opspec.verify.ties import is_tie
from opspec.verify.trials import Problem, Trial, Trials, signature
from opspec.vocabulary.outcome import Failure, NeedsOtherLibrary
from opspec.workers.runner import parts as cut_pack

# A pack holds ops of one name, until their inputs and results come to this many bytes.
_PACK_BYTES = 2**27
NO_TIME = "the time ran out"
_FLOAT16_MAX = float(np.finfo(np.float16).max)


@dataclass
class Alone:
    # The ops whose values are wrong.
    wrong: dict[int, Difference] = field(default_factory=dict)
    # The ops that fail, or have the wrong layout. That may be only because they were taken out of the model.
    refused: dict[int, Problem] = field(default_factory=dict)
    ties: dict[int, Difference] = field(default_factory=dict)
    # Why each of these ops was not judged.
    unjudged: dict[int, str] = field(default_factory=dict)
    # Of those, the ops whose inputs float16 cannot hold.
    overflowed: list[int] = field(default_factory=list)
    errors: dict[int, float] = field(default_factory=dict)
    # For each op that needed it, how many times as wide its limit was made for rounding.
    widened: dict[int, float] = field(default_factory=dict)

    def note(self, op: int, trial: Trial, results: Sequence[Key]) -> None:
        self.errors[op] = max(trial.errors[key] for key in results)
        if times := [trial.widened[key].times for key in results if key in trial.widened]:
            self.widened[op] = max(times)


def judge_alone(trials: Trials) -> Alone:
    model, found = trials.model, Alone()
    for op in sorted(trials.on_target):
        if op in trials.random:
            found.unjudged[op] = "it is random"
        elif model.nodes[op].block not in trials.points:
            found.unjudged[op] = "Paddle cannot run its block on these inputs"
        elif trials.settings.half and _has_overflowed_input(trials, op):
            found.unjudged[op] = "its input is already past the range of float16"
            found.overflowed.append(op)
    ops = [op for op in sorted(trials.on_target) if op not in found.unjudged and model.results([op])]
    waiting = set(ops)
    with contextlib.suppress(OutOfTime):
        packs, suspects = list(_packs(trials, ops)), dict[int, Problem]()
        # One pack is compared while the target runs the next.
        judged = trials.bench.threads.map(lambda pack: (pack, _suspects(trials, pack, found)), packs)
        for pack, more in progress(judged, len(packs), "judging each op alone"):
            suspects |= more
            waiting -= set(pack) - more.keys()
        # The ops of a block come after the op that holds it, but must be judged before it.
        in_order = sorted(suspects, key=lambda op: (max(model.nodes[op].inner, default=op), -op))
        for op in progress(in_order, len(in_order), "confirming"):
            _confirm(trials, op, suspects, found)
            waiting.remove(op)
    errors = {op: error for op, error in dict(found.errors).items() if op not in waiting}
    return replace(found, errors=errors, unjudged=found.unjudged | dict.fromkeys(waiting, NO_TIME))


def _packs(trials: Trials, ops: Sequence[int]) -> Iterator[list[int]]:
    model, trace, alike = trials.model, trials.bench.trace, defaultdict(list)
    limit = _PACK_BYTES if trials.bench.ask(trials.target, "takes_packs") else 0
    for op in ops:
        alike[model.nodes[op].block, model.nodes[op].name].append(op)
    for (block, _), members in alike.items():
        pack, size = list[int](), 0
        for op in members:
            keys = [*model.results([op]), *model.tensors_read(op)]
            needs = sum(trace.size(key, point) for key in keys for point in trials.points[block])
            if pack and size + needs > limit:
                yield pack
                pack, size = [], 0
            pack.append(op)
            size += needs
        yield pack


def _suspects(trials: Trials, pack: Sequence[int], found: Alone) -> dict[int, Problem]:
    model = trials.model
    trial = rounding.judge(trials, trials.part(model.results(pack)), trials.op_limit)
    if trial.failure and len(pack) > 1:
        parts = [_suspects(trials, part, found) for part in cut_pack(pack, trial.failure.stage)]
        return {op: problem for part in parts for op, problem in part.items()}
    for op in () if trial.failure else pack:
        found.note(op, trial, model.results([op]))
    return {op: problem for op in pack if (problem := trial.of(model.results([op])).problem)}


def _confirm(trials: Trials, op: int, suspects: dict[int, Problem], found: Alone) -> None:
    """A suspect may owe its result to its pack, to an op that computes a shape for it, or to being alone."""
    distrusted, results = {*found.wrong, *found.refused}, trials.model.results([op])
    if distrusted.intersection(trials.model.nodes[op].inner):
        found.unjudged[op] = "an op inside it is to blame"
        return
    if isinstance(lack := suspects[op], NeedsOtherLibrary):
        found.unjudged[op] = lack.why
        return
    if _is_refusal(suspects[op]) and not trials.leans_on(op, distrusted):
        found.refused[op] = suspects[op]
        return
    trial = rounding.judge(trials, trials.part(results, distrusted=distrusted), trials.op_limit)
    found.errors.pop(op, None)
    if not trial.failure:
        found.note(op, trial, results)
    if not (problem := trial.problem):
        return
    if not isinstance(problem, Difference) or problem.kind is Kind.LAYOUT:
        failing = {*found.wrong, *(other for other, why in found.refused.items() if isinstance(why, Failure))}
        if trials.leans_on(op, failing) and signature(problem) != signature(suspects[op]):
            found.unjudged[op] = "it reads a shape or a constant from an op that fails"
        else:
            found.refused[op] = problem
    elif _is_tie(trials, op, distrusted):
        found.ties[op] = problem
    elif _is_right_when_fused(trials, op, suspects):
        found.errors.pop(op)
        found.unjudged[op] = "it is right only together with the ops before it"
    else:
        found.wrong[op] = problem


def _is_right_when_fused(trials: Trials, op: int, suspects: Collection[int]) -> bool:
    """The `tensorrt` target fuses nothing. In float16, or before a choice, earlier ops add rounding."""
    if trials.target.info.partitioned_by == "teller" or trials.settings.half or op in trials.choices:
        return False
    before = {other for other in trials.neighbours(op) if other < op and other not in suspects}
    part = trials.part(trials.model.results([op]), before, suspects)
    return bool(before) and not rounding.judge(trials, part, trials.op_limit).problem


def _is_tie(trials: Trials, op: int, distrusted: set[int]) -> bool:
    """In float32 both have the same inputs, so only an op that ranks them has several right answers."""
    if not (op_kinds.ranks(trials.model.nodes[op]) or (trials.settings.half and op in trials.choices)):
        return False
    trace = trials.bench.trace
    with trials.bench.scratch() as actual:
        ran = trials.run(trials.part(trials.model.results([op]), distrusted=distrusted), actual)
        return not ran.failure and is_tie(trials, op, actual, trace, trace)


def _is_refusal(problem: Problem) -> bool:
    return isinstance(problem, Failure) or problem.kind is Kind.LAYOUT


def _has_overflowed_input(trials: Trials, op: int) -> bool:
    model = trials.model
    for key in model.tensors_read(op):
        if model.maker(key) in trials.on_target and "float" in model.tensors[key].dtype:
            for point in trials.points[model.nodes[op].block]:
                sizes = np.abs(trials.bench.trace.get(key, point))
                if np.any((sizes > _FLOAT16_MAX) & np.isfinite(sizes)):
                    return True
    return False
