"""The whole model, converted as its user would convert it, and compared with Paddle."""

import contextlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from opspec.core.outcome import NeedsOtherLibrary
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key
from opspec.models.verify import rounding
from opspec.models.verify.checker import Check, Checker, Problem, Widening
from opspec.models.verify.mismatch import Kind, Mismatch
from opspec.models.verify.ties import through_choices
from opspec.models.verify.values import Values
from opspec.models.verify.workers import OutOfTime


@dataclass(frozen=True)
class Converted:
    check: Check
    results: Values
    # The ops that the converter's own driver left in Paddle, if it has one that got so far.
    left_in_paddle: Collection[int] | None
    # Whether the runtime had its default options. That is tried once the model agrees without them.
    optimised: bool


@dataclass(frozen=True)
class Whole:
    run: Converted
    # What is wrong with it. Once it is settled, rounding and near ties have been allowed for.
    problem: Problem | None
    is_settled: bool = True
    ties: dict[int, Mismatch] = field(default_factory=dict)
    # The choices that are right alone, but wrong after the ops that feed them.
    wrong_choices: dict[int, Mismatch] = field(default_factory=dict)
    widened: Mapping[Key, Widening] = field(default_factory=dict)

    @property
    def fault(self) -> Problem | None:
        """What this TensorRT lacks is no fault of the model's conversion."""
        return None if isinstance(self.problem, NeedsOtherLibrary) else self.problem


def convert(checker: Checker) -> Converted:
    """This needs only Paddle's outputs, and none of its other values."""
    part, results = parts.whole(checker.model), checker.workers.new_values()
    ran = replace(checker, settings=replace(checker.settings, whole=True)).run(part, results)
    run = Converted(Check(ran.failure), results, ran.left_in_paddle, checker.settings.optimised)
    run = compared(checker, run)
    if not run.check.problem and _is_untried_by_default(checker, run):
        with contextlib.suppress(OutOfTime):
            return convert(optimised(checker))
    return run


def compared(checker: Checker, run: Converted) -> Converted:
    if run.check.failure:
        return run
    part = parts.whole(checker.model)
    return replace(run, check=checker.compare(part, run.results, checker.model_limit, checker.expected))


def optimised(checker: Checker) -> Checker:
    return replace(checker, settings=replace(checker.settings, optimised=True))


def at_first_sight(checker: Checker, run: Converted) -> Whole:
    problem = run.check.problem
    return Whole(
        run, problem, not (_may_be_rounding(problem) if problem else _is_untried_by_default(checker, run))
    )


def judged(checker: Checker, run: Converted) -> Whole:
    """It is not settled if the time runs out."""
    with contextlib.suppress(OutOfTime):
        found = _beyond_rounding(optimised(checker) if run.optimised else checker, run)
        if not found.problem and _is_untried_by_default(checker, run):
            return judged(checker, convert(optimised(checker)))
        return found
    return at_first_sight(checker, run)


def _beyond_rounding(checker: Checker, run: Converted) -> Whole:
    problem = run.check.problem
    if not _may_be_rounding(problem):
        return Whole(run, problem)
    if checker.is_traced and (checker.choices or checker.random) and (choices := through_choices(checker)):
        if not choices.rest_agrees or choices.wrong:
            return Whole(run, problem, wrong_choices=choices.wrong)
        if choices.moved or checker.random:
            return Whole(run, None, ties=choices.ties, widened=choices.widened)
    # With a random op, Paddle's own outputs would move so far that anything could pass for rounding.
    if checker.random:
        return Whole(run, problem)
    left = rounding.beyond_rounding(
        checker, run.check, parts.whole(checker.model), run.results, checker.expected
    )
    return Whole(run, left.problem, widened=left.widened)


def _may_be_rounding(problem: Problem | None) -> bool:
    return isinstance(problem, Mismatch) and problem.kind is not Kind.LAYOUT


def _is_untried_by_default(checker: Checker, run: Converted) -> bool:
    return bool(checker.target.info.optimiser) and not run.optimised
