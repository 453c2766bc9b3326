"""Finding the smallest parts that are wrong, though each of their ops is right alone."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from opspec.model import parts
from opspec.support.batch import status
from opspec.verify.alone import signature
from opspec.verify.difference import Difference, Kind, worst_of
from opspec.verify.trials import Problem, Trials
from opspec.vocabulary.outcome import Failure

# Each search takes several conversions of the model, so a fault that repeats is not followed to its end.
MOST_GROUPS = 3


class Group(NamedTuple):
    # The op whose result is wrong, or else the last.
    op: int
    others: tuple[int, ...]
    problem: Problem


def groups(trials: Trials, block: int, distrusted: Collection[int]) -> Iterator[Group]:
    """Yield groups of a block's ops, until the rest of the block is right without them."""
    model = trials.model
    ops = [
        op for op in model.ops_of(block) if op in trials.on_target & trials.on_data and op not in distrusted
    ]

    @functools.cache
    def problem_of(members: tuple[int, ...]) -> Problem | None:
        if not (outputs := parts.leaving(model, set(members))):
            return None
        with status(f"trying {len(members)} ops together"):
            trial = trials.judge(trials.part(outputs, set(members), distrusted), trials.model_limit)
        # Rounding before a choice may flip it, so values are compared only in parts that hold none.
        if not trial.failure and not trials.choices.isdisjoint(members):
            return problem_of(tuple(op for op in members if op not in trials.choices))
        counted = [
            d for d in trial.differences.values() if d.kind is not Kind.LAYOUT or d.key in model.outputs
        ]
        return trial.failure or worst_of(counted)

    for _ in range(MOST_GROUPS):
        if not (problem := problem_of(tuple(ops))):
            return
        members = smallest(ops, functools.partial(_shows, problem_of, problem))
        shown = problem_of(members) or problem
        blamed = model.maker(shown.key) if isinstance(shown, Difference) else _named(trials, members, shown)
        blamed = members[-1] if blamed is None else blamed
        yield Group(blamed, tuple(op for op in members if op != blamed), shown)
        ops.remove(blamed)


def smallest(ops: Sequence[int], fails: Callable[[tuple[int, ...]], bool]) -> tuple[int, ...]:
    """Return some of the ops that fail together, of which none can be left out."""
    # Most faults lie among neighbours, and a half of the model is cheaper to try than the whole.
    while len(ops) > 2:
        size = len(ops) // 2
        halves = (ops[:size], ops[size:], ops[size // 2 : size // 2 + size + 1])
        if (half := next((half for half in halves if fails(tuple(half))), None)) is None:
            break
        ops = half

    def needed(kept: list[int], candidates: Sequence[int], is_untried: bool) -> list[int]:
        if is_untried and fails(tuple(sorted(kept))):
            return []
        if len(candidates) == 1:
            return list(candidates)
        first, second = list(candidates[: len(candidates) // 2]), list(candidates[len(candidates) // 2 :])
        of_second = needed(kept + first, second, True)
        return needed(kept + of_second, first, bool(of_second)) + of_second

    return tuple(needed([], ops, False))


def _shows(
    problem_of: Callable[[tuple[int, ...]], Problem | None], wanted: Problem, ops: tuple[int, ...]
) -> bool:
    """A smaller part must fail in the same way, or the search could end at another fault."""
    found = problem_of(ops)
    if isinstance(wanted, Difference):
        return isinstance(found, Difference)
    return found is not None and signature(found) == signature(wanted)


def _named(trials: Trials, members: Sequence[int], failure: Failure) -> int | None:
    """An error in a converter starts with the name of its op."""
    named = [op for op in members if failure.message.startswith(f"{trials.model.nodes[op].name}:")]
    return max(named, default=None)
