"""The steps of `verify`, in order. docs/verify.md says why each is there."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from opspec.core.outcome import Failure, NeedsOtherLibrary, Stage
from opspec.core.progress import status
from opspec.core.registry.info import OptionValue
from opspec.core.registry.variant import Variant
from opspec.core.rewrite import Rewriting
from opspec.core.terms import Precision
from opspec.graph.graph import ModelSettings
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key, Model
from opspec.models.survey.survey import Survey, survey
from opspec.models.survey.teller import teller_of
from opspec.models.verify import blank, rounding, run_points, tracing, undefined, whole
from opspec.models.verify.alone import NO_TIME
from opspec.models.verify.blame import with_blame, with_whole
from opspec.models.verify.checker import Checker
from opspec.models.verify.remedies import remedy
from opspec.models.verify.run_points import RunPoints
from opspec.models.verify.verification import Doubt, Verification
from opspec.models.verify.workers import ModelWorkers, OutOfTime

_OTHER_ROUTES = "To test the route that you deploy on, give --target paddle-trt or --target onnx-trt."
_WHOLE_ONLY = "This model cannot be run op by op, so it was compared only as a whole."


def begin(
    workers: ModelWorkers, target: Variant, settings: ModelSettings, points: RunPoints
) -> tuple[Verification, Checker]:
    """Return what is known before anything has been converted."""
    checker = Checker(
        workers, target, settings, {0: points.numbers}, frozenset(workers.model.ops), points.expected
    )
    found = Verification(
        model=workers.model,
        target=target.label,
        about=workers.about,
        precision=Precision.FP16 if settings.half else Precision.FP32,
        kept_out=settings.kept_out,
        points=points.shapes,
        on_target=checker.on_target,
        limit=checker.model_limit.tolerance.rtol,
        doubt=Doubt.TIME,
        notes=[*points.notes, *_remarks(checker)],
    )
    return found, checker


def verify(
    workers: ModelWorkers,
    target: Variant,
    settings: ModelSettings,
    points: RunPoints,
    announce: Callable[[Verification], None],
) -> tuple[Verification, Checker]:
    """`announce` is given what is known as soon as the whole model has run."""
    found, checker = begin(workers, target, settings, points)
    steps = _Steps(checker, found, announce)
    return steps.within_time(lambda: steps.run(points))


def verify_again(
    earlier: Verification, checker: Checker, target: Variant, rewriting: Rewriting
) -> tuple[Verification, Checker]:
    """Verify the same model with other rewrites or options. Paddle's values are kept."""
    checker = replace(checker, target=target, settings=replace(checker.settings, rewriting=rewriting))
    found = replace(
        earlier, target=target.label, whole=None, doubt=Doubt.TIME, blamed=(), cures=(), remedy=None
    )
    steps = _Steps(checker, replace(found, ties={}, errors={}, widened={}), lambda _: None)
    return steps.within_time(lambda: steps.run_again(earlier))


@dataclass
class _Steps:
    """Each step adds to what is found, so that there is a report whenever the time runs out."""

    checker: Checker
    found: Verification
    announce: Callable[[Verification], None]

    def within_time(self, work: Callable[[], None]) -> tuple[Verification, Checker]:
        try:
            work()
        except OutOfTime:
            late = dict.fromkeys(sorted(self.checker.on_target), NO_TIME)
            self.found = replace(self.found, unjudged={**late, **self.found.unjudged})
        return replace(self.found, reached_limit=self.checker.workers.reached_limit), self.checker

    def run(self, points: RunPoints) -> None:
        self._tell()
        start = self.checker
        run = self._convert_and_trace()
        with status("looking for values that show nothing"):
            more = run_points.with_other_draws(start.workers, points, self._blank_values())
        if more is not points:
            self.found = replace(self.found, points=more.shapes)
            self.checker = replace(start, points={0: more.numbers})
            run = self._convert_and_trace()
        checker, found = self.checker, self.found
        if found.survey and not checker.on_target:
            nothing = Failure(Stage.DECLINED, "every op stays in Paddle, so there is nothing to compare")
            self.found = replace(found, whole=None if found.unjudged else nothing, doubt=Doubt.LIBRARY)
            return
        self._pick_options()
        if checker.is_traced and (random := _random_ops(checker)) is not None:
            self.checker = replace(self.checker, random=random)
        else:
            self.checker = replace(self.checker, is_traced=False)
            self.found = replace(self.found, notes=[*found.notes, _WHOLE_ONLY])
        self._judge(run)

    def run_again(self, earlier: Verification) -> None:
        """An op that was right alone is not run alone again, unless it is converted in another way now."""
        with status("converting the whole model"):
            run = whole.convert(self.checker)
        self._take(run, {op: earlier.unjudged[op] for op in self.checker.settings.unchecked})
        self._pick_options()
        changed = {
            *self.checker.settings.rewriting.at,
            *earlier.ties,
            *(blame.op for blame in earlier.blamed),
        }
        is_alike = (earlier.target, earlier.picked) == (self.found.target, self.found.picked)
        right = [op for op in earlier.errors if is_alike and op not in changed]
        self.found = replace(
            self.found,
            errors={op: earlier.errors[op] for op in right},
            widened={op: earlier.widened[op] for op in right if op in earlier.widened},
        )
        self._judge(run)

    def _pick_options(self) -> None:
        picked = _picked_options(self.checker)
        self.checker = replace(self.checker, target=self.checker.target.but(picked))
        self.found = replace(self.found, picked=picked)

    def _judge(self, run: whole.Converted) -> None:
        if self.checker.is_traced:
            self.found = with_blame(self.found, self.checker, run)
        else:
            entire = whole.judged(self.checker, run)
            self.found = with_whole(self.found, self.checker, entire)
            self.found = replace(self.found, remedy=remedy(self.checker, [], []) if entire.fault else None)

    def _tell(self) -> None:
        checker = self.checker
        if told := _survey(checker.workers, checker.target, self.found.precision):
            self.found = replace(self.found, survey=told)
            admitted = {node.position for node in told.admitted if node.name not in checker.settings.kept_out}
            self._place(_needed(checker.model, admitted))
        else:
            self._place(checker.on_target)

    def _place(self, on_target: frozenset[int]) -> None:
        model, self.checker = self.checker.model, replace(self.checker, on_target=on_target)
        converted = [op for op in sorted(on_target) if not model.nodes[op].from_weights]
        subgraphs = (
            model.subgraphs(converted, set(model.ops) - on_target) if self.found.survey else [converted]
        )
        self.found = replace(self.found, on_target=on_target, subgraphs=subgraphs)

    def _convert_and_trace(self) -> whole.Converted:
        """Paddle traces the model while the target converts it."""
        workers, numbers = self.checker.workers, self.checker.points[0]
        tracer = workers.threads.submit(tracing.trace, workers, numbers if workers.model.divisible else ())
        with status("converting the whole model"):
            run = whole.convert(self.checker)
        if not isinstance(run.check.failure, NeedsOtherLibrary):
            self._take(run, {})
        with status("running the model op by op in Paddle"):
            traced = tracer.result()
            masks = undefined.masks(workers, traced)
        self.checker = replace(
            self.checker, points={0: numbers, **traced}, is_traced=0 in traced, undefined=masks
        )
        unchecked: dict[int, str] = {}
        while self.checker.is_traced and (
            more := _beyond_the_library(self.checker, run.check.failure, unchecked)
        ):
            unchecked |= more
            settings = replace(self.checker.settings, unchecked=frozenset(unchecked))
            self.checker = replace(self.checker, settings=settings)
            run = whole.convert(self.checker)
        run = whole.compared(self.checker, run) if run.check.differences else run
        self._take(run, unchecked)
        return run

    def _take(self, run: whole.Converted, unchecked: Mapping[int, str]) -> None:
        self._place(_as_placed(self.checker, run) - unchecked.keys())
        found = replace(self.found, unjudged=unchecked)
        self.found = with_whole(found, self.checker, whole.at_first_sight(self.checker, run))
        self.announce(self.found)

    def _blank_values(self) -> list[Key]:
        """Return the values that other inputs might make show something."""
        checker, model = self.checker, self.checker.model
        ops = blank.ops(checker) if checker.is_traced else {}
        inner = [key for op, keys in ops.items() if not model.nodes[op].block for key in keys]
        # A value that is made from blank ones can change only if they do.
        first = [key for key in inner if key.position not in ops or key in ops[key.position]]
        return list(dict.fromkeys([*(blank.outputs(checker) or ()), *first]))


def _remarks(checker: Checker) -> Iterator[str]:
    if "converters" in checker.target.info.flags:
        others = ", but for those of --converters" if checker.workers.about.overridden else ""
        yield f"The converters are opspec's own{others}, so this says nothing of Paddle's. {_OTHER_ROUTES}"
    named = checker.settings.kept_out | checker.settings.kept_in_float32
    if absent := named - {node.name for node in checker.model.nodes}:
        yield f"The model has no {', '.join(sorted(absent))}, so that setting may change nothing."


def _survey(workers: ModelWorkers, target: Variant, precision: Precision) -> Survey | None:
    if not target.info.partitioned_by:
        return None
    model = workers.model
    names = {model.nodes[op].name for op in model.ops}
    teller = teller_of(target, names, workers.about, workers.service(target).converts)
    return survey(model, teller, model.mode, precision)


def _picked_options(checker: Checker) -> Mapping[str, OptionValue]:
    if not checker.target.info.own_defaults:
        return {}
    with checker.workers.scratch() as unused:
        job = checker.workers.job(parts.whole(checker.model), checker.points[0], unused)
        return checker.workers.service(checker.target).options_for(
            replace(job, settings=ModelSettings(whole=True, rewriting=checker.settings.rewriting))
        )


def _beyond_the_library(checker: Checker, failure: Failure | None, known: Collection[int]) -> dict[int, str]:
    """Return the ops whose converters need what the user's TensorRT has and this one lacks."""
    if not isinstance(failure, NeedsOtherLibrary):
        return {}
    model, name = checker.model, failure.message.partition(": ")[0]
    alike = [
        op
        for op in model.ops_of(0)
        if model.nodes[op].name == name and op not in known and model.results([op])
    ]
    alone = {
        op: rounding.judge(checker, checker.part(model.results([op])), checker.op_limit).failure
        for op in alike
    }
    return {
        op: f"{failure.why}, so it stayed in Paddle"
        for op in alike
        if isinstance(alone[op], NeedsOtherLibrary)
    }


def _as_placed(checker: Checker, run: whole.Converted) -> frozenset[int]:
    """A converter's own driver has the last word on which ops it converts. It does not look into blocks."""
    if run.left_in_paddle is None:
        return checker.on_target
    inner = {op for op in checker.on_target if checker.model.nodes[op].block}
    return _needed(checker.model, {*checker.model.ops_of(0), *inner}.difference(run.left_in_paddle))


def _needed(model: Model, admitted: Collection[int]) -> frozenset[int]:
    """An op on weights alone is converted only for an op that is."""
    needed: set[int] = set()
    for op in sorted(admitted, reverse=True):
        readers = [reader for key in model.results([op]) for reader in model.readers[key]]
        if not model.nodes[op].from_weights or needed.intersection(readers):
            needed.add(op)
    return frozenset(needed)


def _random_ops(checker: Checker) -> frozenset[int] | None:
    """Return None if the traced outputs are not Paddle's own, and no random op explains that."""
    made = [key for key in checker.model.outputs if checker.model.maker(key) is not None]
    part = parts.computing(checker.model, made, lambda _: False)
    if not checker.compare(part, checker.workers.trace, checker.op_limit, checker.expected).problem:
        return frozenset()
    return frozenset(tracing.random_ops(checker.workers, checker.points)) or None
