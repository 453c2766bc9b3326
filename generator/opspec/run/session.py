"""The part of the plugin that runs cases: one pytest test is one trial."""

from __future__ import annotations

import contextlib
import functools
import signal
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Any

import pytest

from opspec.case import Case
from opspec.errors import OpspecError
from opspec.roster import TARGETS
from opspec.run.options import DEFAULT_TARGET
from opspec.run.packs import packs
from opspec.run.record import record
from opspec.run.runner import Runner
from opspec.run.trial import Result, results
from opspec.suite import Suite
from opspec.teller.table import Table, file_name

_read_table = functools.cache(Table.read)


def _table(suite: Suite, target: str) -> Table:
    return _read_table(suite.folder / file_name(target))


@dataclass(eq=False, repr=False)
class Trial:
    runner: Runner
    suite: Suite
    target: str
    case: Case
    # The selected trials that are run with this one.
    pack: list[Trial] = field(default_factory=list)
    # Why nothing of its suite or its target can be tried.
    obstacle: str | None = None
    result: Result | None = None

    @property
    def name(self) -> str:
        return f"{self.target}-{self.case.id}"

    @property
    def table(self) -> Table:
        return _table(self.suite, self.target)

    def check(self) -> None:
        """Fail the test if the verdict is a failure. The session reports the other verdicts."""
        if self.result is None and self.obstacle is None:
            self._run_pack()
        if self.result is None:
            pytest.fail(str(self.obstacle), pytrace=False)
        if self.result.verdict.status == "failed":
            pytest.fail(self.result.explanation(self.suite.spec, self.runner), pytrace=False)

    def _run_pack(self) -> None:
        pack = self.pack or [self]
        try:
            found = list(
                results(self.runner, self.suite.operator, self.table, [trial.case for trial in pack])
            )
        except OpspecError as error:
            self.obstacle = str(error)
            return
        for trial, result in zip(pack, found, strict=True):
            trial.result = result


class Session:
    def __init__(self, config: pytest.Config) -> None:
        self._option = config.option
        self._targets = list(dict.fromkeys(config.option.opspec_targets or [DEFAULT_TARGET]))
        self._runner = Runner.from_options(config.option)
        self._introduced: set[str] = set()
        config.add_cleanup(self._runner.__exit__)
        # So that a cancelled job cleans up as after Ctrl-C. Only the main thread may ask.
        with contextlib.suppress(ValueError):
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            config.add_cleanup(lambda: _restore(before))

    def trials(self, suite: Suite) -> list[Trial]:
        if staleness := suite.staleness():
            return [Trial(self._runner, suite, self._targets[0], suite.cases[0], obstacle=staleness)]
        if not self._option.collectonly:
            # The workers import Paddle while the other suites are collected.
            self._runner.start(self._targets)
        return [
            Trial(self._runner, suite, target, case)
            for target in self._targets
            for case in suite.cases
            if case.precision in TARGETS[target].precisions
        ]

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None]:
        """After every other plugin has made its selection: only the selected cases are built."""
        yield
        trials = {item.nodeid: trial for item in items if (trial := _trial(item))}
        dropped = self._outside_shard(trials)
        if not self._option.collectonly:
            dropped |= self._behind_obstacles({key: own for key, own in trials.items() if key not in dropped})
        if dropped:
            config.hook.pytest_deselected(items=[item for item in items if item.nodeid in dropped])
            items[:] = [item for item in items if item.nodeid not in dropped]
        members: dict[str, list[Trial]] = {}
        for key, pack in packs(
            (key for key in trials if key not in dropped), self._option.opspec_pack_size
        ).items():
            trials[key].pack = members.setdefault(pack, [])
            trials[key].pack.append(trials[key])

    def _outside_shard(self, trials: dict[str, Trial]) -> set[str]:
        index, count = self._option.opspec_shard or (1, 1)
        names = packs(trials, self._option.opspec_pack_size)
        ours = set(list(dict.fromkeys(names.values()))[index - 1 :: count])
        return {key for key, pack in names.items() if pack not in ours}

    def _behind_obstacles(self, trials: dict[str, Trial]) -> set[str]:
        """A target that cannot run, or a table that cannot be read, fails one test and not thousands."""
        of_target, of_table = functools.cache(self._unrunnable), functools.cache(_unreadable)
        told: set[str] = set()
        dropped: set[str] = set()
        for key, trial in trials.items():
            if not trial.obstacle and (why := of_target(trial.target) or of_table(trial.suite, trial.target)):
                trial.obstacle = why
                if why in told:
                    dropped.add(key)
                told.add(why)
        return dropped

    def _unrunnable(self, target: str) -> str | None:
        try:
            self._runner.about(target)
        except OpspecError as error:
            return f"{target} cannot run: {error}"
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        """Set here, since an exception for each expected failure would cost more than its case."""
        report = yield
        trial = _trial(item)
        if report.when != "call" or trial is None or trial.result is None:
            return report
        result, rule = trial.result, trial.result.verdict.rule
        report.opspec = record(result)
        if result.target not in self._introduced and result.about.converters:
            self._introduced.add(result.target)
            report.opspec["converters_without_spec"] = sorted(
                set(result.about.converters) - set(trial.table.ops)
            )
            if result.about.overridden:
                report.opspec["own_converters"] = list(result.about.overridden)
        if report.passed and rule:
            reason = f"{rule.kind}: {rule.reason} ({rule.source})"
            report.outcome = "passed" if result.verdict.status == "xpassed" else "skipped"
            if result.verdict.status == "skipped":
                report.longrepr = (str(item.path), item.location[1], f"Skipped: {reason}")
            else:
                report.wasxfail = reason
        return report


def _unreadable(suite: Suite, target: str) -> str | None:
    try:
        _table(suite, target)
    except OpspecError as error:
        return str(error)
    return None


def _trial(item: pytest.Item) -> Trial | None:
    trial: Trial | None = item.callspec.params.get("opspec_trial") if hasattr(item, "callspec") else None
    return trial


def _restore(handler: Any) -> None:
    signal.signal(signal.SIGTERM, handler)
