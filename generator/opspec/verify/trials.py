"""A trial: running a part of the model on the target, on Paddle's inputs to it, and judging it."""

from __future__ import annotations

import functools
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace

from opspec.graph.graph import ModelSettings
from opspec.model import parts
from opspec.model.nodes import Key, Model
from opspec.model.parts import Part
from opspec.target_registry.variant import Variant
from opspec.verify import op_kinds
from opspec.verify.bench import Bench, Ran
from opspec.verify.difference import (
    FLOAT16_MODEL,
    FLOAT16_OP,
    FLOAT32,
    Difference,
    Kind,
    Limit,
    compare,
    worst_of,
)
from opspec.verify.stages import Place, stages
from opspec.verify.tracing import Points
from opspec.verify.values import Values
from opspec.vocabulary.outcome import Failure, Stage

Problem = Failure | Difference


@dataclass(frozen=True)
class Trial:
    failure: Failure | None = None
    # For each output that differs, its worst difference at any run point.
    differences: Mapping[Key, Difference] = field(default_factory=dict)
    # For each output, its largest error, before rounding is allowed for.
    errors: Mapping[Key, float] = field(default_factory=dict)

    @property
    def problem(self) -> Problem | None:
        return self.failure or worst_of(list(self.differences.values()))

    def of(self, keys: Iterable[Key]) -> Trial:
        """Return what it shows of only these outputs."""
        return replace(self, differences={k: self.differences[k] for k in keys if k in self.differences})


@dataclass(frozen=True)
class Trials:
    bench: Bench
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

    @property
    def model(self) -> Model:
        return self.bench.model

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
        self, outputs: Iterable[Key], joined: Collection[int] = (), distrusted: Collection[int] = ()
    ) -> Part:
        """Return the ops that make these outputs, with the `joined` ops behind them. Other data is fed.

        A converter treats a constant or a shape in its own way, so the ops that make those come too, unless
        they are `distrusted`.
        """

        def is_cut(op: int) -> bool:
            is_trusted = op in self.on_target and op not in distrusted and op not in self.random
            return op not in joined and (op in self.on_data or not is_trusted)

        return parts.computing(self.model, outputs, is_cut)

    def leans_on(self, op: int, distrusted: Collection[int]) -> bool:
        """Say whether one of these ops computes a shape or a constant for the op."""
        return any(other != op and other in distrusted for other in self.part(self.model.results([op])).ops)

    def neighbours(self, op: int) -> set[int]:
        model = self.model
        readers = [reader for key in model.results([op]) for reader in model.readers[key]]
        near = self.on_target.intersection([*model.makers(op), *readers]) - self.random
        return {other for other in near if model.nodes[other].block == model.nodes[op].block}

    def points_of(self, part: Part) -> tuple[int, ...]:
        return self.points[self.model.nodes[max(part.outputs[0].position, 0)].block]

    def run(self, part: Part, results: Values) -> Ran:
        """Each op runs where it would for the user."""
        if self.settings.whole and self.target.info.partitioned_by != "teller":
            return self.bench.on_target(
                self.target, replace(self.bench.job(part, self.points[0], results), settings=self.settings)
            )
        given = Values(results.folder, self.bench.trace, hidden=frozenset(part.fed))
        places = {op: self._place(op) for op in part.ops if not self.model.nodes[op].plumbing}
        for place, stage in stages(self.model, part, places):
            job = replace(self.bench.job(stage, self.points_of(part), results), given=given)
            if place is Place.PADDLE:
                failure = self.bench.on_paddle(job)
                failure = failure and _refused_by_paddle(failure)
            else:
                settings = ModelSettings(half=self.settings.half and place is Place.TARGET)
                failure = self.bench.on_target(self.target, replace(job, settings=settings)).failure
            if failure:
                return Ran(failure)
        return Ran(None)

    def compare(
        self,
        part: Part,
        results: Values,
        limit: Limit,
        expected: Values | None = None,
        allowances: Mapping[tuple[Key, int], float] | None = None,
    ) -> Trial:
        differences, errors = dict[Key, Difference](), dict[Key, float]()
        for key in part.outputs:
            found = [
                compare(
                    key,
                    point,
                    (expected or self.bench.trace).get(key, point),
                    results.get(key, point),
                    limit,
                    (allowances or {}).get((key, point), 0),
                )
                for point in self.points_of(part)
            ]
            errors[key] = max(error for error, _ in found)
            if worst := worst_of([difference for _, difference in found if difference]):
                differences[key] = worst
        return Trial(None, differences, errors)

    def harmful(self, differences: Iterable[Difference]) -> list[Difference]:
        """The user sees the layout only of the model's outputs."""
        return [
            found for found in differences if found.kind is not Kind.LAYOUT or found.key in self.model.outputs
        ]

    def _place(self, op: int) -> Place:
        name = self.model.nodes[op].name
        if op not in self.on_target or name in self.settings.kept_out:
            return Place.PADDLE
        return Place.TARGET_IN_FLOAT32 if name in self.settings.kept_in_float32 else Place.TARGET


def signature(problem: Problem) -> str:
    """Two failures with one cause differ only in their numbers."""
    if isinstance(problem, Difference):
        return problem.kind
    first_line = problem.message.partition("\n")[0]
    return f"{problem.stage}: {re.sub('[0-9]+', '', first_line)}"


def _refused_by_paddle(failure: Failure) -> Failure:
    """Paddle has run this op on its own values, so it is the target's values that are wrong."""
    return Failure(Stage.MISMATCH, f"an op that stays in Paddle refuses what the target gives it: {failure}")
