"""The part of the plugin that runs cases: one pytest test is one trial."""

import contextlib
import functools
import gc
import itertools
import shlex
import signal
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest

from opspec.core.errors import OpspecError, as_warning
from opspec.core.machine import MachineError
from opspec.core.processes import interrupted_by
from opspec.core.registry.choice import choose
from opspec.core.registry.variant import Variant
from opspec.core.terms import Status
from opspec.judge.spec_run import Result, RunChecks, SpecRun
from opspec.reports.results.recording import not_run, record_of
from opspec.spec.plan.lints import lost_faults
from opspec.spec.teller.table import Table, file_name
from opspec.suite import Suite
from opspec.suites.plugin.coverage import measurement
from opspec.suites.plugin.message import Message, SuiteSetup
from opspec.suites.plugin.packs import packs
from opspec.suites.plugin.trial import Trial, TrialPack
from opspec.workers.readiness import ready
from opspec.workers.runner import Runner

_read_table = functools.cache(Table.read)


def _table(suite: Suite, target: Variant) -> Table:
    return _read_table(suite.folder / file_name(target.name))


class Session:
    def __init__(self, config: pytest.Config) -> None:
        given = self._option = config.option
        self._targets = choose(given.opspec_targets)
        self._checks = RunChecks(
            given.opspec_baseline,
            given.opspec_update_baseline,
            given.opspec_strict_known,
            given.opspec_repair,
        )
        self._introduced: set[object] = set()
        self.runner = Runner.from_arguments(given)
        self.runner.measurement = measurement(config)
        # There is no cache under `-p no:cacheprovider`, or in a folder that is read-only.
        with contextlib.suppress(AttributeError, OSError):
            self.runner.built_networks = config.cache.mkdir("opspec-built")
        # The file of each op's spec.
        self.specs: dict[str, Path] = {}
        self._spec_run = functools.lru_cache(len(self._targets))(self._new_spec_run)
        config.add_cleanup(self.runner.__exit__)
        self._among_trials: contextlib.ExitStack | None = None
        config.add_cleanup(self._leave_trials)

    def trials(self, suite: Suite) -> list[Trial]:
        self.specs[suite.op] = suite.path
        if not (suite.staleness or self._option.collectonly):
            # The workers import Paddle while the other suites are collected.
            self.runner.start(self._targets)
        return [
            Trial(self._spec_run, self._explanation, suite, target, case)
            for target in self._targets
            for case in suite.cases
            if suite.staleness or case.precision in target.precisions
        ]

    def _explanation(self, result: Result) -> str:
        return result.explanation(self.specs, self.options(result.subject.target))

    def options(self, target: Variant) -> str:
        """Return the options with which `opspec run` judges a case as this run does."""
        gate = ["--baseline", shlex.quote(str(self._checks.baseline))] if self._checks.baseline else []
        return " ".join([self.runner.command_line(target), *gate, *["--repair"] * self._checks.repair])

    def _new_spec_run(self, suite: Suite, target: Variant) -> SpecRun:
        return SpecRun(self.runner, suite.spec, suite.cases, target, self._checks, _table(suite, target))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, config: pytest.Config, items: list[pytest.Item]
    ) -> Generator[None]:
        """Only the cases that other plugins select are built, but a stale suite always fails."""
        stale = {item: trial.suite for item in items if (trial := _trial(item)) and trial.suite.staleness}
        items[:] = [item for item in items if item not in stale]
        yield
        trials = {item.nodeid: trial for item in items if (trial := _trial(item))}
        dropped = self._outside_shard(trials)
        if not self._option.collectonly:
            dropped |= self._behind_obstacles({key: trials[key] for key in trials if key not in dropped})
        if dropped:
            config.hook.pytest_deselected(items=[item for item in items if item.nodeid in dropped])
        one_of_each = {suite: item for item, suite in reversed(stale.items())}
        items[:] = [*reversed(one_of_each.values()), *(item for item in items if item.nodeid not in dropped)]
        members: dict[str, TrialPack] = {}
        selected = [key for key in trials if key not in dropped]
        for key, name in packs(selected, self._option.opspec_pack_size).items():
            trials[key].pack = pack = members.setdefault(name, TrialPack())
            pack.trials.append(trials[key])
        # A worker of xdist does not know which pack it will get next.
        if not hasattr(config, "workerinput"):
            in_order = dict.fromkeys(trial.pack for key, trial in trials.items() if trial.pack)
            for pack, following in itertools.pairwise(in_order):
                pack.following = following

    def _outside_shard(self, trials: dict[str, Trial]) -> set[str]:
        index, count = self._option.opspec_shard or (1, 1)
        names = packs(trials, self._option.opspec_pack_size)
        ours = set(list(dict.fromkeys(names.values()))[index - 1 :: count])
        return {key for key, pack in names.items() if pack not in ours}

    def _behind_obstacles(self, trials: dict[str, Trial]) -> set[str]:
        """A target that cannot run, or a file that cannot be read, fails one test and not thousands."""
        of_target, of_table = functools.cache(self._unrunnable), functools.cache(_unreadable)
        reported: set[str] = set()
        dropped: set[str] = set()
        for key, trial in trials.items():
            if why := of_target(trial.target) or of_table(trial.suite, trial.target):
                trial.obstacle = why
                if why in reported:
                    dropped.add(key)
                reported.add(why)
        return dropped

    def _unrunnable(self, target: Variant) -> str | None:
        try:
            ready(self.runner, target)
        except MachineError:
            # If it lasts, the first trial meets it too, and ends the run.
            return None
        except OpspecError as error:
            return f"{target} cannot run: {error}"
        return None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(
        self, item: pytest.Item, nextitem: pytest.Item | None
    ) -> Generator[None, object, object]:
        """What suits trials is undone before any other test runs."""
        if _trial(item) and self._among_trials is None:
            self._among_trials = contextlib.ExitStack()
            # A cancelled job must end as it does after Ctrl-C, with its results written.
            self._among_trials.enter_context(interrupted_by(signal.SIGTERM, signal.SIGHUP))
            # Cases live until the run ends, and a tenth of its time would go to scanning them for garbage.
            if not gc.get_freeze_count():
                gc.freeze()
                self._among_trials.callback(gc.unfreeze)
        try:
            return (yield)
        finally:
            if not (nextitem and _trial(nextitem)):
                self._leave_trials()

    def _leave_trials(self) -> None:
        if self._among_trials:
            self._among_trials.close()
        self._among_trials = None

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        """The verdict is set here, because raising an expected failure takes longer than its case."""
        report = yield
        trial = _trial(item)
        if report.when != "call" or trial is None:
            return report
        report.opspec = self._message(trial, report.longreprtext if report.failed else "").packed()
        if trial.trouble:
            # This is no failure of the case. `Reports` ends the run.
            report.outcome = "skipped"
            report.longrepr = (str(item.path), item.location[1], f"Skipped: {trial.trouble}")
        if trial.result is None:
            return report
        status, rule = trial.result.verdict.status, trial.result.verdict.rule
        if report.passed and status is not Status.PASSED:
            reason = trial.result.verdict.problem or "recorded in the baseline"
            reason = f"{rule.kind}: {rule.reason} ({rule.source})" if rule else reason
            report.outcome = "passed" if status is Status.XPASSED else "skipped"
            if status is Status.SKIPPED:
                report.longrepr = (str(item.path), item.location[1], f"Skipped: {reason}")
            else:
                report.wasxfail = reason
        return report

    def _message(self, trial: Trial, error: str) -> Message:
        """What the cases of a target or a suite share comes with the first of them."""
        suite, target, result = trial.suite, trial.target, trial.result
        if result is None:
            why = suite.staleness or trial.obstacle or error
            record = not_run(suite.bare_operator, trial.case, target, why)
            return Message(record, trial.trouble, is_unrunnable=bool(trial.obstacle))
        record, expectations, about = record_of(result), result.expectations, result.expectations.about
        if result.outcome:
            record = replace(record, command=result.command(self.specs, self.options(target)))
        if self._is_first(target) and about.converters:
            without_spec = tuple(sorted(set(about.converters) - set(_table(suite, target).ops)))
            record = replace(
                record, converters_without_spec=without_spec, own_converters=tuple(about.overridden) or None
            )
        message = Message(record, was_run=True, entry=result.entry)
        if self._is_first((target, suite)):
            warnings = map(as_warning, lost_faults(suite.spec, suite.cases, target.name))
            message.notes = (*about.notes, *expectations.notes(), *warnings)
            ids = [case.id for case in suite.cases]
            message.setup = SuiteSetup(expectations.libraries, expectations.converters, ids)
        return message

    def _is_first(self, key: object) -> bool:
        is_first = key not in self._introduced
        self._introduced.add(key)
        return is_first


def _unreadable(suite: Suite, target: Variant) -> str | None:
    try:
        _ = _table(suite, target), suite.spec
    except OpspecError as error:
        return str(error)
    return None


def _trial(item: pytest.Item) -> Trial | None:
    """For a suite with no case of the target's precisions, pytest makes one skipped test with no trial."""
    trial = item.callspec.params.get("opspec_trial") if hasattr(item, "callspec") else None
    return trial if isinstance(trial, Trial) else None
