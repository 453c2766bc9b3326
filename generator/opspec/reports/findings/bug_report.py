"""A finding as Markdown, to paste into the converter's tracker."""

import platform
import re

from opspec.core.outcome import Outcome
from opspec.core.templates import render
from opspec.judge.evidence import evidence
from opspec.reports.findings.entries import ReleasedFault
from opspec.reports.findings.example import Example
from opspec.reports.findings.repro import script
from opspec.workers.runner import Runner

# This matches stacks, and the folders of this machine or of the one that built the converter.
_NOISE = re.compile(r"(?:Traceback|Fatal Python).*|(?<![\w)])(?:\.\.\.[\w.-]*)?(?:/[\w.+-]+)+/", re.DOTALL)


def in_words(outcome: Outcome) -> str:
    return f"{outcome.stage.value}: {_NOISE.sub('', outcome.message).strip()}"


def script_of(example: Example, runner: Runner) -> str:
    outcome = example.attempt.outcome
    program = example.program.without_extremes(but=outcome.run_point)
    return script(runner, example.spec.operator, example.target, program, in_words(outcome))


def bug_report(entry: ReleasedFault, example: Example, runner: Runner) -> str:
    return render(
        "bug_report.md.j2",
        entry=entry,
        example=example,
        about=runner.about(example.target),
        system=f"Python {platform.python_version()} on {platform.system()} {platform.machine()}",
        evidence=evidence(example.attempt, example.spec.operator, example.target),
        outcome=in_words(example.attempt.outcome),
        script=script_of(example, runner),
    )
