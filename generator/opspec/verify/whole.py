"""The whole model, converted as its user would convert it, and compared with Paddle."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from opspec.model import parts
from opspec.model.nodes import Key
from opspec.verify import rounding
from opspec.verify.bench import OutOfTime
from opspec.verify.difference import Difference, Kind
from opspec.verify.ties import through_choices
from opspec.verify.trials import Problem, Trial, Trials, Widening
from opspec.verify.values import Values
from opspec.vocabulary.outcome import NeedsOtherLibrary


@dataclass(frozen=True)
class Converted:
    trial: Trial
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
    ties: dict[int, Difference] = field(default_factory=dict)
    # The choices that are right alone, but wrong after the ops that feed them.
    wrong_choices: dict[int, Difference] = field(default_factory=dict)
    widened: Mapping[Key, Widening] = field(default_factory=dict)

    @property
    def fault(self) -> Problem | None:
        """What this TensorRT lacks is no fault of the model's conversion."""
        return None if isinstance(self.problem, NeedsOtherLibrary) else self.problem


def convert(trials: Trials) -> Converted:
    """This needs only Paddle's outputs, and none of its other values."""
    part, results = parts.whole(trials.model), trials.bench.new_values()
    ran = replace(trials, settings=replace(trials.settings, whole=True)).run(part, results)
    run = Converted(Trial(ran.failure), results, ran.left_in_paddle, trials.settings.optimised)
    run = compared(trials, run)
    if not run.trial.problem and _is_untried_by_default(trials, run):
        with contextlib.suppress(OutOfTime):
            return convert(optimised(trials))
    return run


def compared(trials: Trials, run: Converted) -> Converted:
    if run.trial.failure:
        return run
    part = parts.whole(trials.model)
    return replace(run, trial=trials.compare(part, run.results, trials.model_limit, trials.expected))


def optimised(trials: Trials) -> Trials:
    return replace(trials, settings=replace(trials.settings, optimised=True))


def at_first_sight(trials: Trials, run: Converted) -> Whole:
    problem = run.trial.problem
    return Whole(
        run, problem, not (_may_be_rounding(problem) if problem else _is_untried_by_default(trials, run))
    )


def judged(trials: Trials, run: Converted) -> Whole:
    """It is not settled if the time runs out."""
    with contextlib.suppress(OutOfTime):
        found = _beyond_rounding(optimised(trials) if run.optimised else trials, run)
        if not found.problem and _is_untried_by_default(trials, run):
            return judged(trials, convert(optimised(trials)))
        return found
    return at_first_sight(trials, run)


def _beyond_rounding(trials: Trials, run: Converted) -> Whole:
    problem = run.trial.problem
    if not _may_be_rounding(problem):
        return Whole(run, problem)
    if trials.is_traced and (trials.choices or trials.random):
        choices = through_choices(trials)
        if not choices.rest_agrees or choices.wrong:
            return Whole(run, problem, wrong_choices=choices.wrong)
        if choices.moved or trials.random:
            return Whole(run, None, ties=choices.ties, widened=choices.widened)
    left = rounding.beyond_rounding(
        trials, run.trial, parts.whole(trials.model), run.results, trials.expected
    )
    return Whole(run, left.problem, widened=left.widened)


def _may_be_rounding(problem: Problem | None) -> bool:
    return isinstance(problem, Difference) and problem.kind is not Kind.LAYOUT


def _is_untried_by_default(trials: Trials, run: Converted) -> bool:
    return bool(trials.target.info.optimiser) and not run.optimised
