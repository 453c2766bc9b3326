"""Trying cases on a target, many to a pack."""

from __future__ import annotations

import argparse
import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opspec.case import Case
from opspec.errors import Failure, OpspecError
from opspec.operator import Operator
from opspec.outcome import Outcome, Stage
from opspec.program import data
from opspec.program.program import Program, Reference
from opspec.run.compare import compare
from opspec.run.options import DEFAULT_TIMEOUT
from opspec.run.worker import Worker
from opspec.targets import REFERENCE, TARGETS, About, Settings
from opspec.teller.view import OpView


@dataclass(frozen=True)
class Attempt:
    outcome: Outcome
    # The op under test, if Paddle made it.
    op: OpView | None = None


@dataclass
class Runner(contextlib.AbstractContextManager["Runner"]):
    """Holds a worker for Paddle, and one for each target that is asked for."""

    settings: Settings = field(default_factory=Settings)
    # The interpreter of each target that is not to run in this one.
    pythons: Mapping[str, str] = field(default_factory=dict)
    timeout: float = DEFAULT_TIMEOUT
    _workers: dict[str | None, Worker] = field(default_factory=dict)
    _about: dict[str | None, About] = field(default_factory=dict)

    @staticmethod
    def from_options(given: argparse.Namespace) -> Runner:
        settings = Settings(tuple(given.opspec_converters), given.opspec_paddle_source)
        return Runner(settings, dict(given.opspec_pythons), given.opspec_timeout)

    def start(self, targets: Sequence[str]) -> None:
        """Have the workers load in the background. What goes wrong is told when they are needed."""
        for target in [None, *targets]:
            with contextlib.suppress(OpspecError):
                self._worker(target)

    def about(self, target: str | None) -> About:
        """None is Paddle itself. Raises OpspecError if the target cannot run."""
        if target not in self._about:
            self.start([target] if target else [])
            self._about[target] = self._worker(target).ask("about")
        return self._about[target]

    def references(
        self, operator: Operator, cases: Sequence[Case]
    ) -> list[tuple[Program, Reference] | Outcome]:
        """Each case with its data and Paddle's result, or why there is none."""
        self.about(None)
        programs: dict[str, Program] = {}
        found: dict[str, tuple[Program, Reference] | Outcome] = {}
        for case in cases:
            try:
                programs[case.id] = data.program(operator, case)
            except Failure as failure:
                found[case.id] = failure.outcome
        for program, result in zip(programs.values(), self._run(None, list(programs.values())), strict=True):
            if isinstance(result, Failure) and result.stage in (Stage.CRASH, Stage.TIMEOUT):
                result = Failure(Stage.SPEC_FAULT, f"Paddle itself fails on it: {result}")
            found[program.case.id] = result.outcome if isinstance(result, Failure) else (program, result)
        return [found[case.id] for case in cases]

    def attempt(self, operator: Operator, target: str, cases: Sequence[Case]) -> list[Attempt]:
        """As one pack, as far as that gives each case the outcome that it has alone."""
        self.about(target)
        found = self.references(operator, cases)
        sound = [pair for pair in found if isinstance(pair, tuple)]
        # What a rule matches is expected to fail, and would only break the pack.
        packed = [program for program, _ in sound if not operator.matching(program.case, target)]
        results = dict(zip((program.case.id for program in packed), self._run(target, packed), strict=True))

        def judged(program: Program, reference: Reference) -> Attempt:
            in_pack = program.case.id in results
            result = results[program.case.id] if in_pack else self._run(target, [program])[0]
            outcome = _outcome(operator, target, program, reference, result)
            # Any other failure was met alone, but a wrong value, on either side, may come from a neighbour.
            if in_pack and len(cases) > 1 and outcome.stage is Stage.MISMATCH:
                return self.attempt(operator, target, [program.case])[0]
            if outcome.stage in (Stage.MISMATCH, Stage.CRASH):
                outcome = self._given_another_program(operator, target, program, reference) or outcome
            return Attempt(outcome, reference.op)

        return [judged(*pair) if isinstance(pair, tuple) else Attempt(pair) for pair in found]

    def __exit__(self, *_: object) -> None:
        while self._workers:
            self._workers.popitem()[1].close()

    def _given_another_program(
        self, operator: Operator, target: str, program: Program, reference: Reference
    ) -> Outcome | None:
        """A converter is not to blame if the program that Paddle wrote for it computes something else."""
        try:
            baseline = self._worker(target).ask("baseline", [program])
        except Failure as failure:
            return failure.outcome if failure.stage is Stage.DECLINED else None
        own = baseline and compare(operator, "that program", program, reference.outputs, baseline[0])
        if own and own.stage is Stage.MISMATCH:
            return Outcome(
                Stage.DECLINED, f"the program that Paddle writes for {target} differs: {own.message}"
            )
        return None

    def _run(self, target: str | None, programs: Sequence[Program]) -> list[Any]:
        """A result or a `Failure` for each program. A pack that fails is split and run again."""
        if not programs:
            return []
        try:
            return list(self._worker(target).ask("run", programs))
        except Failure as failure:
            if len(programs) == 1:
                return [failure]
            # Halving would wait out the same hang again and again.
            size = 1 if failure.stage is Stage.TIMEOUT else max(len(programs) // 4, 1)
        return [
            result
            for k in range(0, len(programs), size)
            for result in self._run(target, programs[k : k + size])
        ]

    def _worker(self, target: str | None) -> Worker:
        if target not in self._workers:
            backend = TARGETS[target] if target else REFERENCE
            self._workers[target] = Worker(
                backend, self.settings, self.pythons.get(target or ""), self.timeout
            )
        return self._workers[target]


def _outcome(operator: Operator, target: str, program: Program, reference: Reference, result: Any) -> Outcome:
    return (
        result.outcome
        if isinstance(result, Failure)
        else compare(operator, target, program, reference.outputs, result)
    )
