"""`opspec run`."""

import argparse
import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from opspec.core import writer
from opspec.core.case import CASE_ID, Case
from opspec.core.errors import OpspecError, SpecError
from opspec.core.formats import baseline
from opspec.core.notation import as_entry
from opspec.core.outcome import Failure, Outcome, Stage
from opspec.core.registry.choice import choose
from opspec.core.registry.variant import LABEL
from opspec.core.terms import Status
from opspec.graph.cases import data
from opspec.judge.attempt import SpecOnTarget
from opspec.judge.evidence import evidence
from opspec.judge.messages import fails_alike
from opspec.judge.packing import Packing
from opspec.judge.shrink import shrink
from opspec.judge.spec_run import Result, RunChecks, SpecRun
from opspec.reports.findings.repro import script
from opspec.spec.files import find
from opspec.spec.load import load
from opspec.spec.model import Spec
from opspec.spec.plan import plan
from opspec.workers.runner import Pack, Runner

# This matches a case's id, alone or inside the id of a test.
_ID = re.compile(rf"(?:(?P<target>{LABEL})-)?(?P<case>{CASE_ID})")


def main(arguments: argparse.Namespace) -> int:
    match = _match(arguments.case_id)
    label = arguments.target or match["target"]
    [target] = choose([label] if label else [], dict(arguments.opspec_pythons), arguments.opspec_converters)
    spec, cases = _located(match["case"], arguments.specs)
    case = _planned(spec, cases, match["case"])
    if case.precision not in target.precisions:
        raise OpspecError(f"{target} has no {case.precision}")
    group = _group(arguments, case)
    if arguments.repro and arguments.opspec_repair:
        raise OpspecError("a script shows the converter's own fault, with no rewrites; leave out --repair")
    if arguments.repro:
        writer.check_replaceable(arguments.repro)
    if arguments.opspec_baseline:
        baseline.check(arguments.opspec_baseline)
    checks = RunChecks(arguments.opspec_baseline, repair=arguments.opspec_repair)
    # Shrinking, writing a script and running a group must go on after a crash, so they need workers.
    with Runner.from_arguments(
        arguments, in_process=not (arguments.shrink or arguments.repro or group)
    ) as runner:
        print(case, flush=True)
        spec_run = SpecRun(runner, spec, cases, target, checks)
        subject = spec_run.subject
        if group:
            rewriting = subject.operator.rewriting
            group = [pack._replace(operator=replace(pack.operator, rewriting=rewriting)) for pack in group]
            result = spec_run.result(Packing(subject).as_given(case, group))
            _print_result(result)
            return int(result.verdict.status is Status.FAILED)
        result = _shown(subject, spec_run, case)
        # A smaller case has no record, so a known fault may excuse it though the failure is new.
        failed = result.verdict.status is Status.FAILED
        if arguments.shrink and result.outcome and result.outcome.stage is not Stage.AGREED:
            case = _smallest(subject, spec_run, spec, case, result.outcome)
            print(f"\n== Shrunk ==\ncases:\n  - {as_entry(spec.operator, case)}\n\n{case}", flush=True)
            result = _shown(subject, spec_run, case)
        if arguments.repro:
            program = data.program(spec.operator, case)
            # A script cannot tell where Paddle defines an extreme result, so it gets few of those.
            shown = program.without_extremes(but=result.outcome.run_point if result.outcome else 0)
            text = script(runner, spec.operator, target, shown, result.description)
            writer.write(arguments.repro, text)
            print(f"wrote {arguments.repro}")
    return int(failed)


def _match(text: str) -> re.Match[str]:
    if not (match := _ID.search(text)):
        raise OpspecError(f"{text!r} is not a case's id; `opspec cases SPEC` lists them")
    return match


def _located(case_id: str, paths: Sequence[Path]) -> tuple[Spec, list[Case]]:
    op = case_id.partition("-")[0]
    for path in sorted(find(paths), key=lambda path: path.stem != op):
        try:
            spec = load(path)
        except SpecError:
            if path.stem == op:
                raise
            continue
        if spec.op == op:
            return spec, plan(spec)
    raise OpspecError(f"no spec has the op {op!r}; name its file or folder after the case's id")


def _planned(spec: Spec, cases: Sequence[Case], case_id: str) -> Case:
    if case := next((case for case in cases if case.id == case_id), None):
        return case
    raise OpspecError(
        f"{spec.path} does not plan {case_id}; `opspec cases {spec.path}` lists those that it does"
    )


def _group(arguments: argparse.Namespace, case: Case) -> list[Pack]:
    """Return the packs of --after and --pack, or nothing if there is neither."""
    if not (arguments.after or arguments.pack):
        return []
    if arguments.shrink or arguments.repro:
        raise OpspecError("--shrink and --repro are for one case, and cannot be used with --pack or --after")
    last = arguments.pack or []
    packs = []
    for ids in [*arguments.after, last if case.id in last else [*last, case.id]]:
        case_ids = [_match(text)["case"] for text in dict.fromkeys(ids)]
        spec, cases = _located(case_ids[0], arguments.specs)
        packs.append(Pack(spec.operator, [_planned(spec, cases, case_id) for case_id in case_ids]))
    return packs


def _shown(subject: SpecOnTarget, spec_run: SpecRun, case: Case) -> Result:
    # Each program is shown as far as it can be made. The outcome, below, says why it stops.
    runner, target = subject.runner, subject.target
    for title, describe in [
        ("PIR program", runner.paddle.describe),
        (f"What {target} made of it", runner.service(target).describe),
    ]:
        with contextlib.suppress(Failure):
            described = describe(data.program(subject.operator, case))
            print(f"\n== {title} ==\n{described}", flush=True)
    runner.restart(target)
    [result] = spec_run.results([case])
    _print_result(result)
    if result.outcome and result.outcome.stage is Stage.MISMATCH:
        for name, shown in evidence(subject.alone(case), subject.operator, subject.target).items():
            print(f"  {name}: {shown}")
    return result


def _print_result(result: Result) -> None:
    print(f"\n== {result.verdict.status} ==\n{result.description}")
    if rule := result.verdict.rule:
        print(": ".join(filter(None, [rule.source, rule.fault, rule.kind, rule.reason])))
    if result.rewrites:
        print(f"Rewrites: {', '.join(result.rewrites)}")
    if result.verdict.fixed:
        print(f"Fixed: {', '.join(result.verdict.fixed)}")


def _smallest(subject: SpecOnTarget, spec_run: SpecRun, spec: Spec, case: Case, outcome: Outcome) -> Case:
    rules = spec_run.judge.rules(case)

    def fails(candidate: Case) -> bool:
        # Under other rules it would be another fault.
        if any(rule not in rules for rule in spec_run.judge.rules(candidate)):
            return False
        return fails_alike(subject.alone(candidate).outcome, outcome)

    return shrink(spec, case, fails)
