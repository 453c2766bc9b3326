"""The whole model, converted as its user would convert it, and compared with Paddle."""

from __future__ import annotations

import contextlib
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from opspec.model import parts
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


@contextlib.contextmanager
def converted(trials: Trials, expected: Values) -> Iterator[Converted]:
    """`expected` holds Paddle's outputs. This needs none of Paddle's other values."""
    part = parts.whole(trials.model)
    with trials.bench.scratch() as results:
        ran = replace(trials, settings=replace(trials.settings, whole=True)).run(part, results)
        trial = (
            Trial(ran.failure) if ran.failure else trials.compare(part, results, trials.model_limit, expected)
        )
        yield Converted(trial, results, ran.left_in_paddle)


def judged(trials: Trials, run: Converted, expected: Values, random: frozenset[int]) -> Whole:
    problem = run.trial.problem
    if not isinstance(problem, Difference) or problem.kind is Kind.LAYOUT:
        return Whole(problem)
    if 0 in trials.points and trials.model.divisible and (trials.choices or random):
        choices = through_choices(trials, random)
        if not choices.rest_agrees or choices.wrong:
            return Whole(problem, wrong_choices=choices.wrong)
        if choices.moved or random:
            return Whole(None, choices.ties)
    return Whole(trials.beyond_rounding(run.trial, parts.whole(trials.model), run.results, expected).problem)
