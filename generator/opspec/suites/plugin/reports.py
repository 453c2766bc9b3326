"""The part of the plugin that receives results. Under xdist, it is in the controlling process."""

import collections
from typing import Any

import pytest

from opspec.core.errors import OpspecError
from opspec.core.formats import baseline
from opspec.reports.results.record import Record
from opspec.reports.results.summary import summary
from opspec.reports.results.writing import ResultsFile
from opspec.suites.plugin.message import Message
from opspec.suites.plugin.update import Update


class Reports:
    def __init__(self, config: pytest.Config) -> None:
        given = config.option
        self._records: dict[str, list[Record]] = collections.defaultdict(list)
        self._notes: dict[str, dict[str, None]] = collections.defaultdict(dict)
        self._unwritten: list[Record] = []
        self._has_run = False
        self._closing: str | None = None
        try:
            _check(given)
            self._file = given.opspec_results and ResultsFile(given.opspec_results)
        except OpspecError as error:
            raise pytest.UsageError(str(error)) from error
        if self._file:
            config.add_cleanup(self._file.close)
        self._update = Update(given.opspec_baseline) if given.opspec_update_baseline else None

    def add(self, packed: str) -> None:
        message = Message.unpacked(packed)
        if message.trouble:
            pytest.exit(message.trouble, pytest.ExitCode.INTERRUPTED)
        record = message.record
        self._records[record.target].append(record)
        self._notes[record.target] |= dict.fromkeys(message.notes)
        if self._update:
            self._update.add(message)
        # If no target can run, the command was mistyped, and the last results stay.
        self._has_run |= not message.is_unrunnable
        self._unwritten.append(record)
        try:
            while self._file and self._has_run and self._unwritten:
                self._file.write(self._unwritten.pop(0).as_json())
        except OpspecError as error:
            self._file = None
            pytest.exit(str(error), pytest.ExitCode.INTERRUPTED)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        try:
            self._closing = self._update.write() if self._update else None
        except OpspecError as error:
            self._closing, session.exitstatus = str(error), pytest.ExitCode.INTERRUPTED

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for target, records in self._records.items():
            terminalreporter.section(f"opspec: {target}")
            lines = summary(records, with_table=terminalreporter.verbosity > 0)
            terminalreporter.line("\n".join([*lines, *self._notes[target]]))
        if self._closing:
            terminalreporter.line(self._closing)


def _check(given: Any) -> None:
    path = given.opspec_baseline
    if given.opspec_update_baseline and not path:
        raise OpspecError("--update-baseline needs --baseline FILE")
    if path and given.opspec_results and path.resolve() == given.opspec_results.resolve():
        raise OpspecError("--results and --baseline name the same file")
    if path:
        baseline.check(path, may_be_missing=given.opspec_update_baseline)
