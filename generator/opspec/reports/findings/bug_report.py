"""A finding as Markdown, to paste into the converter's tracker."""

import functools
import platform
import re
import textwrap

from opspec.core.outcome import Outcome
from opspec.core.templates import render
from opspec.judge.evidence import evidence
from opspec.reports.findings.entries import ReleasedFault
from opspec.reports.findings.example import Example, curing_rewrites
from opspec.reports.findings.repro import script
from opspec.workers.runner import Runner

# These are GitHub's limits for an issue, in characters.
_LONGEST_TITLE, LONGEST_BODY = 256, 65_536
_LONGEST_MESSAGE = 2_000
# This matches stacks, and the folders of this machine or of the one that built the converter.
_NOISE = re.compile(r"(?:Traceback|Fatal Python).*|(?<![\w)])(?:\.\.\.[\w.-]*)?(?:/[\w.+-]+)+/", re.DOTALL)


def in_words(outcome: Outcome) -> str:
    return f"{outcome.stage.value}: {_NOISE.sub('', outcome.message).strip()[:_LONGEST_MESSAGE]}"


def script_of(example: Example, runner: Runner) -> str:
    outcome = example.attempt.outcome
    program = example.program.without_extremes(but=outcome.run_point)
    return script(runner, example.spec.operator, example.target, program, in_words(outcome), alone=True)


def bug_report(entry: ReleasedFault, example: Example, runner: Runner) -> tuple[str, str | None]:
    """Return the report, and also the script if that is too long to be in it."""
    first_sentence = entry.reason.strip().partition(". ")[0].removesuffix(".")
    title = f"[{example.target.info.package}] {example.program.pir} {example.harm}: {first_sentence}"
    report = functools.partial(
        render,
        "bug_report.md.j2",
        title=textwrap.shorten(title, _LONGEST_TITLE, placeholder=" ..."),
        entry=entry,
        example=example,
        about=runner.about(example.target),
        system=f"Python {platform.python_version()} on {platform.system()} {platform.machine()}",
        evidence=evidence(example.attempt, example.spec.operator, example.target),
        outcome=in_words(example.attempt.outcome),
        rewrites=curing_rewrites(example, entry.release, runner),
    )
    whole = report(script=(source := script_of(example, runner)))
    return (whole, None) if len(whole) <= LONGEST_BODY else (report(script=None), source)
