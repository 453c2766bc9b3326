"""The steps of `verify`, in order. docs/verify.md says why each is there."""

from __future__ import annotations

import functools
from collections.abc import Collection, Mapping
from dataclasses import replace

from opspec.graph.graph import ModelSettings
from opspec.model import parts
from opspec.model.nodes import Model
from opspec.support.batch import status
from opspec.target_registry.info import OptionValue
from opspec.target_registry.variant import Variant
from opspec.tell.survey import Survey, survey
from opspec.tell.teller import teller_of
from opspec.verify import rounding, tracing, whole
from opspec.verify.bench import Bench
from opspec.verify.blame import with_blame
from opspec.verify.findings import Findings
from opspec.verify.run_points import RunPoints
from opspec.verify.trials import Trials
from opspec.vocabulary.outcome import Failure, NeedsOtherLibrary, Stage
from opspec.vocabulary.terms import Precision

_WHOLE_ONLY = "This model cannot be run op by op, so it was compared only as a whole."


def verify(bench: Bench, target: Variant, precision: Precision, points: RunPoints) -> tuple[Findings, Trials]:
    model, told = bench.model, _survey(bench, target, precision)
    admitted = _needed(model, {node.position for node in told.admitted}) if told else frozenset(model.ops)
    settings, numbers = ModelSettings(half=precision is Precision.FP16), tuple(range(len(points.shapes)))
    trials = Trials(bench, target, settings, {0: numbers}, admitted, points.expected)
    run, traced = _convert_and_trace(trials)
    picked = _picked_options(trials)
    trials = replace(trials, points={0: numbers, **traced}, is_traced=0 in traced)
    unchecked: dict[int, str] = {}
    while trials.is_traced and (more := _beyond_the_library(trials, run.trial.failure, unchecked)):
        unchecked |= more
        trials = replace(trials, settings=replace(settings, unchecked=frozenset(unchecked)))
        run = whole.convert(trials)
    trials = replace(trials, target=target.but(picked), on_target=_as_placed(trials, run) - unchecked.keys())
    converted = [op for op in sorted(trials.on_target) if not model.nodes[op].from_weights]
    found = Findings(
        model=model,
        target=target.label,
        picked=picked,
        about=bench.about,
        precision=precision,
        points=points.shapes,
        survey=told,
        on_target=trials.on_target,
        subgraphs=model.subgraphs(converted, set(model.ops) - trials.on_target) if told else [converted],
        whole=run.trial.problem,
        error=max(run.trial.errors.values(), default=None),
        unjudged=unchecked,
        notes=points.notes,
    )
    if told and not trials.on_target:
        nothing = Failure(Stage.DECLINED, "every op stays in Paddle, so there is nothing to compare")
        return replace(found, whole=nothing), trials
    if trials.is_traced and (random := _random_ops(trials)) is not None:
        return with_blame(found, replace(trials, random=random), run), trials
    trials = replace(trials, is_traced=False)
    return replace(found, whole=whole.beyond_rounding(trials, run), notes=[*found.notes, _WHOLE_ONLY]), trials


def _survey(bench: Bench, target: Variant, precision: Precision) -> Survey | None:
    if not target.info.partitioned_by:
        return None
    model = bench.model
    names = {model.nodes[op].name for op in model.ops}
    teller = teller_of(target, names, bench.about, functools.partial(bench.ask, target, "converts"))
    return survey(model, teller, model.mode, precision)


def _convert_and_trace(trials: Trials) -> tuple[whole.Converted, tracing.Points]:
    """Paddle traces the model while the target converts it."""
    numbers = trials.points[0] if trials.model.divisible else ()
    with status("converting the whole model"):
        tracer = trials.bench.threads.submit(tracing.trace, trials.bench, numbers)
        return whole.convert(trials), tracer.result()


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
    name, _, why = failure.message.partition(": ")
    model = trials.model
    alike = [
        op
        for op in model.ops_of(0)
        if model.nodes[op].name == name and op not in known and model.results([op])
    ]
    alone = {
        op: rounding.judge(trials, trials.part(model.results([op])), trials.op_limit).failure for op in alike
    }
    return {op: f"{why}, so it stayed in Paddle" for op in alike if isinstance(alone[op], NeedsOtherLibrary)}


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
