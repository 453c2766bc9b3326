"""The steps of `verify`, in order. docs/verify.md says why each is there."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace

from opspec.graph.graph import ModelSettings
from opspec.model import parts
from opspec.model.nodes import Key, Model
from opspec.support.batch import status
from opspec.target_registry.info import OptionValue
from opspec.target_registry.variant import Variant
from opspec.tell.survey import Survey, survey
from opspec.tell.teller import teller_of
from opspec.verify import blank, rounding, run_points, tracing, undefined, whole
from opspec.verify.alone import NO_TIME
from opspec.verify.bench import Bench, OutOfTime
from opspec.verify.blame import with_blame, with_whole
from opspec.verify.findings import Doubt, Findings
from opspec.verify.run_points import RunPoints
from opspec.verify.trials import Trials
from opspec.vocabulary.outcome import Failure, NeedsOtherLibrary, Stage
from opspec.vocabulary.terms import Precision

_WHOLE_ONLY = "This model cannot be run op by op, so it was compared only as a whole."


def verify(
    bench: Bench,
    target: Variant,
    precision: Precision,
    points: RunPoints,
    announce: Callable[[Findings], None],
) -> tuple[Findings, Trials]:
    """`announce` is given what is known as soon as the whole model has run."""
    settings = ModelSettings(half=precision is Precision.FP16)
    trials = Trials(bench, target, settings, {0: points.numbers}, frozenset(bench.model.ops), points.expected)
    found = Findings(
        model=bench.model,
        target=target.label,
        about=bench.about,
        precision=precision,
        points=points.shapes,
        on_target=trials.on_target,
        limit=trials.model_limit.tolerance.rtol,
        doubt=Doubt.TIME,
        notes=points.notes,
    )
    inquiry = _Inquiry(trials, found, announce)
    try:
        inquiry.run(points)
    except OutOfTime:
        late = dict.fromkeys(sorted(inquiry.trials.on_target), NO_TIME)
        inquiry.found = replace(inquiry.found, unjudged={**late, **inquiry.found.unjudged})
    return replace(inquiry.found, reached_limit=bench.reached_limit), inquiry.trials


@dataclass
class _Inquiry:
    """Each step adds to what is found, so that there is a report whenever the time runs out."""

    trials: Trials
    found: Findings
    announce: Callable[[Findings], None]

    def run(self, points: RunPoints) -> None:
        self._tell()
        start = self.trials
        run = self._convert_and_trace()
        with status("looking for values that show nothing"):
            more = run_points.with_other_draws(start.bench, points, self._blank_values())
        if more is not points:
            self.found = replace(self.found, points=more.shapes)
            self.trials = replace(start, points={0: more.numbers})
            run = self._convert_and_trace()
        trials, found = self.trials, self.found
        if found.survey and not trials.on_target:
            nothing = Failure(Stage.DECLINED, "every op stays in Paddle, so there is nothing to compare")
            self.found = replace(found, whole=None if found.unjudged else nothing, doubt=Doubt.LIBRARY)
            return
        picked = _picked_options(trials)
        self.trials = trials = replace(trials, target=trials.target.but(picked))
        self.found = found = replace(found, picked=picked)
        if trials.is_traced and (random := _random_ops(trials)) is not None:
            self.trials = replace(trials, random=random)
            self.found = with_blame(found, self.trials, run)
        else:
            self.trials = trials = replace(trials, is_traced=False)
            found = replace(found, notes=[*found.notes, _WHOLE_ONLY])
            self.found = with_whole(found, trials, whole.judged(trials, run))

    def _tell(self) -> None:
        trials = self.trials
        if told := _survey(trials.bench, trials.target, self.found.precision):
            self.found = replace(self.found, survey=told)
            self._place(_needed(trials.model, {node.position for node in told.admitted}))
        else:
            self._place(trials.on_target)

    def _place(self, on_target: frozenset[int]) -> None:
        model, self.trials = self.trials.model, replace(self.trials, on_target=on_target)
        converted = [op for op in sorted(on_target) if not model.nodes[op].from_weights]
        subgraphs = (
            model.subgraphs(converted, set(model.ops) - on_target) if self.found.survey else [converted]
        )
        self.found = replace(self.found, on_target=on_target, subgraphs=subgraphs)

    def _convert_and_trace(self) -> whole.Converted:
        """Paddle traces the model while the target converts it."""
        bench, numbers = self.trials.bench, self.trials.points[0]
        tracer = bench.threads.submit(tracing.trace, bench, numbers if bench.model.divisible else ())
        with status("converting the whole model"):
            run = whole.convert(self.trials)
        if not isinstance(run.trial.failure, NeedsOtherLibrary):
            self._take(run, {})
        with status("running the model op by op in Paddle"):
            traced = tracer.result()
            masks = undefined.masks(bench, traced)
        self.trials = replace(
            self.trials, points={0: numbers, **traced}, is_traced=0 in traced, undefined=masks
        )
        unchecked: dict[int, str] = {}
        while self.trials.is_traced and (
            more := _beyond_the_library(self.trials, run.trial.failure, unchecked)
        ):
            unchecked |= more
            settings = replace(self.trials.settings, unchecked=frozenset(unchecked))
            self.trials = replace(self.trials, settings=settings)
            run = whole.convert(self.trials)
        run = whole.compared(self.trials, run) if run.trial.differences else run
        self._take(run, unchecked)
        return run

    def _take(self, run: whole.Converted, unchecked: Mapping[int, str]) -> None:
        self._place(_as_placed(self.trials, run) - unchecked.keys())
        found = replace(self.found, unjudged=unchecked)
        self.found = with_whole(found, self.trials, whole.at_first_sight(self.trials, run))
        self.announce(self.found)

    def _blank_values(self) -> list[Key]:
        """Return the values that other inputs might make show something."""
        trials, model = self.trials, self.trials.model
        ops = blank.ops(trials) if trials.is_traced else {}
        inner = [key for op, keys in ops.items() if not model.nodes[op].block for key in keys]
        # A value that is made from blank ones can change only if they do.
        first = [key for key in inner if key.position not in ops or key in ops[key.position]]
        return list(dict.fromkeys([*(blank.outputs(trials) or ()), *first]))


def _survey(bench: Bench, target: Variant, precision: Precision) -> Survey | None:
    if not target.info.partitioned_by:
        return None
    model = bench.model
    names = {model.nodes[op].name for op in model.ops}
    teller = teller_of(target, names, bench.about, functools.partial(bench.ask, target, "converts"))
    return survey(model, teller, model.mode, precision)


def _picked_options(trials: Trials) -> Mapping[str, OptionValue]:
    if not trials.target.info.own_defaults:
        return {}
    with trials.bench.scratch() as unused:
        job = trials.bench.job(parts.whole(trials.model), trials.points[0], unused)
        return dict(
            trials.bench.ask(trials.target, "options_for", replace(job, settings=ModelSettings(whole=True)))
        )


def _beyond_the_library(trials: Trials, failure: Failure | None, known: Collection[int]) -> dict[int, str]:
    """Return the ops whose converters need what the user's TensorRT has and this one lacks."""
    if not isinstance(failure, NeedsOtherLibrary):
        return {}
    model, name = trials.model, failure.message.partition(": ")[0]
    alike = [
        op
        for op in model.ops_of(0)
        if model.nodes[op].name == name and op not in known and model.results([op])
    ]
    alone = {
        op: rounding.judge(trials, trials.part(model.results([op])), trials.op_limit).failure for op in alike
    }
    return {
        op: f"{failure.why}, so it stayed in Paddle"
        for op in alike
        if isinstance(alone[op], NeedsOtherLibrary)
    }


def _as_placed(trials: Trials, run: whole.Converted) -> frozenset[int]:
    """A converter's own driver has the last word on which ops it converts. It does not look into blocks."""
    if run.left_in_paddle is None:
        return trials.on_target
    inner = {op for op in trials.on_target if trials.model.nodes[op].block}
    return _needed(trials.model, {*trials.model.ops_of(0), *inner}.difference(run.left_in_paddle))


def _needed(model: Model, admitted: Collection[int]) -> frozenset[int]:
    """An op on weights alone is converted only for an op that is."""
    needed: set[int] = set()
    for op in sorted(admitted, reverse=True):
        readers = [reader for key in model.results([op]) for reader in model.readers[key]]
        if not model.nodes[op].from_weights or needed.intersection(readers):
            needed.add(op)
    return frozenset(needed)


def _random_ops(trials: Trials) -> frozenset[int] | None:
    """Return None if the traced outputs are not Paddle's own, and no random op explains that."""
    made = [key for key in trials.model.outputs if trials.model.maker(key) is not None]
    part = parts.computing(trials.model, made, lambda _: False)
    if not trials.compare(part, trials.bench.trace, trials.op_limit, trials.expected).problem:
        return frozenset()
    return frozenset(tracing.random_ops(trials.bench, trials.points)) or None
