"""A check: running a part of the model on the target, on Paddle's inputs to it, and judging it."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np

from opspec.core.arrays import Array, is_float
from opspec.core.operator import Tolerance
from opspec.core.outcome import Difference, Failure, Outcome, Stage
from opspec.core.registry.variant import Variant
from opspec.graph.graph import ModelSettings
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key, Model
from opspec.graph.saved.parts import Part
from opspec.models.verify import op_kinds
from opspec.models.verify.mismatch import (
    FLOAT16_MODEL,
    FLOAT16_OP,
    FLOAT32,
    Kind,
    Limit,
    Mismatch,
    compare,
    worst_of,
)
from opspec.models.verify.stages import Placement, stages
from opspec.models.verify.tracing import Points
from opspec.models.verify.values import Values
from opspec.models.verify.workers import ModelWorkers, Ran

Problem = Failure | Mismatch
_DIFFERENCES = {
    Kind.OVERFLOW: [Difference.VALUES],
    Kind.SHAPE: [Difference.SHAPE],
    Kind.VALUES: [Difference.VALUES],
    Kind.LAYOUT: [Difference.DTYPE, Difference.SHAPE],
}
# This gives what rounding may add to the atol of each element of a value, at a run point.
Rounding = Callable[[Key, int, Tolerance], Array]


class Widening(NamedTuple):
    """How much wider a limit was made for rounding."""

    # For the element that is furthest off.
    times: float
    # The most that was added for any element.
    most: float


@dataclass(frozen=True)
class Check:
    failure: Failure | None = None
    # For each output that differs, its worst difference at any run point.
    differences: Mapping[Key, Mismatch] = field(default_factory=dict)
    # For each output, its largest error, before rounding is allowed for.
    errors: Mapping[Key, float] = field(default_factory=dict)
    # The outputs that agree only once rounding is allowed for.
    widened: Mapping[Key, Widening] = field(default_factory=dict)

    @property
    def problem(self) -> Problem | None:
        return self.failure or worst_of(list(self.differences.values()))

    def of(self, keys: Iterable[Key]) -> Check:
        """Return what it shows of only these outputs."""
        return replace(self, differences={k: self.differences[k] for k in keys if k in self.differences})


@dataclass(frozen=True)
class Checker:
    workers: ModelWorkers
    target: Variant
    settings: ModelSettings
    points: Points
    # The other ops stay in Paddle.
    on_target: frozenset[int]
    # Paddle's outputs for the whole model.
    expected: Values
    # Whether Paddle's other values are known, so that the model can be run in parts.
    is_traced: bool = False
    # The ops whose results change from run to run.
    random: frozenset[int] = frozenset()
    # For each value in which Paddle leaves some elements undefined, a mask of those.
    undefined: Values | None = None

    @property
    def model(self) -> Model:
        return self.workers.model

    @property
    def op_limit(self) -> Limit:
        return FLOAT16_OP if self.settings.half else FLOAT32

    @property
    def model_limit(self) -> Limit:
        return FLOAT16_MODEL if self.settings.half else FLOAT32

    @functools.cached_property
    def on_data(self) -> frozenset[int]:
        """These ops depend on the inputs' values. The others compute with constants, weights and shapes."""
        model, found = self.model, set[int]()
        for node in (model.nodes[op] for op in model.ops):
            varies = any(
                model.is_given(k) or model.maker(k) in found for k in model.tensors_read(node.position)
            )
            if node.blocks or (varies and not op_kinds.reads_only_shapes(node)):
                found.add(node.position)
        return frozenset(found)

    @functools.cached_property
    def choices(self) -> frozenset[int]:
        return frozenset(op for op in self.on_data if op_kinds.chooses(self.model, self.model.nodes[op]))

    def part(
        self, outputs: Iterable[Key], joined: Collection[int] = (), faulty: Collection[int] = ()
    ) -> Part:
        """Return the ops that make these outputs, with the `joined` ops behind them. Other data is fed.

        A converter treats a constant or a shape in its own way, so the ops that make those come too, unless
        they are `faulty`.
        """

        def is_cut(op: int) -> bool:
            is_sound = op in self.on_target and op not in faulty and op not in self.random
            return op not in joined and (op in self.on_data or not is_sound)

        return parts.computing(self.model, outputs, is_cut)

    def depends_on(self, op: int, faulty: Collection[int]) -> bool:
        """Say whether one of these ops computes a shape or a constant for the op."""
        return any(other != op and other in faulty for other in self.part(self.model.results([op])).ops)

    def neighbours(self, op: int) -> set[int]:
        model = self.model
        readers = [reader for key in model.results([op]) for reader in model.readers[key]]
        near = self.on_target.intersection([*model.makers(op), *readers]) - self.random
        return {other for other in near if model.nodes[other].block == model.nodes[op].block}

    def may_end_part(self, key: Key) -> bool:
        """A driver may take an engine's integer output for a shape, so a part must not make a new one."""
        if self.target.info.partitioned_by != "driver" or "int" not in self.model.tensors[key].dtype:
            return True
        return not self.on_target.issuperset(self.model.readers[key])

    def points_of(self, part: Part) -> tuple[int, ...]:
        return self.points[self.model.nodes[max(part.outputs[0].position, 0)].block]

    def run(self, part: Part, results: Values) -> Ran:
        """Each op runs where it would for the user."""
        largest = self.workers.largest if self.settings.whole else {}
        if self.settings.whole and self.target.info.partitioned_by != "teller":
            job = self.workers.job(part, self.points[0], results)
            return self.workers.on_target(self.target, replace(job, settings=self.settings, largest=largest))
        given = Values(results.folder, self.workers.trace, hidden=frozenset(part.fed))
        places = {op: self._place(op) for op in part.ops if not self.model.nodes[op].plumbing}
        for place, stage in stages(self.model, part, places):
            job = replace(self.workers.job(stage, self.points_of(part), results), given=given)
            if place is Placement.PADDLE:
                failure = self.workers.on_paddle(job)
                failure = failure and _refused_by_paddle(failure)
            else:
                half = self.settings.half and place is Placement.TARGET
                settings = replace(
                    self.settings, whole=False, half=half, unchecked=frozenset(), converted=None
                )
                job = replace(job, settings=settings, largest=largest)
                failure = self.workers.on_target(self.target, job).failure
            if failure:
                return Ran(failure)
        return Ran(None)

    def compare(
        self,
        part: Part,
        results: Values,
        limit: Limit,
        expected: Values | None = None,
        rounding: Rounding | None = None,
    ) -> Check:
        differences, errors, widened = dict[Key, Mismatch](), dict[Key, float](), dict[Key, Widening]()
        for key in part.outputs:
            wanted = {
                point: (expected or self.workers.trace).get(key, point) for point in self.points_of(part)
            }
            tolerance, found = limit.of(list(wanted.values())), []
            for point, array in wanted.items():
                allowances = self._allowances(key, point, array, tolerance, rounding)
                found.append(
                    compare(key, point, array, results.get(key, point), tolerance, limit.half, allowances)
                )
            errors[key] = max(each.error for each in found)
            if worst := worst_of([each.difference for each in found if each.difference]):
                differences[key] = worst
            elif rounding and (times := max(each.widened for each in found)) > 1:
                most = max(rounding(key, point, tolerance).max(initial=0) for point in wanted)
                widened[key] = Widening(times, float(most))
        return Check(None, differences, errors, widened)

    def _allowances(
        self, key: Key, point: int, expected: Array, tolerance: Tolerance, rounding: Rounding | None
    ) -> Iterator[Array]:
        left_out = np.zeros(expected.shape, bool)
        if self.undefined and self.undefined.has(key, point):
            mask = self.undefined.get(key, point)
            left_out |= mask.shape == expected.shape and mask
        # A NaN that never reaches an output has been discarded, and anything may stand in its place.
        if is_float(expected.dtype) and not self._outputs_have_nan:
            left_out |= np.isnan(expected)
        if left_out.any() or rounding:
            yield np.where(left_out, np.inf, rounding(key, point, tolerance) if rounding else 0)

    @functools.cached_property
    def _outputs_have_nan(self) -> bool:
        return any(self.expected.has_nan(self.model.outputs, point) for point in self.points[0])

    def harmful(self, differences: Iterable[Mismatch]) -> list[Mismatch]:
        """The user sees the layout only of the model's outputs."""
        return [
            found for found in differences if found.kind is not Kind.LAYOUT or found.key in self.model.outputs
        ]

    def _place(self, op: int) -> Placement:
        name = self.model.nodes[op].name
        if op not in self.on_target or name in self.settings.kept_out:
            return Placement.PADDLE
        return Placement.TARGET_IN_FLOAT32 if name in self.settings.kept_in_float32 else Placement.TARGET


def outcome_of(problem: Problem) -> Outcome:
    """Return the problem as a suite would have it, so that both tell failures apart in one way."""
    if isinstance(problem, Failure):
        return problem.outcome
    return Outcome(Stage.MISMATCH, problem.kind, differences=frozenset(_DIFFERENCES[problem.kind]))


def _refused_by_paddle(failure: Failure) -> Failure:
    """Paddle has run this op on its own values, so it is the target's values that are wrong."""
    return Failure(Stage.MISMATCH, f"an op that stays in Paddle refuses what the target gives it: {failure}")
