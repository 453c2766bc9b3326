"""Writing a spec for each op among some uses. Paddle runs only in a worker."""

import contextlib
import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from opspec.core import writer
from opspec.core.terms import Precision
from opspec.core.wording import counted
from opspec.models.specs import trial
from opspec.models.specs.draft import draft_of
from opspec.models.specs.trial import Accepted, Rejected
from opspec.models.specs.use import Use
from opspec.spec import files, known
from opspec.suites.drafts.ranges import union
from opspec.workers.runner import Runner


@dataclass(frozen=True)
class Written:
    """An op has the name that the model gives it, such as pd_op.relu_."""

    # Each new file, with the ops that it tests.
    paths: dict[Path, list[str]] = field(default_factory=dict)
    # Each op that has no spec, with the reason.
    refused: dict[str, str] = field(default_factory=dict)
    # Each op whose spec lacks some of its uses, with how many and why.
    in_part: dict[str, str] = field(default_factory=dict)


def write(
    uses: Sequence[Use], folder: Path, precision: Precision = Precision.FP32, runner: Runner | None = None
) -> Written:
    """Paddle has run every case that is written. Without a `runner`, one is started for that."""
    groups: dict[tuple[str, str], list[Use]] = {}
    for use in uses:
        groups.setdefault((use.call or use.op, use.pir), []).append(use)
    paths: dict[Path, list[str]] = {}
    reasons: dict[str, list[str]] = {}
    with contextlib.nullcontext(runner) if runner else Runner() as paddle:
        for group in groups.values():
            found: list[Accepted] = []
            for use in _distinct(group):
                try:
                    found.append(trial.accepted(paddle, use, precision))
                except Rejected as rejected:
                    reasons.setdefault(use.op, []).append(str(rejected))
            # One spec compares all its cases in one way.
            for random in sorted({each.random for each in found}):
                whole = [each.use for each in found if each.random == random]
                ops = list(dict.fromkeys(use.op for use in whole))
                try:
                    paths[_write(_distinct(whole, by_op=False), folder, precision, random)] = ops
                except Rejected as rejected:
                    for use in whole:
                        reasons.setdefault(use.op, []).append(str(rejected))
    tested = {op for ops in paths.values() for op in ops}
    return Written(
        paths,
        {op: why[0] for op, why in reasons.items() if op not in tested},
        {op: f"{counted(len(why), 'use')} left out: {why[0]}" for op, why in reasons.items() if op in tested},
    )


def _distinct(uses: Sequence[Use], by_op: bool = True) -> list[Use]:
    """Uses that differ only in their data become one, whose ranges hold that of each."""
    alike: dict[str, list[Use]] = {}
    for use in uses:
        bare = use.with_tensors(lambda _, tensor: replace(tensor, range=None, edges=()))
        # A constant, such as an exponent, is an argument, and so it tells two uses apart.
        constants = [t.range if t.range and t.range[0] == t.range[1] else None for t in use.tensors()]
        alike.setdefault(repr([by_op and use.op, use.obstacle, bare.arguments, constants]), []).append(use)
    return [_merged(same) for same in alike.values()]


def _merged(uses: Sequence[Use]) -> Use:
    ranges = map(union, zip(*([tensor.range for tensor in use.tensors()] for use in uses), strict=True))
    return uses[0].with_tensors(lambda _, tensor: replace(tensor, range=next(ranges)))


def _write(uses: Sequence[Use], folder: Path, precision: Precision, random: bool) -> Path:
    with writer.locked(folder):
        name = _free_name(uses[0].function.removesuffix("_"), folder)
        draft, path = draft_of(name, uses, precision, random), folder / f"{name}.yaml"
        trial.planned(draft)
        writer.write(path, draft.text())
    return path


def _free_name(wanted: str, folder: Path) -> str:
    """Known faults beside a spec find it by its name, and would excuse it. So their names are taken too."""
    taken = {path.stem.lower() for path in folder.rglob("*")}
    taken |= {name for file in files.known_files(folder) for _, name in known.read(file).items}
    names = itertools.chain([wanted], (f"{wanted}_{number}" for number in itertools.count(2)))
    return next(name for name in names if name.lower() not in taken)
