"""Finding the cases that failed in a baseline, and agree now."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from opspec.core.case import Case
from opspec.core.errors import OpspecError
from opspec.core.formats import baseline
from opspec.core.formats.baseline import Signature
from opspec.core.outcome import Stage
from opspec.core.progress import progress
from opspec.core.registry.variant import Variant
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.signature import data_digest
from opspec.spec.model import Spec
from opspec.workers.readiness import ready
from opspec.workers.runner import Runner


def fixed_since(
    path: Path, label: str | None, planned: Sequence[tuple[Spec, list[Case]]], runner: Runner
) -> dict[str, Stage]:
    """Return the stage at which each of those cases used to fail, by its id."""
    if not path.is_file():
        raise OpspecError(
            f"--fixed-since {path}: no such file; write it before the fix, with --update-baseline"
        )
    target, recorded = _part(path, baseline.read(path), label)
    ready(runner, target)
    # One run of a case alone says nothing about a failure that varied, or that needed other cases.
    failed = [
        (SpecOnTarget(runner, spec.operator, target), case, was)
        for spec, cases in planned
        for case in cases
        if (was := recorded.cases.get(case.id))
        and not (was.stage is Stage.AGREED or was.varies or was.in_a_group)
    ]
    fixed: dict[str, Stage] = {
        case.id: was.stage
        for subject, case, was in progress(failed, len(failed), "trying the recorded failures")
        if _is_fixed(subject.alone(case), was)
    }
    if not fixed:
        raise OpspecError(
            f"nothing to export: of the {len(failed)} failures that {path} records of these specs, "
            f"none agrees on {target} now"
        )
    return fixed


def _is_fixed(attempt: Attempt, was: Signature) -> bool:
    """It must agree on the data that it failed on, with nothing allowed for rounding, as in its test."""
    is_same_data = not (was.data and attempt.program) or was.data == data_digest(attempt.program)
    return attempt.outcome.stage is Stage.AGREED and not attempt.outcome.widened and is_same_data


def _part(
    path: Path, parts: Mapping[str, baseline.Baseline], label: str | None
) -> tuple[Variant, baseline.Baseline]:
    label = Variant.parse(label).label if label else next(iter(parts)) if len(parts) == 1 else None
    if label not in parts:
        raise OpspecError(f"{path} records {', '.join(parts) or 'no target'}; name one with --target")
    return Variant.parse(str(label)), parts[str(label)]
