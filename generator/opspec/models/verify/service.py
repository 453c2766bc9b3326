"""The workers' side of `verify`. Both Paddle and the target run a part of a model, and write its results."""

import contextlib
import functools
import tempfile
import timeit
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import paddle

from opspec.core.arrays import Array, Feed, Outputs, numpy_dtype
from opspec.core.errors import OpspecError
from opspec.core.limits import MODEL_OPS
from opspec.core.machine import ANY_MEMORY, check_written, trouble_in
from opspec.core.op_view import OpView
from opspec.core.outcome import Failure, Stage
from opspec.core.rewrite import Change
from opspec.core.terms import CUSTOM_OP
from opspec.graph import custom_ops, executor, files, pir
from opspec.graph.graph import Graph, Profile
from opspec.graph.rewriting import apply
from opspec.graph.saved import opening
from opspec.graph.saved.legacy_model import LegacyModel
from opspec.graph.saved.loading import is_legacy, paddles_words
from opspec.graph.saved.nodes import Key, Model, TensorType
from opspec.graph.saved.opened import Copy
from opspec.graph.saved.pir_model import PirModel, program_of
from opspec.graph.unsafe import refuse_unsafe
from opspec.models.specs.edges import Element
from opspec.models.specs.legacy import observe_legacy
from opspec.models.specs.observe import observe
from opspec.models.specs.use import Use
from opspec.models.verify.job import Job
from opspec.models.verify.values import Values
from opspec.targets.target import Interface
from opspec.workers.service import Service, paddles_errors
from opspec.workers.target_service import TargetService

_opened = functools.cache(opening.opened)
_TIMED_SECONDS, _TIMED_RUNS = 0.5, 30
_paddles_errors = functools.partial(paddles_errors, paddles_words)


class PaddleSide(Service):
    def translate(self, legacy: Path, folder: Path) -> Path:
        """Write the program that Paddle's translator makes of a .pdmodel file."""
        with _paddles_errors():
            _check_ops(legacy, legacy)
            program, path = program_of(legacy, legacy=True), folder / "translated.json"
            paddle.base.core.serialize_pir_program(program, str(path), True, False, True)
        check_written(path)
        return path

    def read(self, path: Path, shown_as: Path) -> Model:
        with _paddles_errors():
            _check_ops(path, shown_as)
            model = _opened(path).model
        for op in {node.name for node in model.nodes if node.name.startswith(CUSTOM_OP)}:
            custom_ops.function(op)
        return model

    def store_weights(self, path: Path, model: Model, into: Values) -> None:
        with _paddles_errors():
            weights = files.load(path).weights
        if weights and files.is_cut_short(weights, path):
            raise Failure(Stage.SPEC_FAULT, "the file does not end with the last weight")
        for key, name in model.weights.items():
            if (shape := weights[name].shape) != (declared := model.tensors[key].shape):
                raise Failure(Stage.SPEC_FAULT, f"{name} has the shape {list(shape)}, not {list(declared)}")
            into.put(key, None, weights[name])

    def run(self, job: Job) -> None:
        """The whole model is run from its own files, so that it owes nothing to how opspec copies it."""
        with _paddles_errors():
            graph = Graph.load(job.original, _feeds(job)) if job.settings.whole else _graph(job)
            with executor.prepared(graph.program, graph.format, graph.outputs, graph.scope) as run:
                for point, feed in zip(job.points, graph.feeds, strict=True):
                    _store(replace(job, points=(point,)), [run(feed)])
            executor.empty(graph.scope)

    def views(self, job: Job) -> list[OpView]:
        """Return the PIR ops that compute the outputs, as known faults see them."""
        with _pir_ops(job) as ops:
            return list(map(pir.view, ops))

    def suitable_rewrites(self, job: Job) -> list[Change]:
        with _paddles_errors():
            return apply.suitable(job.model, _weights(job), job.settings.rewriting)

    def changes(self, job: Job) -> list[Change]:
        with _paddles_errors():
            return apply.changes(job.model, _weights(job), job.settings.rewriting)

    def use(self, job: Job, op: int, worst: Element | None) -> Use:
        """Return what a spec needs to know of the op that computes the outputs."""
        opened = _opened(job.model)

        def held(key: Key) -> list[Array] | None:
            points = [None] if key in opened.model.weights else job.points
            return [_given(job, key, point) for point in points] if job.given.has(key, points[0]) else None

        if isinstance(opened, LegacyModel):
            return observe_legacy(opened, op, self.views(job)[-1].name, held, worst)
        return observe(opened.op_at(op), lambda value: held(opened.key_of(value, op)), (), worst)


class TargetSide(TargetService):
    def takes_packs(self) -> bool:
        return self.target.takes_packs

    def options_for(self, job: Job) -> Mapping[str, Any]:
        with self._graph(job) as graph:
            return self.target.options_for(graph)

    def passes(self, job: Job) -> Sequence[str]:
        with self._graph(job) as graph:
            return self.target.passes(graph)

    def interface_of(self, converted: Path) -> Interface:
        return self.target.interface_of(converted)

    def write(self, job: Job, folder: Path) -> list[Path]:
        """Write what a user would deploy. The file that a runtime is given comes last."""
        suffix = self.variant.info.converted_suffix
        with self._graph(job) as graph:
            if suffix is None:
                return files.copy(graph.saved or job.original, folder, job.original.stem)
            if graph.saved == job.original != job.model:
                # The converter's own translation of a .pdmodel file would give the outputs other names.
                files.save_weights(_weights(job), job.model)
                graph = replace(graph, saved=job.model)
            self.target.write(graph, converted := folder / f"{job.original.stem}{suffix}")
        check_written(converted)
        return [converted]

    def seconds(self, job: Job) -> float | None:
        """Return the shortest time of some runs at opt, which leaves out the first run's set-up."""
        with self._graph(job) as graph:
            if (run := self.target.runtime(graph)) is None:
                return None
            timer, feed = timeit.Timer(lambda: run(feed)), {k: np.array(a) for k, a in graph.feeds[0].items()}
            times = timer.repeat(2, 1)
            return min(times + timer.repeat(min(int(_TIMED_SECONDS / times[1]), _TIMED_RUNS), 1))

    def run_part(self, job: Job) -> tuple[Failure | None, Collection[int] | None]:
        """Return its failure, and the ops that the converter's own driver left in Paddle."""
        try:
            for share in self._shares(job):
                with self._graph(share) as graph:
                    _store(share, self.outputs(graph))
        except Failure as failure:
            # The worker must see these two, since it acts on them.
            if failure.stage is Stage.CRASH or trouble_in(failure, ANY_MEMORY):
                raise
            return failure, self.target.left_in_paddle()
        return None, self.target.left_in_paddle()

    def _shares(self, job: Job) -> list[Job]:
        """A driver takes two feeds as its min and max. Inside a model, no feed may be that for all inputs."""
        if self.variant.info.partitioned_by == "driver" and not job.settings.whole:
            feeds = _feeds(job)
            if not all(map(Profile.of(feeds).holds, feeds)):
                return [replace(job, points=(point,)) for point in job.points]
        return [job]

    @contextlib.contextmanager
    def _graph(self, job: Job) -> Iterator[Graph]:
        settings, info, opened = job.settings, self.variant.info, _opened(job.model)
        graph, positions = _graph(job, tagged=settings.whole), job.part.within(opened.model)
        is_rewritten = settings.rewriting.touches(positions)
        with contextlib.ExitStack() as stack:
            if settings.converted:
                graph = replace(graph, saved=None if info.converted_suffix else settings.converted)
            elif settings.whole and is_rewritten:
                graph = replace(graph, saved=job.original, weights=_weights(job))
                graph = stack.enter_context(apply.rewritten(graph, job.model, settings.rewriting, {}))
            elif settings.whole and (job.model == job.original or info.legacy_files):
                graph = replace(graph, saved=job.original)
            elif info.saves or is_rewritten:
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                saved = opened.write(
                    job.part, Copy(graph.program, list(graph.outputs)), graph.input_names, folder
                )
                files.save_weights(dict(graph.weights), saved)
                graph = replace(graph, saved=saved)
                if is_rewritten:
                    # In the file, the inputs come first. They stand for no op of the model.
                    in_model = dict(enumerate([*(-1 for _ in job.part.fed), *positions]))
                    graph = stack.enter_context(apply.rewritten(graph, saved, settings.rewriting, in_model))
            yield graph


def _check_ops(path: Path, shown_as: Path) -> None:
    names = files.op_names(path, is_legacy(path))
    refuse_unsafe(names, shown_as)
    if len(names) > MODEL_OPS:
        raise OpspecError(
            f"{shown_as}: its {len(names):,} ops are past the limit of {MODEL_OPS:,}; save it in parts"
        )


def _weights(job: Job) -> Feed:
    return {name: _given(job, key, None) for key, name in _opened(job.model).model.weights.items()}


def _given(job: Job, key: Key, point: int | None) -> Array:
    array = job.given.get(key, point)
    array = array.astype(numpy_dtype(_opened(job.model).model.tensors[key].dtype), copy=False)
    return job.noise.added_to(array, key) if job.noise else array


def _feeds(job: Job) -> list[dict[str, Array]]:
    name_of = _opened(job.model).name_of
    return [{name_of(key): _given(job, key, point) for key in job.part.fed} for point in job.points]


def _graph(job: Job, tagged: bool = False) -> Graph:
    opened, feeds = _opened(job.model), _feeds(job)
    inputs = {
        key: _fitted(opened.model.tensors[key], [feed[opened.name_of(key)].shape for feed in feeds])
        for key in job.part.fed
    }
    program, outputs = opened.copy(job.part, inputs, tagged)
    weights = {opened.name_of(key): _given(job, key, None) for key in job.part.weights}
    floats = [name for name, array in (weights | feeds[0]).items() if array.dtype == np.float32]
    return Graph(
        program=program,
        format=opened.model.format,
        outputs=outputs,
        weights=weights,
        feeds=feeds,
        profile=_profile(job, feeds),
        float16=frozenset(floats if job.settings.half else ()),
        settings=job.settings,
    )


def _profile(job: Job, feeds: Sequence[Feed]) -> Profile:
    profile, name_of = Profile.of(feeds), _opened(job.model).name_of
    if not job.largest or not job.largest.keys() >= set(job.part.fed):
        return profile
    given = {name_of(key): job.largest[key] for key in job.part.fed}
    # An array of the largest shape takes no memory, as all its elements are one.
    largest = {
        name: array if array.shape == given[name] else np.broadcast_to(array.flat[0], given[name])
        for name, array in profile.max.items()
    }
    return profile._replace(max=largest)


def _fitted(declared: TensorType, shapes: Sequence[tuple[int, ...]]) -> TensorType:
    """The shape that Paddle declares for a value is not always the one that it then computes."""
    fixed = declared.shape if len(declared.shape) == len(shapes[0]) else shapes[0]
    sizes = [size if all(shape[axis] == size for shape in shapes) else -1 for axis, size in enumerate(fixed)]
    return TensorType(declared.dtype, tuple(sizes))


def _store(job: Job, results: Outputs) -> None:
    for point, arrays in zip(job.points, results, strict=True):
        if len(arrays) != len(job.part.outputs):
            raise Failure(Stage.MISMATCH, f"it gives {len(arrays)} outputs, not {len(job.part.outputs)}")
        for key, array in zip(job.part.outputs, arrays, strict=True):
            job.results.put(key, point, array)


@contextlib.contextmanager
def _pir_ops(job: Job) -> Iterator[list[Any]]:
    """They are valid only while their program lives."""
    opened, graph = _opened(job.model), _graph(job, tagged=True)
    with _paddles_errors():
        program = opened.as_pir(Copy(graph.program, list(graph.outputs)))
        translated = PirModel(program, job.model).model
    ops = program.global_block().ops
    top = [node for node in translated.nodes if node.block == 0]
    computing = [op for op, node in zip(ops, top, strict=True) if not node.plumbing and not node.blocks]
    wanted = {opened.model.maker(key) for key in job.part.outputs}
    yield [op for op in computing if wanted.issuperset(pir.positions([op]))]
