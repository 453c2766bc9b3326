"""Near ties. Rounding may decide a choice, such as an argmax, in either way, and neither way is a fault."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from opspec.core.arrays import Array
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key
from opspec.judge.elements import multiples
from opspec.models.verify import rounding
from opspec.models.verify.checker import Checker, Widening
from opspec.models.verify.job import Float16Noise, Noise
from opspec.models.verify.mismatch import Kind, Mismatch
from opspec.models.verify.values import Values

# The middle one of three equal elements stays in its place for one pair in three, and there may be thousands.
_DRAWS = [sign * draw for draw in range(1, 17) for sign in (1, -1)]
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
    moved: dict[int, Mismatch] = field(default_factory=dict)
    # The choices that are wrong even for the inputs that the target gave them.
    wrong: dict[int, Mismatch] = field(default_factory=dict)
    widened: Mapping[Key, Widening] = field(default_factory=dict)

    @property
    def ties(self) -> dict[int, Mismatch]:
        return {op: found for op, found in self.moved.items() if (found.error or np.inf) > _FLIPPED}


def is_tie(checker: Checker, op: int, actual: Values, given: Values, expected: Values) -> bool:
    """Say whether each element that differs is one that noise in the op's inputs changes in Paddle too."""
    part = parts.computing(checker.model, checker.model.results([op]), lambda _: True)
    points = checker.points_of(part)

    def changed(key: Key, point: int, other: Values) -> Array:
        before, after = expected.get(key, point), other.get(key, point)
        if before.size != after.size or not before.size:
            return np.array(before.size != after.size)
        atol, rtol, _ = checker.op_limit.of([before])
        return multiples(before, after.reshape(before.shape), atol, rtol) > 1

    unexplained = {(key, point): changed(key, point, actual) for key in part.outputs for point in points}
    half = checker.settings.half
    noises: list[Noise | Float16Noise] = [Float16Noise()] if half else []
    for noise in [*noises, *(Noise(_CLOSE[half], draw, moves_zeros=True) for draw in _DRAWS)]:
        with checker.workers.scratch() as noisy:
            job = replace(checker.workers.job(part, points, noisy), noise=noise, given=given)
            if checker.workers.on_paddle(job):
                return False
            unexplained = {place: left & ~changed(*place, noisy) for place, left in unexplained.items()}
        if not any(left.any() for left in unexplained.values()):
            return True
    return False


def through_choices(checker: Checker) -> Choices | None:
    """Run the whole model again, but give the ops after each choice Paddle's result of it.

    That adds outputs, for which a converter may fail though the model converts. Then this returns None.
    """
    model = checker.model
    choices = sorted(checker.choices.intersection(model.ops_of(0)) - checker.random)
    pinned = {*choices, *checker.random}
    # Rounding cannot move a size, so sizes need not become outputs. Two equal ones trouble some converters.
    operands = [key for op in choices for key in model.tensors_read(op) if not _is_size(checker, key)]
    others = [key for key in dict.fromkeys([*model.outputs, *operands]) if model.maker(key) not in pinned]
    others = [key for key in others if model.maker(key) is not None]
    if not others and not choices:
        return Choices(rest_agrees=True)
    part = parts.computing(model, [*others, *model.results(choices)], pinned.__contains__)
    with checker.workers.scratch() as results:
        if checker.run(part, results).failure:
            return None
        check = checker.compare(part, results, checker.model_limit)
        rest = rounding.beyond_rounding(checker, check.of(others), part, results)
        if checker.harmful(rest.differences.values()):
            return Choices(rest_agrees=False)
        found = Choices(rest_agrees=True, widened=rest.widened)
        given = Values(results.folder, checker.workers.trace, hidden=frozenset(part.fed))
        for op in choices:
            difference = check.of(model.results([op])).problem
            if isinstance(difference, Mismatch) and difference.kind is not Kind.LAYOUT:
                (found.moved if _follows(checker, op, given, results) else found.wrong)[op] = difference
        return found


def _is_size(checker: Checker, key: Key) -> bool:
    return checker.model.maker(key) not in checker.on_data and "int" in checker.model.tensors[key].dtype


def _follows(checker: Checker, op: int, given: Values, actual: Values) -> bool:
    """Say whether Paddle makes the same choice as the target, when it has the target's inputs."""
    part = parts.computing(checker.model, checker.model.results([op]), lambda _: True)
    with checker.workers.scratch() as expected:
        if checker.workers.on_paddle(
            replace(checker.workers.job(part, checker.points[0], expected), given=given)
        ):
            return False
        check = checker.compare(part, actual, checker.op_limit, expected)
        return check.problem is None or is_tie(checker, op, actual, given, expected)
