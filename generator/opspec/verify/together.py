"""Judging ops together: one among its neighbours, and the smallest parts that are wrong only as a whole."""

from __future__ import annotations

import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from opspec.model import parts
from opspec.support.batch import status
from opspec.verify import rounding
from opspec.verify.difference import Difference, Kind, worst_of
from opspec.verify.findings import Blame
from opspec.verify.trials import Problem, Trials, signature
from opspec.vocabulary.outcome import Failure

# Each search takes several conversions of the model, so a fault that repeats is not followed to its end.
MOST_GROUPS = 3


def among_neighbours(
    trials: Trials, refused: Mapping[int, Problem], distrusted: set[int]
) -> dict[int, Problem]:
    """Return the ops that are refused among their neighbours too. One stands for all that fail alike."""
    alike, confirmed = defaultdict(list), dict[int, Problem]()
    for op, problem in refused.items():
        alike[trials.model.nodes[op].name, signature(problem)].append(op)
    for first, *others in alike.values():
        near = {first}
        for _ in range(2):
            near |= {other for op in near for other in trials.neighbours(op) if other not in distrusted}
        found = _problem(trials, distrusted, tuple(sorted(near)))
        # A layout that differs is harmless unless the neighbours suffer from it.
        if found and isinstance(refused[first], Difference):
            found = None if _problem(trials, distrusted, tuple(sorted(near - {first}))) else found
        if found:
            confirmed |= {op: refused[op] for op in (first, *others)}
    return confirmed


def groups(trials: Trials, block: int, distrusted: set[int], unproven: Collection[int]) -> Iterator[Blame]:
    """Yield one op of each group that is wrong, until the rest of the block is right without those ops.

    The `unproven` ops do not convert alone. In a group, they are blamed before an op that is right alone.
    """
    model, candidates = trials.model, (trials.on_target & trials.on_data) - distrusted
    # If an op were fed the shape that it otherwise computes, it could fail for that reason alone.
    ops = [op for op in model.ops_of(block) if op in candidates and not trials.leans_on(op, distrusted)]
    problem_of = functools.cache(functools.partial(_problem, trials, distrusted))
    for _ in range(MOST_GROUPS):
        if not (problem := problem_of(tuple(ops))):
            return
        members = smallest(ops, functools.partial(_shows, problem_of, problem))
        shown = problem_of(members) or problem
        named = model.maker(shown.key) if isinstance(shown, Difference) else _named(trials, members, shown)
        doubted = [op for op in members if op in unproven] or members
        blamed = next((op for op in doubted if op == named), doubted[-1])
        yield Blame(blamed, shown, [op for op in members if op != blamed])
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


def _problem(trials: Trials, distrusted: Collection[int], members: tuple[int, ...]) -> Problem | None:
    if not (outputs := parts.leaving(trials.model, set(members))):
        return None
    with status(f"trying {len(members)} ops together"):
        trial = rounding.judge(trials, trials.part(outputs, set(members), distrusted), trials.model_limit)
    # Rounding before a choice may flip it, so values are compared only in parts that hold none.
    if trial.differences and not trials.choices.isdisjoint(members) and len(members) > 1:
        layouts = [found for found in trial.differences.values() if found.kind is Kind.LAYOUT]
        rest = _problem(trials, distrusted, tuple(op for op in members if op not in trials.choices))
        return rest or worst_of(trials.harmful(layouts))
    return trial.failure or worst_of(trials.harmful(trial.differences.values()))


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
