"""Deciding which ops are to blame, from how they fare alone, together and in the whole model."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from opspec.core.outcome import Failure
from opspec.core.progress import status
from opspec.core.registry.variant import Variant
from opspec.models.verify import blank, passes, together, whole
from opspec.models.verify.alone import Alone, judge_alone
from opspec.models.verify.checker import Checker, Problem
from opspec.models.verify.cures import cures_for
from opspec.models.verify.known_faults import described
from opspec.models.verify.mismatch import Kind, Mismatch
from opspec.models.verify.remedies import remedy
from opspec.models.verify.verification import Blame, Doubt, Verification
from opspec.models.verify.workers import OutOfTime

_RANDOM = "The model draws random numbers, so the ops after a draw were given Paddle's draw."
_MORE = f"The search stops after {together.MOST_GROUPS} groups of ops, so there may be more."
_BLANK = "it got only empty, NaN or constant data"
_NOT_TRIED_AMONG_OTHERS = "it fails alone, and the time ran out before it was tried among its neighbours"


def with_blame(found: Verification, checker: Checker, run: whole.Converted) -> Verification:
    # One is mostly Paddle's work, and the other is mostly the target's.
    judging = checker.workers.threads.submit(whole.judged, checker, run)
    known = Alone(errors=dict(found.errors), widened=dict(found.widened))
    alone = judge_alone(checker, known, whole_has_run=not run.check.failure)
    with status("comparing the whole model"):
        entire = judging.result()
    wrong, unjudged = dict(alone.wrong), dict(alone.unjudged)
    # A mask of -1e9 becomes -inf, which often does no harm.
    for op in [op for op in wrong if wrong[op].kind is Kind.OVERFLOW and entire.problem is None]:
        del wrong[op]
        unjudged[op] = "it overflows, but the outputs do not suffer"
    blamed = [Blame(op, problem) for op, problem in wrong.items()]
    unproven = [op for op, why in alone.refused.items() if isinstance(why, Failure)]
    # A part must be run as the whole was, if it is to fail in the same way.
    alike = whole.optimised(checker) if entire.problem and entire.run.optimised else checker
    why_unproven, groups = _NOT_TRIED_AMONG_OTHERS, list[Blame]()
    with contextlib.suppress(OutOfTime):
        suspects = _suspects(checker, alone, entire.problem)
        refused = together.among_neighbours(checker, suspects, {*wrong, *alone.refused})
        why_unproven = "it converts only among its neighbours"
        blamed += [Blame(op, problem) for op, problem in refused.items()]
        blamed += [
            Blame(op, problem, checker.model.makers(op))
            for op, problem in entire.wrong_choices.items()
            if op not in wrong and op not in refused
        ]
        for group in _groups(alike, entire.fault, {*(blame.op for blame in blamed), *unjudged}, unproven):
            groups.append(group)
    blamed = sorted([*blamed, *groups], key=lambda blame: blame.op)
    guilty = {op for blame in blamed for op in blame.ops}
    blamed = passes.with_passes(checker, blamed)
    unjudged |= {op: why_unproven for op in unproven if op not in guilty}
    unjudged |= {op: _BLANK for op in blank.ops(checker) if op not in guilty and op not in unjudged}
    blamed = described(checker, blamed) if blamed else []
    # A target that must take every op cannot leave one to Paddle.
    lacking = [] if checker.target.info.partitioned_by else [Blame(*pair) for pair in alone.lacking.items()]
    curable = [*blamed, *(described(checker, lacking) if lacking else ())]
    cures, faulty_rewrites = cures_for(alike, Variant.parse(found.target), curable)
    notes = {_RANDOM: checker.random, _MORE: len(groups) >= together.MOST_GROUPS}
    found = replace(
        found,
        blamed=blamed,
        cures=cures,
        ties=dict(sorted({**entire.ties, **alone.ties}.items())),
        unjudged={**found.unjudged, **unjudged},
        errors={op: error for op, error in alone.errors.items() if unjudged.get(op) != _BLANK},
        widened={op: times for op, times in alone.widened.items() if op not in guilty},
        remedy=remedy(checker, blamed, alone.overflowed) if guilty or entire.fault else None,
        notes=list(dict.fromkeys([*found.notes, *filter(notes.get, notes), *faulty_rewrites])),
    )
    return with_whole(found, checker, entire)


def with_whole(found: Verification, checker: Checker, entire: whole.Whole) -> Verification:
    problem = entire.fault if entire.is_settled or found.blamed else None
    doubt: Doubt | None
    if not entire.is_settled:
        doubt = Doubt.TIME
    elif entire.problem and not entire.fault:
        doubt = Doubt.LIBRARY
    elif blank.outputs(checker) is not None:
        doubt = Doubt.BLANK
    else:
        doubt = Doubt.ROUNDING if entire.widened and blank.outputs(checker, entire.widened) else None
    return replace(
        found,
        whole=problem,
        # After a flipped tie or a random draw, the outputs cannot be compared.
        error=None if entire.ties or checker.random else max(entire.run.check.errors.values(), default=None),
        doubt=doubt,
        whole_widened=max((widening.times for widening in entire.widened.values()), default=None),
        only_under=checker.target.info.optimiser if problem and entire.run.optimised else None,
    )


def _suspects(checker: Checker, alone: Alone, of_whole: Problem | None) -> dict[int, Problem]:
    """An op that fails alone is innocent if the whole model gets further with it."""

    def is_suspect(op: int, problem: Problem) -> bool:
        if checker.model.nodes[op].block and checker.target.info.partitioned_by:
            return isinstance(problem, Failure)
        return isinstance(of_whole, Failure) or bool(of_whole and isinstance(problem, Mismatch))

    return {op: problem for op, problem in alone.refused.items() if is_suspect(op, problem)}


def _groups(
    checker: Checker, of_whole: Problem | None, faulty: set[int], unproven: list[int]
) -> Iterator[Blame]:
    """A block that stays in Paddle was not part of the whole run, so its ops are tried together now."""
    owners = {block: node.position for node in checker.model.nodes for block in node.blocks}
    for block in checker.points:
        if owners[block] not in checker.on_target if block else of_whole:
            yield from together.groups(checker, block, faulty, unproven)
