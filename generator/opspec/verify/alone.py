"""Judging each op alone, on Paddle's own inputs to it. An earlier fault then cannot make it look guilty."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from opspec.support.batch import progress
from opspec.verify import op_kinds
from opspec.verify.difference import Difference, Kind
from opspec.verify.ties import is_tie
from opspec.verify.trials import Problem, Trials
from opspec.vocabulary.outcome import Failure
from opspec.workers.runner import parts as cut_pack

# A pack holds ops of one name, until their inputs and results come to this many bytes.
_PACK_BYTES = 2**27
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
    errors: dict[int, float] = field(default_factory=dict)


def judge_alone(trials: Trials, random: Collection[int]) -> Alone:
    model, found = (
        trials.model,
        Alone(unjudged=dict.fromkeys(trials.on_target.intersection(random), "it is random")),
    )
    for op in sorted(trials.on_target.difference(random)):
        if model.nodes[op].block not in trials.points:
            found.unjudged[op] = "Paddle cannot run its block on these inputs"
        elif trials.settings.half and _has_overflowed_input(trials, op):
            found.unjudged[op] = "its input is already past the range of float16"
    ops = [op for op in sorted(trials.on_target) if op not in found.unjudged and model.results([op])]
    packs, suspects = list(_packs(trials, ops)), dict[int, Problem]()
    for pack in progress(packs, len(packs), "judging each op alone"):
        suspects |= _suspects(trials, pack, random, found)
    # The ops of a block come after the op that holds it, but must be judged before it.
    in_order = sorted(suspects, key=lambda op: (max(model.nodes[op].inner, default=op), -op))
    for op in progress(in_order, len(in_order), "confirming"):
        _confirm(trials, op, suspects, {*random, *found.wrong, *found.refused}, found)
    return found


def in_context(trials: Trials, refused: dict[int, Problem], guilty: Collection[int]) -> dict[int, Problem]:
    """Return the ops that are refused among their neighbours too. One op stands for all that fail in its way."""
    model, alike = trials.model, defaultdict(list)
    for op, problem in refused.items():
        alike[model.nodes[op].name, signature(problem)].append(op)
    distrusted, confirmed = {*refused, *guilty}, dict[int, Problem]()
    for ops in alike.values():
        near = {ops[0]}
        for _ in range(2):
            near |= {other for op in near for other in _neighbours(trials, op) if other not in distrusted}
        outputs = [key for key in model.results(sorted(near)) if not near.issuperset(model.readers[key])]
        trial = trials.judge(trials.part(outputs, near, distrusted), trials.model_limit)
        if trial.failure or any(
            d.kind is not Kind.LAYOUT or d.key in model.outputs for d in trial.differences.values()
        ):
            confirmed |= {op: refused[op] for op in ops}
    return confirmed


def signature(problem: Problem) -> str:
    """Two failures with one cause differ only in their numbers."""
    if isinstance(problem, Difference):
        return problem.kind
    return f"{problem.stage}: {re.sub(r'[0-9]+', '', problem.message.partition(chr(10))[0])}"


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


def _suspects(
    trials: Trials, pack: Sequence[int], random: Collection[int], found: Alone
) -> dict[int, Problem]:
    model = trials.model
    trial = trials.judge(trials.part(model.results(pack), distrusted=random), trials.op_limit)
    if trial.failure and len(pack) > 1:
        parts = [_suspects(trials, part, random, found) for part in cut_pack(pack, trial.failure.stage)]
        return {op: problem for part in parts for op, problem in part.items()}
    if not trial.failure:
        found.errors |= {op: max(trial.errors[key] for key in model.results([op])) for op in pack}
    return {op: problem for op in pack if (problem := trial.of(model.results([op])).problem)}


def _confirm(
    trials: Trials, op: int, suspects: dict[int, Problem], distrusted: set[int], found: Alone
) -> None:
    """A suspect may owe its result to its pack, to an op that computes a shape for it, or to being alone."""
    model, problem = trials.model, suspects[op]
    if distrusted.intersection(model.nodes[op].inner):
        found.unjudged[op] = "an op inside it is to blame"
        return
    results = model.results([op])
    has_bad_helper = not distrusted.isdisjoint(trials.part(results).ops)
    if _is_refusal(problem) and not has_bad_helper:
        found.refused[op] = problem
        return
    # A converter may fuse an op with the one before it, and be right then.
    before = [] if trials.settings.half or op in trials.choices else _neighbours(trials, op)
    joined = {other for other in before if other < op and other not in suspects}
    alone = trials.part(results, distrusted=distrusted)
    trial = trials.judge(alone, trials.op_limit) if has_bad_helper or not joined else None
    again = trial.problem if trial else problem
    if again and not _is_refusal(again) and joined:
        among = trials.judge(trials.part(results, joined, distrusted), trials.op_limit)
        again = again if among.problem else None
    if again is None:
        found.errors[op] = max(trial.errors.values()) if trial and not trial.problem else 0
    elif not isinstance(again, Difference) or again.kind is Kind.LAYOUT:
        found.unjudged[op] = "it reads a shape or a constant from an op that is to blame"
    else:
        (found.ties if _is_tie(trials, op, distrusted) else found.wrong)[op] = again


def _is_tie(trials: Trials, op: int, distrusted: set[int]) -> bool:
    """In float32 the target has Paddle's very inputs, so only an op that ranks them has several right answers."""
    if not (op_kinds.ranks(trials.model.nodes[op]) or (trials.settings.half and op in trials.choices)):
        return False
    trace = trials.bench.trace
    with trials.bench.scratch() as actual:
        ran = trials.run(trials.part(trials.model.results([op]), distrusted=distrusted), actual)
        return not ran.failure and is_tie(trials, op, actual, trace, trace)


def _is_refusal(problem: Problem) -> bool:
    return isinstance(problem, Failure) or problem.kind is Kind.LAYOUT


def _neighbours(trials: Trials, op: int) -> set[int]:
    model = trials.model
    makers = map(model.maker, model.tensors_read(op))
    readers = [reader for key in model.results([op]) for reader in model.readers[key]]
    near = trials.on_target.intersection([*makers, *readers])
    return {
        other
        for other in near
        if model.nodes[other].block == model.nodes[op].block and model.results([other])
    }


def _has_overflowed_input(trials: Trials, op: int) -> bool:
    model = trials.model
    for key in model.tensors_read(op):
        if model.maker(key) in trials.on_target and "float" in model.tensors[key].dtype:
            for point in trials.points[model.nodes[op].block]:
                sizes = np.abs(trials.bench.trace.get(key, point))
                if np.any((sizes > _FLOAT16_MAX) & np.isfinite(sizes)):
                    return True
    return False
