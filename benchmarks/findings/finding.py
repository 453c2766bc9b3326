"""One finding: its example, how harmful that is, and how it was confirmed."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from opspec.core.outcome import Difference, Stage
from opspec.judge.evidence import evidence, is_ordinary
from opspec.reports.findings.bug_report import in_words, script_of
from opspec.reports.findings.entries import ReleasedFault
from opspec.reports.findings.example import Example
from opspec.workers.runner import Runner

# These are in order, from the worst.
GRADES = (
    "wrong on ordinary input",
    "wrong on unusual input",
    "wrong dtype or shape alone",
    "fails on ordinary input",
    "fails on unusual input",
)
_MESSAGE_LENGTH = 170


@dataclass(frozen=True)
class Finding:
    entry: ReleasedFault
    # The variant's label, if the default one does not show it.
    variant: str | None
    ops: Sequence[str]
    grade: str
    # The models of `make models` in which `verify` blames it.
    models: Sequence[str]
    # Whether those models have the example's op, and the example has float32 as they do.
    is_common: bool
    arguments: dict[str, str]
    paddle: str
    converter: str
    confirmed: str
    # The other places that repeat its cause.
    repeats: Sequence[Finding] = ()

    @property
    def rank(self) -> tuple[object, ...]:
        return (
            GRADES.index(self.grade),
            -len(self.models),
            not self.is_common,
            bool(self.variant),
            len(self.arguments),
            self.entry.id,
        )


def finding(
    entry: ReleasedFault, example: Example, models: Sequence[str], common_ops: Container[str], runner: Runner
) -> Finding:
    target, outcome = example.target, example.attempt.outcome
    shown = evidence(example.attempt, example.spec.operator, target)
    paddle = shown.pop("Paddle")
    converter = shown.pop(target.label, " ".join(in_words(outcome).split())[:_MESSAGE_LENGTH])
    if outcome.run_point:
        converter += f" (run {outcome.run_point + 1} of one model)"
    has_floats = any(tensor.dtype.is_float for _, _, tensor in example.program.case.tensors())
    variant = None if target.is_default else target.label
    grade = _grade(example, bool(models))
    return Finding(
        entry,
        variant,
        example.ops,
        grade,
        models,
        has_floats and example.program.pir in common_ops,
        shown,
        paddle,
        converter,
        _confirmed(example, runner),
    )


def one_for_each_cause(found: Iterable[Finding]) -> list[Finding]:
    """Return them from the worst. Of those with one cause, the worst stands for the others."""
    by_cause: dict[str, list[Finding]] = {}
    for one in sorted(found, key=lambda one: one.rank):
        by_cause.setdefault(one.entry.cause, []).append(one)
    return [replace(worst, repeats=others) for worst, *others in by_cause.values()]


def _grade(example: Example, is_in_a_model: bool) -> str:
    outcome = example.attempt.outcome
    is_unusual = not (is_in_a_model or is_ordinary(example.program, example.attempt.reference))
    if outcome.stage is not Stage.MISMATCH:
        return GRADES[3 + is_unusual]
    return GRADES[is_unusual if Difference.VALUES in outcome.differences else 2]


def _confirmed(example: Example, runner: Runner) -> str:
    if "tensorrt" in example.target.info.libraries:
        return "evaluator"
    if example.attempt.outcome.stage is not Stage.MISMATCH:
        return "run"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "repro.py")
        path.write_text(script_of(example, runner), encoding="utf-8")
        python = os.path.abspath(runner.pythons.get(example.target.name, sys.executable))
        ran = subprocess.run([python, path], capture_output=True, timeout=120, cwd=folder)
    return "script" if f"\n{example.target}: [".encode() in ran.stdout else "run"
