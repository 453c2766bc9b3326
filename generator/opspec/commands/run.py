"""`opspec run`."""

from __future__ import annotations

import argparse
import contextlib
import re
from collections.abc import Sequence
from pathlib import Path

from opspec.author.evidence import evidence
from opspec.author.repro import script
from opspec.author.shrink import shrink
from opspec.case import Case
from opspec.errors import Failure, OpspecError, SpecError
from opspec.notation import as_entry
from opspec.outcome import Outcome, Stage
from opspec.plan import plan
from opspec.program import data
from opspec.render import writer
from opspec.roster import RUNNABLE, TARGETS, check_choice
from opspec.run.attempt import attempts
from opspec.run.options import DEFAULT_TARGET
from opspec.run.runner import Runner
from opspec.run.suggestions import cause
from opspec.run.trial import Result, results, rules_for
from opspec.spec.files import find
from opspec.spec.load import load
from opspec.spec.model import Spec
from opspec.teller import entries

# Alone, or inside the id of a test.
_ID = re.compile(rf"(?:({'|'.join(RUNNABLE)})-)?((\w+)-(?:static|dynamic)-fp\d+-[0-9a-f]+)")


def main(given: argparse.Namespace) -> int:
    if not (match := _ID.search(given.case_id)):
        raise OpspecError(f"{given.case_id!r} is not a case's id; `opspec cases SPEC` lists them")
    target = given.target or match[1] or DEFAULT_TARGET
    check_choice([target], dict(given.opspec_pythons), given.opspec_converters)
    spec, case = _located(match[3], match[2], given.specs)
    if case.precision not in TARGETS[target].precisions:
        raise OpspecError(f"{target} has no {case.precision}")
    if given.repro:
        writer.check_replaceable(given.repro)
    # Shrinking, and writing a script, must outlive a crash.
    with Runner.from_options(given, in_process=not (given.shrink or given.repro)) as runner:
        result = _shown(runner, spec, target, case)
        if given.shrink and result.outcome and result.outcome.stage is not Stage.AGREED:
            case = _smallest(runner, spec, target, case, result.outcome)
            print(f"\n== Shrunk ==\ncases:\n  - {as_entry(spec.operator, case)}\n")
            result = _shown(runner, spec, target, case)
        if given.repro:
            text = script(runner, spec.operator, target, data.program(spec.operator, case), result.account)
            writer.write(given.repro, text)
            print(f"wrote {given.repro}")
    return int(result.verdict.status == "failed")


def _located(op: str, case_id: str, paths: Sequence[Path]) -> tuple[Spec, Case]:
    for path in sorted(find(paths), key=lambda path: path.stem != op):
        try:
            spec = load(path)
        except SpecError:
            if path.stem == op:
                raise
            continue
        if spec.op == op:
            if case := next((case for case in plan(spec) if case.id == case_id), None):
                return spec, case
            raise OpspecError(
                f"{path} does not plan {case_id}; `opspec cases {path}` lists those that it does"
            )
    raise OpspecError(f"no spec has the op {op!r}; name its file or folder after the case's id")


def _shown(runner: Runner, spec: Spec, target: str, case: Case) -> Result:
    print(case, flush=True)
    runner.about(target)
    # Each is shown as far as it goes. Why it stops is the outcome, below.
    for title, who in (("PIR program", None), (f"What {target} made of it", target)):
        with contextlib.suppress(Failure):
            print(
                f"\n== {title} ==\n{runner.ask(who, 'describe', data.program(spec.operator, case))}",
                flush=True,
            )
    table = entries.table(target, [entries.entries(spec)])
    [result] = results(runner, spec.operator, table, [case])
    print(f"\n== {result.verdict.status} ==\n{result.account}")
    if rule := result.verdict.rule:
        print(f"{rule.source}: {rule.kind}: {rule.reason}")
    if result.outcome and result.outcome.stage is Stage.MISMATCH:
        for name, shown in evidence(attempts(runner, spec.operator, target, [case])[0], target).items():
            print(f"  {name}: {shown}")
    return result


def _smallest(runner: Runner, spec: Spec, target: str, case: Case, outcome: Outcome) -> Case:
    rules = rules_for(runner, spec.operator, target, case)

    def fails(candidate: Case) -> bool:
        # Under other rules it would be another fault.
        if any(rule not in rules for rule in rules_for(runner, spec.operator, target, candidate)):
            return False
        own = attempts(runner, spec.operator, target, [candidate])[0].outcome
        return (own.stage, cause(own.message)) == (outcome.stage, cause(outcome.message))

    return shrink(spec, case, fails)
