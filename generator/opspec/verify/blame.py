"""Deciding which ops are to blame, from how they fare alone, together and in the whole model."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from opspec.support.batch import status
from opspec.verify import blank, together, whole
from opspec.verify.alone import Alone, judge_alone
from opspec.verify.bench import OutOfTime
from opspec.verify.difference import Difference, Kind
from opspec.verify.findings import Blame, Doubt, Findings
from opspec.verify.known_faults import described
from opspec.verify.remedies import remedy
from opspec.verify.trials import Problem, Trials
from opspec.vocabulary.outcome import Failure

_RANDOM = "The model draws random numbers, so the ops after a draw were given Paddle's draw."
_MORE = f"The search stops after {together.MOST_GROUPS} groups of ops, so there may be more."
_BLANK = "it got only empty, NaN or constant data"
_NOT_TRIED_AMONG_OTHERS = "it fails alone, and the time ran out before it was tried among its neighbours"


def with_blame(found: Findings, trials: Trials, run: whole.Converted) -> Findings:
    # One is mostly Paddle's work, and the other is mostly the target's.
    judging = trials.bench.threads.submit(whole.judged, trials, run)
    alone = judge_alone(trials)
    with status("comparing the whole model"):
        entire = judging.result()
    wrong, unjudged = dict(alone.wrong), dict(alone.unjudged)
    # A mask of -1e9 becomes -inf, which often does no harm.
    for op in [op for op in wrong if wrong[op].kind is Kind.OVERFLOW and entire.problem is None]:
        del wrong[op]
        unjudged[op] = "it overflows, but the outputs do not suffer"
    blamed = [Blame(op, problem) for op, problem in wrong.items()]
    unproven = [op for op, why in alone.refused.items() if isinstance(why, Failure)]
    why_unproven, groups = _NOT_TRIED_AMONG_OTHERS, list[Blame]()
    with contextlib.suppress(OutOfTime):
        suspects = _suspects(trials, alone, entire.fault)
        refused = together.among_neighbours(trials, suspects, {*wrong, *alone.refused})
        why_unproven = "it converts only among its neighbours"
        blamed += [Blame(op, problem) for op, problem in refused.items()]
        blamed += [
            Blame(op, problem, trials.model.makers(op))
            for op, problem in entire.wrong_choices.items()
            if op not in wrong and op not in refused
        ]
        # A part must be run as the whole was, if it is to fail in the same way.
        alike = whole.optimised(trials) if entire.problem and entire.run.optimised else trials
        for group in _groups(alike, entire.fault, {*(blame.op for blame in blamed), *unjudged}, unproven):
            groups.append(group)
    blamed = sorted([*blamed, *groups], key=lambda blame: blame.op)
    guilty = {op for blame in blamed for op in blame.ops}
    unjudged |= {op: why_unproven for op in unproven if op not in guilty}
    unjudged |= {op: _BLANK for op in blank.ops(trials) if op not in guilty and op not in unjudged}
    notes = {_RANDOM: trials.random, _MORE: len(groups) >= together.MOST_GROUPS}
    found = replace(
        found,
        blamed=described(trials, blamed) if blamed else [],
        ties=dict(sorted({**entire.ties, **alone.ties}.items())),
        unjudged={**found.unjudged, **unjudged},
        errors={op: error for op, error in alone.errors.items() if unjudged.get(op) != _BLANK},
        widened={op: times for op, times in alone.widened.items() if op not in guilty},
        remedy=remedy(trials, guilty, alone.overflowed) if guilty else None,
        notes=[*found.notes, *(note for note, applies in notes.items() if applies)],
    )
    return with_whole(found, trials, entire)


def with_whole(found: Findings, trials: Trials, entire: whole.Whole) -> Findings:
    problem = entire.fault if entire.is_settled or found.blamed else None
    doubt: Doubt | None
    if not entire.is_settled:
        doubt = Doubt.TIME
    elif entire.problem and not entire.fault:
        doubt = Doubt.LIBRARY
    elif blank.outputs(trials) is not None:
        doubt = Doubt.BLANK
    else:
        doubt = Doubt.ROUNDING if entire.widened and blank.outputs(trials, entire.widened) else None
    return replace(
        found,
        whole=problem,
        # After a flipped tie or a random draw, the outputs cannot be compared.
        error=None if entire.ties or trials.random else max(entire.run.trial.errors.values(), default=None),
        doubt=doubt,
        whole_widened=max((widening.times for widening in entire.widened.values()), default=None),
        only_under=trials.target.info.optimiser if problem and entire.run.optimised else None,
    )


def _suspects(trials: Trials, alone: Alone, of_whole: Problem | None) -> dict[int, Problem]:
    """An op that fails alone is innocent if the whole model gets further with it."""

    def is_suspect(op: int, problem: Problem) -> bool:
        if trials.model.nodes[op].block and trials.target.info.partitioned_by:
            return isinstance(problem, Failure)
        return isinstance(of_whole, Failure) or bool(of_whole and isinstance(problem, Difference))

    return {op: problem for op, problem in alone.refused.items() if is_suspect(op, problem)}


def _groups(
    trials: Trials, of_whole: Problem | None, distrusted: set[int], unproven: list[int]
) -> Iterator[Blame]:
    """A block that stays in Paddle was not part of the whole run, so its ops are tried together now."""
    owners = {block: node.position for node in trials.model.nodes for block in node.blocks}
    for block in trials.points:
        if owners[block] not in trials.on_target if block else of_whole:
            yield from together.groups(trials, block, distrusted, unproven)
