"""One finding: its example, how harmful that is, and how it was confirmed."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from opspec.core.outcome import Stage
from opspec.judge.evidence import evidence
from opspec.reports.findings.bug_report import in_words, script_of
from opspec.reports.findings.entries import ReleasedFault
from opspec.reports.findings.example import HARMS, Example, curing_rewrites
from opspec.workers.runner import Runner

# How near a finding is to what people run. These are in order, from the nearest.
REACHES = ("met by a real model", "with arguments that real models use", "with other arguments")
_MESSAGE_LENGTH = 170


@dataclass(frozen=True)
class Finding:
    entry: ReleasedFault
    # The variant's label, if the default one does not show it.
    variant: str | None
    ops: Sequence[str]
    reach: str
    harm: str
    # The models of `make models` in which `verify` blames it.
    models: Sequence[str]
    is_ordinary: bool
    # The rewrites with which its example agrees.
    rewrites: Sequence[str]
    arguments: dict[str, str]
    paddle: str
    converter: str
    confirmed: str
    # The other places that repeat its cause.
    repeats: Sequence[Finding] = ()

    @property
    def rank(self) -> tuple[object, ...]:
        return (
            REACHES.index(self.reach),
            HARMS.index(self.harm),
            -len(self.models),
            not self.is_ordinary,
            bool(self.variant),
            len(self.arguments),
            self.entry.id,
        )


def finding(entry: ReleasedFault, example: Example, models: Sequence[str], runner: Runner) -> Finding:
    target, outcome = example.target, example.attempt.outcome
    shown = evidence(example.attempt, example.spec.operator, target)
    paddle = shown.pop("Paddle")
    converter = shown.pop(target.label, " ".join(in_words(outcome).split())[:_MESSAGE_LENGTH])
    if outcome.run_point:
        converter += f" (run {outcome.run_point + 1} of one model)"
    return Finding(
        entry,
        None if target.is_default else target.label,
        example.ops,
        REACHES[0 if models else 1 if example.is_as_in_models else 2],
        example.harm,
        models,
        example.is_ordinary,
        curing_rewrites(example, entry.release, runner),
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
