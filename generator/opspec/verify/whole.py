"""The whole model, converted as its user would convert it, and compared with Paddle."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace

from opspec.model import parts
from opspec.verify import rounding
from opspec.verify.difference import Difference, Kind
from opspec.verify.ties import through_choices
from opspec.verify.trials import Problem, Trial, Trials
from opspec.verify.values import Values


@dataclass(frozen=True)
class Converted:
    trial: Trial
    results: Values
    # The ops that the converter's own driver left in Paddle, if it has one that got so far.
    left_in_paddle: Collection[int] | None


@dataclass(frozen=True)
class Whole:
    # What is wrong with it, after rounding and near ties are allowed for.
    problem: Problem | None
    ties: dict[int, Difference] = field(default_factory=dict)
    # The choices that are right alone, but wrong after the ops that feed them.
    wrong_choices: dict[int, Difference] = field(default_factory=dict)


def convert(trials: Trials) -> Converted:
    """This needs only Paddle's outputs, and none of its other values."""
    part, results = parts.whole(trials.model), trials.bench.new_values()
    ran = replace(trials, settings=replace(trials.settings, whole=True)).run(part, results)
    if ran.failure:
        return Converted(Trial(ran.failure), results, ran.left_in_paddle)
    return Converted(
        trials.compare(part, results, trials.model_limit, trials.expected), results, ran.left_in_paddle
    )


def judged(trials: Trials, run: Converted) -> Whole:
    problem = run.trial.problem
    if not isinstance(problem, Difference) or problem.kind is Kind.LAYOUT:
        return Whole(problem)
    if trials.choices or trials.random:
        choices = through_choices(trials)
        if not choices.rest_agrees or choices.wrong:
            return Whole(problem, wrong_choices=choices.wrong)
        if choices.moved or trials.random:
            return Whole(None, choices.ties)
    return Whole(beyond_rounding(trials, run))


def beyond_rounding(trials: Trials, run: Converted) -> Problem | None:
    return rounding.beyond_rounding(
        trials, run.trial, parts.whole(trials.model), run.results, trials.expected
    ).problem
