"""Write docs/findings.md from the catalogue's skip rules: each fault, shrunk, with both results."""

from __future__ import annotations

import argparse
import collections
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opspec.author.evidence import evidence
from opspec.author.repro import script
from opspec.author.shrink import shrink, size
from opspec.batch import progress
from opspec.case import Case
from opspec.operator import Rule
from opspec.outcome import Stage
from opspec.plan import plan_all
from opspec.render import writer
from opspec.render.templates import environment
from opspec.run import options
from opspec.run.attempt import Attempt, attempts
from opspec.run.runner import Runner
from opspec.run.trial import rules_for
from opspec.run.verdict import EXCUSES
from opspec.run.worker import POISONED_HEAP
from opspec.spec.files import BUNDLED, find
from opspec.spec.model import Spec
from opspec.targets import TARGETS

PAGE = Path("docs/findings.md")
# The package whose release a target's faults belong to.
PACKAGES = {"paddle-trt": "paddle-trt", "onnx": "paddle2onnx", "lite": "paddlelite"}
_MOST_TRIES = 12


@dataclass(frozen=True)
class Finding:
    rule: Rule
    version: str
    # The op of the example first.
    ops: list[str]
    arguments: dict[str, str]
    paddle: str
    converter: str
    wrong_result: bool
    # Whether a script that imports nothing of opspec shows the wrong result too; None if there is none.
    confirmed: bool | None


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.findings", description=__doc__)
    options.add_worker_options(parser.add_argument)
    parser.add_argument(
        "--older-source", metavar="DIR", help="a second tree for paddle-trt, for rules that hold only there"
    )
    given = parser.parse_args()
    planned = plan_all(find([BUNDLED]))
    found: dict[tuple[str, str], Finding] = {}
    passes = [
        (given.opspec_paddle_source, list(PACKAGES)),
        *[(given.older_source, ["paddle-trt"])] * bool(given.older_source),
    ]
    for given.opspec_paddle_source, targets in passes:
        with Runner.from_options(given) as runner:
            for (target, reason), holders in progress(
                _faults(planned, targets).items(), len(_faults(planned, targets)), "faults"
            ):
                if (target, reason) not in found and (finding := _finding(runner, target, holders)):
                    found[target, reason] = finding
    own_faults: dict[str, list[str]] = collections.defaultdict(list)
    for spec, cases in planned:
        for rule in dict.fromkeys(
            rule.reason for case in cases for rule in spec.operator.matching(case, None)
        ):
            own_faults[rule].append(spec.op)
    by_target = {target: [own for (name, _), own in found.items() if name == target] for target in PACKAGES}
    template = (
        environment()
        .overlay(autoescape=False)
        .from_string(Path(__file__).with_suffix(".md.j2").read_text(encoding="utf-8"))
    )
    writer.write(PAGE, template.render(findings=by_target, own_faults=own_faults))
    print(f"{PAGE}: {len(found)} faults")


Holder = tuple[Spec, Rule, Case]


def _faults(
    planned: Sequence[tuple[Spec, list[Case]]], targets: Sequence[str]
) -> dict[tuple[str, str], list[Holder]]:
    """By target and reason, less what a `partial` rule adds: rules that give one reason are one fault."""
    faults = collections.defaultdict(list)
    for spec, cases in planned:
        for target in targets:
            for case in (case for case in cases if case.precision in TARGETS[target].precisions):
                for rule in spec.operator.matching(case, target):
                    # What the backend cannot do is no fault of the converter.
                    if rule.target and not rule.teller and rule.kind != "not_supported":
                        faults[target, rule.reason.partition(", which shows")[0].rstrip(".")].append(
                            (spec, rule, case)
                        )
    return faults


def _finding(runner: Runner, target: str, holders: Sequence[Holder]) -> Finding | None:
    def shows(spec: Spec, rule: Rule, case: Case, alone: bool) -> Attempt | None:
        """An op that the teller keeps out, or that is declined openly, harms nobody."""
        rules = rules_for(runner, spec.operator, target, case)
        if rule not in rules or any(own.teller or (alone and own.reason != rule.reason) for own in rules):
            return None
        [attempt] = attempts(runner, spec.operator, target, [case])
        stage = attempt.outcome.stage
        return attempt if stage in EXCUSES[rule.kind] and stage is not Stage.DECLINED else None

    def is_alone(spec: Spec, rule: Rule, case: Case) -> bool:
        return {own.reason for own in rules_for(runner, spec.operator, target, case)} == {rule.reason}

    admitted = [
        own
        for own in holders
        if not any(rule.teller for rule in rules_for(runner, own[0].operator, target, own[2]))
    ]
    ordered = sorted(admitted, key=lambda own: (not is_alone(*own), size(own[2])))
    for spec, rule, case in _spread(ordered):
        alone = is_alone(spec, rule, case)
        if shows(spec, rule, case, alone):
            smallest = shrink(spec, case, lambda own: bool(shows(spec, rule, own, alone)))  # noqa: B023
            if attempt := shows(spec, rule, smallest, alone):
                return _described(runner, target, spec, rule, attempt, [own.op for own, _, _ in admitted])
    return None


def _spread(holders: Sequence[Holder]) -> Iterator[Holder]:
    """The smallest, and then some of all sizes: under a `partial` rule, the small ones may all work."""
    yield from holders[:2]
    yield from holders[2 :: len(holders) // _MOST_TRIES + 1]


def _described(
    runner: Runner, target: str, spec: Spec, rule: Rule, attempt: Attempt, ops: list[str]
) -> Finding:
    shown, outcome = evidence(attempt, target), attempt.outcome
    wrong = outcome.stage is Stage.MISMATCH
    told = f"{outcome.stage.value}: {' '.join(outcome.message.split())}"
    # Messages name files of the machine that built the converter, and of this one.
    told = " ".join(
        word.rpartition("/")[2] if word.count("/") > 1 else word
        for word in told.partition("Traceback")[0].partition("Fatal Python")[0].split()
    )
    paddle, converter = shown.pop("Paddle"), shown.pop(target, f"{told:.170}")
    if outcome.turn and attempt.program:
        converter += f" (run {outcome.turn + 1} of one model)"
    confirmed = _stands_alone(runner, target, spec, attempt) if wrong and TARGETS[target].native else None
    version = runner.about(target).versions[PACKAGES[target]]
    return Finding(
        rule, version, list(dict.fromkeys([spec.op, *ops])), shown, paddle, converter, wrong, confirmed
    )


def _stands_alone(runner: Runner, target: str, spec: Spec, attempt: Attempt) -> bool:
    assert attempt.program
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "repro.py")
        path.write_text(script(runner, spec.operator, target, attempt.program, ""), encoding="utf-8")
        python = os.path.abspath(runner.pythons.get(target, sys.executable))
        ran = subprocess.run(
            [python, path],
            capture_output=True,
            text=True,
            errors="replace",
            timeout=120,
            env=os.environ | POISONED_HEAP,
            cwd=folder,
        )
    return f"\n{target}: [" in ran.stdout


main()
