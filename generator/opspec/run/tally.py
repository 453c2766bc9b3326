"""The part of the plugin that hears of results: the results file, and the summary."""

from __future__ import annotations

import collections
import json
from pathlib import Path
from typing import Any

import pytest

from opspec.run.suggestions import suggestions
from opspec.run.verdict import STATUSES

_START = b'{"version": '


class Tally:
    def __init__(self, config: pytest.Config) -> None:
        self._records: list[dict[str, Any]] = []
        self._file = None
        if path := config.option.opspec_results:
            try:
                if path.is_file() and not _holds_results(path):
                    raise pytest.UsageError(f"--results {path} would replace a file that holds no results")
                path.parent.mkdir(parents=True, exist_ok=True)
                # Unbuffered, and a line to a write: an interrupted run leaves whole lines.
                self._file = path.open("wb", buffering=0)
            except OSError as error:
                raise pytest.UsageError(f"cannot write {path}: {error.strerror}") from error
            config.add_cleanup(self._file.close)

    def add(self, record: dict[str, Any]) -> None:
        self._records.append(record)
        if self._file:
            self._file.write(json.dumps(record, allow_nan=False).encode() + b"\n")

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        for target in dict.fromkeys(record["target"] for record in self._records):
            records = [record for record in self._records if record["target"] == target]
            terminalreporter.section(f"opspec: {target}")
            for line in [*_counts(records), "", *_provenance(records), *_own_converters(records)]:
                terminalreporter.line(line)
            if advice := list(suggestions(records)):
                terminalreporter.section(f"opspec: failures on {target}, by cause", sep="-")
                terminalreporter.line("\n".join(advice))


def _holds_results(path: Path) -> bool:
    with path.open("rb") as file:
        return _START.startswith(file.read(len(_START)))


def _counts(records: list[dict[str, Any]]) -> list[str]:
    counts = collections.Counter((record["op"], record["verdict"]) for record in records)
    ops = sorted({op for op, _ in counts})
    rows: list[list[Any]] = [
        ["op", *STATUSES],
        *([op, *(counts[op, status] for status in STATUSES)] for op in ops),
    ]
    rows.append(["(all)", *(sum(counts[op, status] for op in ops) for status in STATUSES)])
    width = max(len(row[0]) for row in rows)
    return [f"{name:<{width}}" + "".join(f"{cell:>9}" for cell in cells) for name, *cells in rows]


def _provenance(records: list[dict[str, Any]]) -> list[str]:
    lines = []
    for device, versions in {record["device"]: record["versions"] for record in records}.items():
        lines.append(
            f"Numbers from: {device}; {', '.join(f'{name} {own}' for name, own in versions.items())}"
        )
        if device == "CPU evaluator":
            lines.append("No GPU: TensorRT built each engine, and NumPy evaluated the same network.")
    return lines


def _own_converters(records: list[dict[str, Any]]) -> list[str]:
    """A pass on a bundled converter must not be taken for a pass on the user's."""
    own = {op for record in records for op in record.get("own_converters", ())}
    count = sum(record["pir"] in own for record in records)
    lines = [f"{count} cases are of your converters' ops, and {len(records) - count} of others."] * bool(own)
    if untested := own - {record["pir"] for record in records}:
        lines.append(f"No case was of these converters of yours: {', '.join(sorted(untested))}")
    return lines
