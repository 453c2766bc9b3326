"""A trial is one case on one target, which is one test of pytest. Trials are run in packs."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import pytest

from opspec.core.case import Case
from opspec.core.errors import OpspecError
from opspec.core.machine import MachineError
from opspec.core.registry.variant import Variant
from opspec.core.terms import Status
from opspec.judge.spec_run import Result, SpecRun
from opspec.suite import Suite


@dataclass(eq=False, repr=False)
class Trial:
    # These give the run of a suite on a target, and the text of a failure.
    spec_run: Callable[[Suite, Variant], SpecRun]
    explain: Callable[[Result], str]
    suite: Suite
    target: Variant
    case: Case
    # Why nothing of its suite or its target can be tried.
    obstacle: str | None = None
    # What is wrong with the machine, if that kept it from a verdict.
    trouble: str | None = None
    # The selected trials that are run with this one.
    pack: TrialPack | None = None
    result: Result | None = None

    @property
    def name(self) -> str:
        return f"{self.target}-{self.case.id}"

    def check(self) -> None:
        """Fail the test if the verdict is a failure. The session reports the other verdicts."""
        if not (self.result or self.suite.staleness or self.obstacle):
            self._run_pack()
        if self.result is None:
            pytest.fail(str(self.suite.staleness or self.obstacle), pytrace=False)
        if self.result.verdict.status is Status.FAILED:
            pytest.fail(self.explain(self.result), pytrace=False)

    def _run_pack(self) -> None:
        try:
            (self.pack or TrialPack([self])).finish()
        except MachineError as error:
            self.trouble = str(error)
        except OpspecError as error:
            self.obstacle = str(error)


@dataclass(eq=False, repr=False)
class TrialPack:
    trials: list[Trial] = field(default_factory=list)
    # The workers run that pack while pytest reports this one.
    following: TrialPack | None = None
    _started: Iterator[Result] | None = None

    def finish(self) -> None:
        results, self._started = self._started or self._start(), None
        for trial, result in zip(self.trials, list(results), strict=True):
            trial.result = result
        if (following := self.following) and not (following.trials[0].obstacle or following.trials[0].result):
            # An error comes again when it is that pack's turn.
            with contextlib.suppress(OpspecError):
                following._started = following._start()

    def _start(self) -> Iterator[Result]:
        first = self.trials[0]
        return first.spec_run(first.suite, first.target).results([trial.case for trial in self.trials])
