"""--against: the verdict on a file that someone has already made of the model."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from opspec.core.arrays import fits
from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure
from opspec.core.progress import status
from opspec.core.registry.variant import Variant
from opspec.core.wording import counted
from opspec.graph.graph import ModelSettings
from opspec.models.verify import blank, run_points, steps, whole
from opspec.models.verify.blame import with_whole
from opspec.models.verify.checker import Checker
from opspec.models.verify.run_points import RunPoints
from opspec.models.verify.verification import Against, Verification
from opspec.models.verify.workers import ModelWorkers, OutOfTime
from opspec.targets.target import Interface


def verify_against(
    file: Path,
    workers: ModelWorkers,
    target: Variant,
    settings: ModelSettings,
    points: RunPoints,
    announce: Callable[[Verification], None],
) -> tuple[Verification, Checker]:
    """The file has none of the model's ops, so it is judged whole. If it is bad, the model is converted."""
    as_made = replace(settings, converted=file.absolute())
    found, checker = steps.begin(workers, target, as_made, points)
    with contextlib.suppress(OutOfTime):
        _check_interface(file, checker, points)
        points = run_points.with_other_draws(workers, points, blank.outputs(checker) or [])
        found, checker = steps.begin(workers, target, as_made, points)
        with status(f"running {file}"):
            found = with_whole(found, checker, whole.judged(checker, whole.convert(checker)))
    found = replace(found, against=Against(file), reached_limit=workers.reached_limit)
    if not found.whole:
        return found, checker
    announce(found)
    fresh, checker = steps.verify(workers, target, settings, replace(points, untried=()), lambda _: None)
    return replace(
        fresh,
        against=Against(file, fresh.verdict),
        whole=found.whole,
        error=found.error,
        whole_widened=found.whole_widened,
        only_under=found.only_under,
    ), checker


def _check_interface(file: Path, checker: Checker, points: RunPoints) -> None:
    try:
        interface = checker.workers.service(checker.target).interface_of(file.absolute())
    except Failure as failure:
        why = " ".join(failure.message.split())[:300]
        raise OpspecError(
            f"{file}: {checker.target.name} cannot read this file ({why}). It is damaged, or was made for "
            "another device or release"
        ) from None
    if mismatch := next(_mismatches(interface, checker, points), None):
        raise OpspecError(f"{file}: {mismatch}")


def _mismatches(interface: Interface, checker: Checker, points: RunPoints) -> Iterator[str]:
    model, taken = checker.model, interface.inputs
    other = "Give the Paddle model that it was made from"
    # A converter may drop an input that nothing reads.
    read = {name for name, key in model.inputs.items() if key in model.readers}
    is_by_name = all(taken.values())
    if not (read <= taken.keys() <= model.inputs.keys() if is_by_name else len(taken) == len(model.inputs)):
        names = ", ".join(taken) or "none"
        yield f"its inputs are {names}, and the model's are {', '.join(model.inputs)}. {other}"
    if interface.outputs != (outputs := len(model.outputs)):
        yield f"it has {counted(interface.outputs, 'output')}, and the model has {outputs}. {other}"
    for name, tensor in taken.items():
        if tensor is None:
            continue
        if tensor.dtype != (dtype := model.tensors[model.inputs[name]].dtype):
            yield f"it takes {name} as {tensor.dtype}, and the model takes {dtype}. Make it with the same"
        for label, point in points.shapes.items():
            if not fits(point[name], tensor.shape):
                yield (
                    f"it takes {name} as {list(tensor.shape)}, so it cannot run {label}, which is "
                    f"{list(point[name])}. Give --shape or --inputs with sizes that it takes"
                )
