"""Choosing the inputs of each run point, and running the whole model on them in Paddle."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from opspec.core.arrays import Feed
from opspec.core.errors import OpspecError
from opspec.core.registry.info import TargetInfo
from opspec.graph.graph import ModelSettings
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key
from opspec.models.verify import inputs
from opspec.models.verify.blank import shows
from opspec.models.verify.inputs import Draw
from opspec.models.verify.job import Job
from opspec.models.verify.shapes import Shape
from opspec.models.verify.shipped import Shipped
from opspec.models.verify.sizes import Sizes, choose
from opspec.models.verify.values import Values
from opspec.models.verify.workers import ModelWorkers, OutOfTime


@dataclass(frozen=True)
class RunPoints:
    # By the name of each run point, the shape of each input. The first is opt.
    shapes: dict[str, dict[str, tuple[int, ...]]]
    # Paddle's outputs.
    expected: Values
    notes: list[str]
    # The ways of drawing inputs that have not been tried. There are none if the user gave all the inputs.
    untried: Sequence[Draw] = ()
    shipped: Shipped = field(default_factory=Shipped)

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(range(len(self.shapes)))


def prepare(
    workers: ModelWorkers, target: TargetInfo, shape_options: Sequence[str], files: Sequence[Path]
) -> RunPoints:
    """Put the inputs into the trace. Raise OpspecError if Paddle itself cannot run the model on them."""
    model = workers.model
    if lists := [name for name, key in model.inputs.items() if key not in model.tensors]:
        raise OpspecError(f"the input {lists[0]} is not a tensor, and `verify` can feed only tensors")
    declared = {name: model.tensors[key] for name, key in model.inputs.items()}
    given = {str(path): inputs.read(path, declared) for path in files}
    builds = target.builds_without_running
    sizes = choose(workers.given, shape_options, declared, builds) if shape_options or not files else Sizes()
    expected, trouble, unusable = workers.new_values(), None, list[str]()
    # An op such as log or a division may need inputs above zero.
    for way in (Draw.NORMAL, Draw.POSITIVE) if sizes.points else (Draw.NORMAL,):
        drawn = {
            label: sizes.shipped.with_values(inputs.draw(model, point, seed, way), label)
            for seed, (label, point) in enumerate(sizes.points.items())
        }
        feeds = given | drawn
        feeds |= _missing_bounds(list(feeds.values())) if target.partitioned_by else {}
        workers.input_bytes = max(sum(array.nbytes for array in feed.values()) for feed in feeds.values())
        try:
            trouble = _run(workers, feeds, expected, files)
        except OutOfTime:
            trouble, unusable = None, []
            break
        unusable = (
            [] if trouble else [label for k, label in enumerate(feeds) if expected.has_nan(model.outputs, k)]
        )
        if not trouble and not unusable:
            break
    if trouble:
        raise trouble
    notes = [
        f"Paddle's own outputs hold NaN at {', '.join(unusable)}, where they show little; give --inputs."
    ]
    points = {label: {name: array.shape for name, array in feed.items()} for label, feed in feeds.items()}
    untried = list(Draw)[list(Draw).index(way) + 1 :] if sizes.points else []
    workers.largest = {
        model.inputs[name]: tuple(map(max, shape, *(point[name] for point in points.values())))
        for name, shape in sizes.largest.items()
    }
    return RunPoints(points, expected, [*sizes.notes, *(notes if unusable else [])], untried, sizes.shipped)


def with_other_draws(workers: ModelWorkers, points: RunPoints, blank: Sequence[Key]) -> RunPoints:
    """Add a run point for each other way of drawing that makes one of these values show something."""
    model = workers.model
    for way in points.untried:
        if not blank:
            break
        point, sizes = len(points.shapes), points.shapes["opt"]
        _feed(workers, point, points.shipped.with_values(inputs.draw(model, sizes, point, way), "opt"))
        failure = workers.on_paddle(_whole_job(workers, [point], points.expected))
        if failure or points.expected.has_nan(model.outputs, point):
            continue
        inner = [key for key in blank if key not in model.outputs and not model.is_given(key)]
        if inner and workers.on_paddle(
            workers.job(parts.computing(model, inner, lambda _: False), [point], workers.trace)
        ):
            continue
        held = {key: points.expected if key in model.outputs else workers.trace for key in blank}
        left = [key for key in blank if not shows([held[key].get(key, k) for k in range(point + 1)])]
        if left != list(blank):
            blank, points = left, replace(points, shapes={**points.shapes, f"opt with {way} data": sizes})
    return points


def with_new_data(workers: ModelWorkers, shapes: Mapping[str, Mapping[str, Shape]]) -> RunPoints:
    """Replace the inputs of each run point. Paddle's other values in the trace are then out of date."""
    expected, keys = workers.new_values(), workers.model.inputs
    feeds = {
        label: inputs.varied({name: workers.trace.get(key, point) for name, key in keys.items()}, point)
        for point, label in enumerate(shapes)
    }
    if trouble := _run(workers, feeds, expected, ()):
        raise trouble
    return RunPoints({label: dict(point) for label, point in shapes.items()}, expected, [])


def _missing_bounds(feeds: Sequence[Feed]) -> dict[str, Feed]:
    """Of a wide image and a tall one, neither can be the min or the max of an engine's profile."""
    found: dict[str, Feed] = {}
    for label, pick in (("min of all", min), ("max of all", max)):
        bound = {
            name: tuple(map(pick, zip(*(feed[name].shape for feed in feeds), strict=True)))
            for name in feeds[0]
        }
        if not any(bound == {name: array.shape for name, array in feed.items()} for feed in feeds):
            nearest = pick(feeds, key=lambda feed: sum(array.size for array in feed.values()))
            found[label] = {name: np.resize(nearest[name], shape) for name, shape in bound.items()}
    return found


def _run(
    workers: ModelWorkers, feeds: dict[str, Feed], expected: Values, files: Sequence[Path]
) -> OpspecError | None:
    for point, feed in enumerate(feeds.values()):
        _feed(workers, point, feed)
    job = _whole_job(workers, range(len(feeds)), expected)
    start = time.monotonic()
    failure = workers.on_paddle(job)
    workers.paddles_seconds = time.monotonic() - start
    if failure is None:
        return None
    # The points are run in order, and each one's outputs are written before the next starts.
    point = next((point for point in job.points if not expected.has(workers.model.outputs[0], point)), 0)
    label, feed = list(feeds.items())[point]
    at = ", ".join(f"{name} {list(array.shape)}" for name, array in feed.items())
    advice = (
        "Check these inputs"
        if point < len(files)
        else "Give other sizes with --shape, or real inputs with --inputs"
    )
    why = failure.message.partition("\n")[0].rstrip(".")
    return OpspecError(f"Paddle itself cannot run this model at {label} ({at}): {why}. {advice}.")


def _feed(workers: ModelWorkers, point: int, feed: Feed) -> None:
    for name, array in feed.items():
        workers.trace.put(workers.model.inputs[name], point, array)


def _whole_job(workers: ModelWorkers, points: Sequence[int], results: Values) -> Job:
    return replace(
        workers.job(parts.whole(workers.model), points, results), settings=ModelSettings(whole=True)
    )
