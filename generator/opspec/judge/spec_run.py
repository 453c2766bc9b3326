"""Running one spec's cases on one target, to get their results and the text of each failure."""

import functools
import os
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from opspec.core.case import Case
from opspec.core.formats.baseline import Signature
from opspec.core.notation import as_entry
from opspec.core.outcome import Outcome, Stage
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.core.terms import Neighbours, Status
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.evidence import evidence, is_ordinary
from opspec.judge.expectations import Expectations
from opspec.judge.judge import Judge
from opspec.judge.packing import Packing
from opspec.judge.repaired import RepairJudge, rewriting_for
from opspec.judge.verdict import Verdict, check_teller, excuse, failed
from opspec.spec.files import BUNDLED
from opspec.spec.model import Spec
from opspec.spec.teller import entries
from opspec.spec.teller.table import Table
from opspec.workers.runner import Pack, Runner


@dataclass(frozen=True)
class Result:
    subject: SpecOnTarget
    expectations: Expectations
    case: Case
    # These are all the rules that match the case, in order.
    rules: Sequence[Rule]
    # None if a `reference` rule kept the case from being run.
    outcome: Outcome | None
    verdict: Verdict
    # This has the same meaning as in an `Attempt`.
    group: Sequence[Pack] = ()
    # This is true if the outcome was compared with a recorded one.
    recorded: bool = False
    # An updated baseline gets this entry for the case.
    entry: Signature | None = None
    # Of a wrong result, the arguments and both sides' outputs, as text.
    evidence: Mapping[str, str] = field(default_factory=dict)
    # Of a case that does not agree, whether a usual model could hold it.
    is_ordinary: bool = False
    # Under --repair, the rewrites that it went through, and the rules that they must get round.
    rewrites: Sequence[str] = ()
    cured: Sequence[Rule] = ()

    @property
    def problem(self) -> str:
        """This says what is wrong, in addition to the outcome's own message."""
        ids = [case.id for pack in self.group for case in pack.cases]
        smallest = f"The smallest group that shows it: {', '.join(ids)}" if ids else ""
        return "\n".join(filter(None, [self.verdict.problem, smallest]))

    @property
    def description(self) -> str:
        """This says what happened, and what is wrong with that."""
        if self.outcome is None:
            return "not run"
        stage = f"{self.outcome.stage.value} on {self.subject.target} ({self.expectations.about.device})"
        widened = self.outcome.widened
        rounding = widened and f"For rounding, the tolerance was widened {widened:.3g} times."
        said = ": ".join(filter(None, [stage, self.outcome.message]))
        return "\n".join(filter(None, [said, rounding or "", self.problem]))

    def command(self, specs: Mapping[str, Path], options: str) -> str:
        """Return the line that runs it again. `specs` has each op's file; `options` choose the target."""
        ops = dict.fromkeys([self.subject.operator.op, *(pack.operator.op for pack in self.group)])
        words = ["opspec run", self.case.id, shlex.join(_named(specs[op]) for op in ops), options]
        if self.group:
            *before, last = (",".join(case.id for case in pack.cases) for pack in self.group)
            words += [f"--after {ids}" for ids in before]
            if last != self.case.id:
                words.append(f"--pack {last}")
        return " ".join(words)

    def explanation(self, specs: Mapping[str, Path], options: str) -> str:
        """Return the text of a failure."""
        operator, command = self.subject.operator, self.command(specs, options)
        if self.group:
            return f"{self.description}\n\nTo show it again: {command}"
        return (
            f"{self.description}\n\nTo pin this case, paste into {specs[operator.op].name}:\n"
            f"cases:\n  - {as_entry(operator, self.case)}\nTo look closer: {command} --shrink"
        )


def _named(spec: Path) -> str:
    """A bundled spec goes by its name, which is the same on every machine."""
    path = os.path.relpath(spec)
    is_installed = spec.parent == BUNDLED and (path.startswith("..") or "site-packages" in path)
    return spec.stem if is_installed else path


@dataclass(frozen=True)
class RunChecks:
    """These are the checks of a run, in addition to the rules."""

    baseline: Path | None = None
    update: bool = False
    # Whether a known fault that is out of date is a failure.
    strict: bool = False
    # Whether each case goes through the rewrites first.
    repair: bool = False


class SpecRun:
    def __init__(
        self,
        runner: Runner,
        spec: Spec,
        cases: Sequence[Case],
        target: Variant,
        checks: RunChecks,
        table: Table | None = None,
    ) -> None:
        """Take all the spec's cases, and its generated table. Raise OpspecError if the target cannot run."""
        self.subject, self._checks = SpecOnTarget(runner, spec.operator, target), checks
        self._table = entries.up_to_date(spec, target.name, table)
        self.expectations = Expectations(self.subject, spec.path.parent, checks.baseline)
        if checks.repair:
            rewriting = rewriting_for(self.subject, spec.path.parent, self.expectations.release)
            self.subject = replace(self.subject, operator=replace(spec.operator, rewriting=rewriting))
        self.judge = (RepairJudge if checks.repair else Judge)(self.subject, self.expectations, cases)

    def results(self, cases: Sequence[Case]) -> Iterator[Result]:
        """Start the cases as one pack. They are waited for, and judged, when the results are read."""
        self.judge.prepare(cases)
        runnable = [case for case in cases if not self.judge.not_run(case)]
        packing = Packing(
            self.subject, lambda attempt: self.judge.verdict(attempt).status is not Status.FAILED
        )
        alone = {case.id for case in runnable if self._would_break_a_pack(case)}
        packing.start(runnable, alone)
        return self._judged(cases, functools.partial(packing.attempts, runnable, alone))

    def _judged(self, cases: Sequence[Case], attempts: Callable[[], list[Attempt]]) -> Iterator[Result]:
        tried = {attempt.case.id: attempt for attempt in attempts()}
        for case in cases:
            if skipped := self.judge.not_run(case):
                yield Result(self.subject, self.expectations, case, self.judge.rules(case), None, skipped)
            else:
                yield self.result(tried[case.id])

    def result(self, attempt: Attempt) -> Result:
        case, subject = attempt.case, self.subject
        rules, recorded = self.judge.rules(case), self.judge.recorded(case)
        verdict, entry = self.judge.verdict(attempt), None
        if verdict.status is Status.SKIPPED:
            return Result(subject, self.expectations, case, rules, attempt.outcome, verdict)
        if verdict.rule and verdict.rule.fault and verdict.rule.fault not in {rule.fault for rule in rules}:
            rules = [*rules, verdict.rule]
        if self._checks.update:
            entry = self._entry(attempt)
            if verdict.status is Status.FAILED:
                verdict = Verdict(Status.XFAILED if entry else Status.PASSED)
        elif self._checks.strict and (why := self._out_of_date(attempt, verdict)):
            verdict = failed(f"{why} Bring {self.expectations.file} and its record up to date.")
        if attempt.reference:
            # The table holds the rules of the newest release and the default variant, whichever is tested.
            newest = subject.operator.matching(case, subject.target.name)
            verdict = check_teller(self._table, attempt.reference.op, case, newest) or verdict
        held = bool(recorded and not recorded.signature.varies and not verdict.fixed)
        outcome, program = attempt.outcome, attempt.program
        shown = evidence(attempt, subject.operator, subject.target) if outcome.stage is Stage.MISMATCH else {}
        ordinary = bool(
            outcome.stage is not Stage.AGREED and program and is_ordinary(program, attempt.reference)
        )
        details = (
            attempt.group,
            held,
            entry,
            shown,
            ordinary,
            self.judge.rewrites(case),
            self.judge.cured(case),
        )
        return Result(subject, self.expectations, case, rules, outcome, verdict, *details)

    def _would_break_a_pack(self, case: Case) -> bool:
        if recorded := self.judge.recorded(case):
            return recorded.signature.stage is not Stage.AGREED and not recorded.signature.in_a_group
        # Only Paddle can say whether an op's result suits it as an input.
        return bool(self.judge.rules(case)) or case.stress.neighbours is Neighbours.AFTER_ITSELF

    def _varies(self, attempt: Attempt) -> bool:
        """What is declined for another reason never reaches the code that varies."""
        unsteady = [rule for rule in self.judge.rules(attempt.case) if rule.fault and rule.partial]
        if attempt.outcome.stage is Stage.DECLINED:
            return excuse(attempt.outcome, unsteady) is not None
        return bool(unsteady)

    def _entry(self, attempt: Attempt) -> Signature | None:
        case, agreed = attempt.case, attempt.outcome.stage is Stage.AGREED
        if agreed and not self.judge.rules(case):
            return None
        # The rules alone decide this. An old record of a fault that varies would fail the case, and so stay.
        varies = self._varies(attempt) and not attempt.group
        if varies and self.judge.by_rules(attempt).status is not Status.FAILED:
            return None
        now, recorded = self.judge.signature(attempt), self.judge.recorded(case)
        if recorded and not agreed and recorded.same_libraries and recorded.is_repeated_by(now):
            # The entry stays as it is, so that rounding makes no diff.
            return recorded.signature if recorded.signature.data == now.data else now
        if agreed or attempt.group or now.stage is Stage.DECLINED:
            return now
        again = self.judge.signature(self.subject.alone(case))
        # A timeout that comes only once is a busy machine, and a record that varies would pass any failure.
        if (now.stage is Stage.TIMEOUT) != (again.stage is Stage.TIMEOUT):
            return again if now.stage is Stage.TIMEOUT else now
        return replace(now, varies=not again.repeats(now))

    def _out_of_date(self, attempt: Attempt, verdict: Verdict) -> str | None:
        is_known = any(rule.fault for rule in self.judge.rules(attempt.case))
        if verdict.status is Status.FAILED or not is_known or self._varies(attempt):
            return None
        if self.judge.rewrites(attempt.case):
            return None
        recorded = self.judge.recorded(attempt.case)
        if verdict.fixed:
            return f"The known fault {', '.join(verdict.fixed)} does not show in this case."
        if recorded is None or recorded.signature.data != self.judge.signature(attempt).data:
            return "A known fault matches this case, and there is no record of its outcome on this data."
        return None
