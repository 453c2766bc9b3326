"""Deciding which ops are to blame, from how they fare alone, together and in the whole model."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from opspec.support.batch import status
from opspec.verify import together, whole
from opspec.verify.alone import Alone, judge_alone
from opspec.verify.difference import Difference, Kind
from opspec.verify.findings import Blame, Findings
from opspec.verify.known_faults import described
from opspec.verify.remedies import remedy
from opspec.verify.trials import Problem, Trials
from opspec.vocabulary.outcome import Failure

_RANDOM = "The model draws random numbers, so the ops after a draw were given Paddle's draw."
_MORE = f"The search stops after {together.MOST_GROUPS} groups of ops, so there may be more."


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
    refused = together.among_neighbours(
        trials, _suspects(trials, alone, entire.problem), {*wrong, *alone.refused}
    )
    blamed = [Blame(op, problem) for op, problem in {**wrong, **refused}.items()]
    blamed += [
        Blame(op, problem, trials.model.makers(op))
        for op, problem in entire.wrong_choices.items()
        if op not in wrong and op not in refused
    ]
    unproven = [op for op, why in alone.refused.items() if isinstance(why, Failure)]
    groups = list(_groups(trials, entire.problem, {*(blame.op for blame in blamed), *unjudged}, unproven))
    blamed = sorted([*blamed, *groups], key=lambda blame: blame.op)
    guilty = {blame.op for blame in blamed}
    unjudged |= {op: "it converts only among its neighbours" for op in unproven if op not in guilty}
    notes = {_RANDOM: trials.random, _MORE: len(groups) >= together.MOST_GROUPS}
    return replace(
        found,
        whole=entire.problem,
        # After a flipped tie or a random draw, the outputs cannot be compared.
        error=None if entire.ties or trials.random else found.error,
        blamed=described(trials, blamed) if blamed else [],
        ties=dict(sorted({**entire.ties, **alone.ties}.items())),
        unjudged={**found.unjudged, **unjudged},
        errors=alone.errors,
        remedy=remedy(trials, guilty, alone.overflowed) if guilty else None,
        notes=[*found.notes, *(note for note, applies in notes.items() if applies)],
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
