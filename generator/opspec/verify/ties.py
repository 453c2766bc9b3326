"""Near ties. Rounding may decide a choice, such as an argmax, in either way, and neither way is a fault."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from opspec.judging.elements import multiples
from opspec.model import parts
from opspec.model.nodes import Key
from opspec.verify import rounding
from opspec.verify.difference import Difference, Kind
from opspec.verify.job import Noise
from opspec.verify.trials import Trials, Widening
from opspec.verify.values import Values
from opspec.vocabulary.arrays import Array

_DRAWS = (1, -1, 2, -2, 3, -3, 4, -4)
# This is some units in the last place, for float32 and for float16.
_CLOSE = {False: 2.0**-20, True: 2.0**-9}
# A choice that flips changes its result by far more than rounding does.
_FLIPPED = 1e-2


@dataclass(frozen=True)
class Choices:
    """What the choices of a model do to the whole of it."""

    # Whether all else agrees, once the ops after each choice are given Paddle's result of it.
    rest_agrees: bool
    # The choices whose results differ only because their inputs differ by rounding.
    moved: dict[int, Difference] = field(default_factory=dict)
    # The choices that are wrong even for the inputs that the target gave them.
    wrong: dict[int, Difference] = field(default_factory=dict)
    widened: Mapping[Key, Widening] = field(default_factory=dict)

    @property
    def ties(self) -> dict[int, Difference]:
        return {op: found for op, found in self.moved.items() if (found.error or np.inf) > _FLIPPED}


def is_tie(trials: Trials, op: int, actual: Values, given: Values, expected: Values) -> bool:
    """Say whether each element that differs is one that noise in the op's inputs changes in Paddle too."""
    part = parts.computing(trials.model, trials.model.results([op]), lambda _: True)
    points = trials.points_of(part)

    def changed(key: Key, point: int, other: Values) -> Array:
        before, after = expected.get(key, point), other.get(key, point)
        if before.size != after.size or not before.size:
            return np.array(before.size != after.size)
        atol, rtol, _ = trials.op_limit.of([before])
        return multiples(before, after.reshape(before.shape), atol, rtol) > 1

    unexplained = {(key, point): changed(key, point, actual) for key in part.outputs for point in points}
    for draw in _DRAWS:
        with trials.bench.scratch() as noisy:
            job = trials.bench.job(
                part, points, noisy, Noise(_CLOSE[trials.settings.half], draw, moves_zeros=True)
            )
            if trials.bench.on_paddle(replace(job, given=given)):
                return False
            unexplained = {place: left & ~changed(*place, noisy) for place, left in unexplained.items()}
        if not any(left.any() for left in unexplained.values()):
            return True
    return False


def through_choices(trials: Trials) -> Choices:
    """Run the whole model again, but give the ops after each choice Paddle's result of it."""
    model = trials.model
    choices = sorted(trials.choices.intersection(model.ops_of(0)) - trials.random)
    pinned = {*choices, *trials.random}
    operands = [key for op in choices for key in model.tensors_read(op) if model.maker(key) is not None]
    others = [key for key in dict.fromkeys([*model.outputs, *operands]) if model.maker(key) not in pinned]
    others = [key for key in others if model.maker(key) is not None]
    if not others and not choices:
        return Choices(rest_agrees=True)
    part = parts.computing(model, [*others, *model.results(choices)], pinned.__contains__)
    with trials.bench.scratch() as results:
        if trials.run(part, results).failure:
            return Choices(rest_agrees=False)
        trial = trials.compare(part, results, trials.model_limit)
        rest = rounding.beyond_rounding(trials, trial.of(others), part, results)
        if trials.harmful(rest.differences.values()):
            return Choices(rest_agrees=False)
        found = Choices(rest_agrees=True, widened=rest.widened)
        given = Values(results.folder, trials.bench.trace, hidden=frozenset(part.fed))
        for op in choices:
            difference = trial.of(model.results([op])).problem
            if isinstance(difference, Difference) and difference.kind is not Kind.LAYOUT:
                (found.moved if _follows(trials, op, given, results) else found.wrong)[op] = difference
        return found


def _follows(trials: Trials, op: int, given: Values, actual: Values) -> bool:
    """Say whether Paddle makes the same choice as the target, when it has the target's inputs."""
    part = parts.computing(trials.model, trials.model.results([op]), lambda _: True)
    with trials.bench.scratch() as expected:
        if trials.bench.on_paddle(replace(trials.bench.job(part, trials.points[0], expected), given=given)):
            return False
        trial = trials.compare(part, actual, trials.op_limit, expected)
        return trial.problem is None or is_tie(trials, op, actual, given, expected)
