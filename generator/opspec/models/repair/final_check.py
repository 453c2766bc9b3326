"""The last check: the written file, loaded afresh with default settings, on data that is new."""

import contextlib
from dataclasses import replace
from pathlib import Path

from opspec.core.outcome import Failure
from opspec.core.progress import status
from opspec.graph.graph import ModelSettings
from opspec.graph.saved import parts
from opspec.models.repair.search import Search
from opspec.models.verify import run_points, steps, tracing, undefined, whole
from opspec.models.verify.blame import with_whole
from opspec.models.verify.checker import Check, Checker
from opspec.models.verify.job import Job
from opspec.models.verify.mismatch import Mismatch
from opspec.models.verify.verification import Against, Verification


def check(state: Search, file: Path) -> Verification:
    searched, workers = state.checker, state.checker.workers
    with status("running the original on new data"):
        points = run_points.with_new_data(workers, state.last.points)
    settings = _deployed(searched, file)
    found, checker = steps.begin(workers, searched.target, settings, points)
    checker = replace(checker, on_target=searched.on_target)
    workers.restart(checker.target)
    with status(f"running {file.name}"):
        entire = _judged(checker, searched, whole.convert(checker))
        if not settings.converted and not entire.problem:
            entire = _judged(checker, searched, _in_paddle(checker, file))
    return replace(
        with_whole(found, checker, entire), against=Against(file), ties=entire.ties, only_under=None
    )


def seconds(checker: Checker, file: Path | None) -> float | None:
    """Return how long the file takes at opt, or with no file the original. That may well not run."""
    as_given = ModelSettings(half=checker.settings.half, optimised=True)
    settings = _deployed(checker, file) if file else as_given
    with contextlib.suppress(Failure), status("timing"):
        job = whole_job(checker, settings)
        return checker.workers.service(checker.target, len(job.part.ops)).seconds(job)
    return None


def whole_job(checker: Checker, settings: ModelSettings) -> Job:
    job = checker.workers.job(parts.whole(checker.model), checker.points[0], checker.workers.new_values())
    return replace(job, settings=replace(settings, whole=True))


def _deployed(checker: Checker, file: Path) -> ModelSettings:
    """A converter that reads no file gets the rewritten program again, and Paddle runs the file."""
    return replace(checker.settings, converted=file if checker.target.info.saves else None, optimised=True)


def _in_paddle(checker: Checker, file: Path) -> whole.Converted:
    job = replace(whole_job(checker, ModelSettings()), original=file)
    run = whole.Converted(Check(checker.workers.on_paddle(job)), job.results, None, optimised=True)
    return whole.compared(checker, run)


def _judged(checker: Checker, searched: Checker, run: whole.Converted) -> whole.Whole:
    """Only the values inside the model can tell a near tie from a fault, so they are traced if need be."""
    if isinstance(run.check.problem, Mismatch) and searched.is_traced:
        traced = tracing.trace(checker.workers, checker.points[0])
        masks = undefined.masks(checker.workers, traced)
        points = {**checker.points, **traced}
        checker = replace(
            checker, points=points, is_traced=0 in traced, undefined=masks, random=searched.random
        )
        run = whole.compared(checker, run)
    return whole.judged(checker, run)
