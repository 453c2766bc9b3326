"""Judging ops together: one among its neighbours, and the smallest parts that are wrong only as a whole."""

import functools
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from opspec.core.outcome import Failure
from opspec.core.progress import status
from opspec.graph.saved import parts
from opspec.judge.messages import fails_alike, kind_of_failure
from opspec.judge.smallest import smallest
from opspec.models.verify import rounding
from opspec.models.verify.checker import Checker, Problem, outcome_of
from opspec.models.verify.mismatch import Kind, Mismatch, worst_of
from opspec.models.verify.verification import Blame

# Each search takes several conversions of the model, so a fault that repeats is not followed to its end.
MOST_GROUPS = 3


def among_neighbours(
    checker: Checker, refused: Mapping[int, Problem], faulty: set[int]
) -> dict[int, Problem]:
    """Return the ops that are refused among their neighbours too. One stands for all that fail alike."""
    alike, confirmed = defaultdict(list), dict[int, Problem]()
    for op, problem in refused.items():
        ends = any(map(checker.may_end_part, checker.model.results([op])))
        alike[checker.model.nodes[op].name, kind_of_failure(outcome_of(problem)), ends].append(op)
    for first, *others in alike.values():
        near = {first}
        for _ in range(2):
            near |= {other for op in near for other in checker.neighbours(op) if other not in faulty}
        found = _problem(checker, faulty, tuple(sorted(near)))
        # A layout that differs is harmless unless the neighbours suffer from it.
        if found and isinstance(refused[first], Mismatch):
            found = None if _problem(checker, faulty, tuple(sorted(near - {first}))) else found
        if found:
            confirmed |= {op: refused[op] for op in (first, *others)}
    return confirmed


def groups(checker: Checker, block: int, faulty: set[int], unproven: Collection[int]) -> Iterator[Blame]:
    """Yield one op of each group that is wrong, until the rest of the block is right without those ops.

    The `unproven` ops do not convert alone. In a group, they are blamed before an op that is right alone.
    """
    model, candidates = checker.model, (checker.on_target & checker.on_data) - faulty
    # If an op were fed the shape that it otherwise computes, it could fail for that reason alone.
    ops = [op for op in model.ops_of(block) if op in candidates and not checker.depends_on(op, faulty)]
    problem_of = functools.cache(functools.partial(_problem, checker, faulty))
    for _ in range(MOST_GROUPS):
        if not (problem := problem_of(tuple(ops))):
            return
        members = smallest(ops, functools.partial(_shows, problem_of, problem))
        shown = problem_of(members) or problem
        named = model.maker(shown.key) if isinstance(shown, Mismatch) else _named(checker, members, shown)
        doubted = [op for op in members if op in unproven] or members
        blamed = next((op for op in doubted if op == named), doubted[-1])
        yield Blame(blamed, shown, [op for op in members if op != blamed])
        ops.remove(blamed)


def _problem(checker: Checker, faulty: Collection[int], members: tuple[int, ...]) -> Problem | None:
    if not (outputs := list(filter(checker.may_end_part, parts.leaving(checker.model, set(members))))):
        return None
    with status(f"trying {len(members)} ops together"):
        check = rounding.judge(checker, checker.part(outputs, set(members), faulty), checker.model_limit)
    # Rounding before a choice may flip it, so values are compared only in parts that hold none.
    if check.differences and not checker.choices.isdisjoint(members) and len(members) > 1:
        layouts = [found for found in check.differences.values() if found.kind is Kind.LAYOUT]
        rest = _problem(checker, faulty, tuple(op for op in members if op not in checker.choices))
        return rest or worst_of(checker.harmful(layouts))
    return check.failure or worst_of(checker.harmful(check.differences.values()))


def _shows(
    problem_of: Callable[[tuple[int, ...]], Problem | None], wanted: Problem, ops: tuple[int, ...]
) -> bool:
    """A smaller part must fail in the same way, or the search could end at another fault."""
    found = problem_of(ops)
    if isinstance(wanted, Mismatch):
        return isinstance(found, Mismatch)
    return found is not None and fails_alike(outcome_of(found), wanted.outcome)


def _named(checker: Checker, members: Sequence[int], failure: Failure) -> int | None:
    """An error in a converter starts with the name of its op."""
    named = [op for op in members if failure.message.startswith(f"{checker.model.nodes[op].name}:")]
    return max(named, default=None)
