"""The steps of `verify`, in order. docs/verify.md says why each is there."""

from __future__ import annotations

import functools
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from opspec.graph.graph import ModelSettings
from opspec.model import parts
from opspec.model.nodes import Model
from opspec.support.batch import status
from opspec.target_registry.variant import Variant
from opspec.tell.survey import Survey, survey
from opspec.tell.teller import teller_of
from opspec.verify import together, tracing, whole
from opspec.verify.alone import Alone, in_context, judge_alone
from opspec.verify.bench import Bench
from opspec.verify.difference import Difference, Kind
from opspec.verify.findings import Blame, Findings
from opspec.verify.known_faults import described
from opspec.verify.remedies import remedy
from opspec.verify.run_points import RunPoints
from opspec.verify.trials import Trials
from opspec.vocabulary.outcome import Failure, Stage
from opspec.vocabulary.terms import Precision

_WHOLE_ONLY = "This model cannot be run op by op, so it was compared only as a whole."


def verify(bench: Bench, target: Variant, precision: Precision, points: RunPoints) -> tuple[Findings, Trials]:
    model, numbers = bench.model, tuple(range(len(points.shapes)))
    told = _survey(bench, target, precision)
    admitted = _needed(model, {node.position for node in told.admitted}) if told else frozenset(model.ops)
    trials = Trials(bench, target, ModelSettings(half=precision is Precision.FP16), {0: numbers}, admitted)
    # A run in stages needs Paddle's worker, which is otherwise free to trace the model meanwhile.
    is_staged = target.info.partitioned_by == "teller" and len(admitted) < len(model.ops)
    with ThreadPoolExecutor(1) as pool, status("converting the whole model"):
        tracer = pool.submit(tracing.trace, bench, numbers if model.divisible else ())
        if is_staged:
            tracer.result()
        run = bench.enter_context(whole.converted(trials, points.expected))
        picked = (
            bench.ask(
                target,
                "options_for",
                replace(
                    bench.job(parts.whole(model), numbers, run.results), settings=ModelSettings(whole=True)
                ),
            )
            if target.info.own_defaults
            else {}
        )
        traced = tracer.result()
    if run.left_in_paddle is not None:
        inner = {op for op in admitted if model.nodes[op].block}
        admitted = _needed(model, {*model.ops_of(0), *inner}.difference(run.left_in_paddle))
    trials = replace(trials, target=target.but(picked), points={0: numbers, **traced}, on_target=admitted)
    random = _random_ops(trials, points) if 0 in traced else None
    converted = [op for op in sorted(admitted) if not model.nodes[op].from_weights]
    found = Findings(
        model=model,
        target=target.label,
        picked=picked,
        about=bench.about,
        precision=precision,
        points=points.shapes,
        survey=told,
        on_target=admitted,
        subgraphs=model.subgraphs(converted, set(model.ops) - admitted) if told else [converted],
        whole=run.trial.problem,
        error=max(run.trial.errors.values(), default=None),
        notes=points.notes,
    )
    if told and not admitted:
        nothing = Failure(Stage.DECLINED, "every op stays in Paddle, so there is nothing to compare")
        return replace(found, whole=nothing), trials
    if random is None:
        trial = trials.beyond_rounding(run.trial, parts.whole(model), run.results, points.expected)
        return replace(found, whole=trial.problem, notes=[*found.notes, _WHOLE_ONLY]), trials
    return _blame(found, trials, run, points, random), trials


def _blame(
    found: Findings, trials: Trials, run: whole.Converted, points: RunPoints, random: frozenset[int]
) -> Findings:
    alone, notes = judge_alone(trials, random), list(found.notes)
    with status("comparing the whole model"):
        # Once an op is wrong, no allowance for rounding can change the verdict.
        entire = (
            whole.Whole(found.whole)
            if alone.wrong and not trials.settings.half
            else whole.judged(trials, run, points.expected, random)
        )
    if entire.problem is None:
        harmless = [op for op, wrong in alone.wrong.items() if wrong.kind is Kind.OVERFLOW]
        alone.unjudged |= dict.fromkeys(harmless, "it overflows, but the outputs do not suffer")
        alone.wrong = {op: wrong for op, wrong in alone.wrong.items() if op not in harmless}
    blamed = [
        Blame(op, problem) for op, problem in {**alone.wrong, **_refusals(trials, alone, entire)}.items()
    ]
    blamed += [Blame(op, wrong, _makers(trials.model, op)) for op, wrong in entire.wrong_choices.items()]
    guilty = {blame.op for blame in blamed}
    owners = {block: node.position for node in trials.model.nodes for block in node.blocks}
    for block in trials.points:
        # The whole run has not covered a block that stays in Paddle.
        if (entire.problem and not block) or (block and owners[block] not in trials.on_target):
            groups = list(together.groups(trials, block, {*guilty, *random, *alone.unjudged}))
            blamed += [Blame(group.op, group.problem, group.others) for group in groups]
            if len(groups) == together.MOST_GROUPS:
                notes.append(f"The search stops after {len(groups)} groups of ops, so there may be more.")
    guilty = {blame.op for blame in blamed}
    refused = {
        op: "it converts only among its neighbours"
        for op, why in alone.refused.items()
        if isinstance(why, Failure)
    }
    unjudged = {op: why for op, why in (refused | alone.unjudged).items() if op not in guilty}
    if random:
        notes.append("The model draws random numbers, so the ops after a draw were given Paddle's draw.")
    overflowed = [op for op in alone.unjudged if trials.settings.half and op not in random]
    return replace(
        found,
        whole=entire.problem,
        blamed=described(trials, sorted(blamed, key=lambda blame: blame.op)) if blamed else [],
        ties=dict(sorted({**entire.ties, **alone.ties}.items())),
        unjudged=unjudged,
        errors=alone.errors,
        remedy=remedy(trials, guilty, overflowed, points.expected, random) if guilty else None,
        notes=notes,
    )


def _refusals(trials: Trials, alone: Alone, entire: whole.Whole) -> dict[int, Failure | Difference]:
    """An op that fails alone is innocent if the model that holds it gets further."""

    def may_be_guilty(op: int, problem: Failure | Difference) -> bool:
        is_in_whole = not trials.model.nodes[op].block or not trials.target.info.partitioned_by
        if not is_in_whole:
            return isinstance(problem, Failure)
        return isinstance(entire.problem, Failure) or bool(entire.problem and isinstance(problem, Difference))

    return in_context(
        trials, {op: why for op, why in alone.refused.items() if may_be_guilty(op, why)}, alone.wrong
    )


def _survey(bench: Bench, target: Variant, precision: Precision) -> Survey | None:
    if not target.info.partitioned_by:
        return None
    model = bench.model
    names = {model.nodes[op].name for op in model.ops}
    teller = teller_of(target, names, bench.about, functools.partial(bench.ask, target, "converts"))
    return survey(model, teller, model.mode, precision)


def _needed(model: Model, admitted: Collection[int]) -> frozenset[int]:
    """An op on weights alone is converted only for an op that is."""
    needed: set[int] = set()
    for op in sorted(admitted, reverse=True):
        readers = [reader for key in model.results([op]) for reader in model.readers[key]]
        if not model.nodes[op].from_weights or needed.intersection(readers):
            needed.add(op)
    return frozenset(needed)


def _random_ops(trials: Trials, points: RunPoints) -> frozenset[int] | None:
    """Return None if the traced outputs are not Paddle's own, and no random op explains that."""
    made = [key for key in trials.model.outputs if trials.model.maker(key) is not None]
    part = parts.computing(trials.model, made, lambda _: False)
    if not made or not trials.compare(part, trials.bench.trace, trials.op_limit, points.expected).problem:
        return frozenset()
    return frozenset(tracing.random_ops(trials.bench, trials.points)) or None


def _makers(model: Model, op: int) -> list[int]:
    return sorted({maker for key in model.tensors_read(op) if (maker := model.maker(key)) is not None})
