"""What the process that runs a case tells the one that reports it. Under xdist, those are not the same."""

from __future__ import annotations

import json
from dataclasses import dataclass

import msgspec

from opspec.core.formats.baseline import Signature
from opspec.reports.results.record import Record


@dataclass(frozen=True)
class SuiteSetup:
    """--update-baseline needs this of each suite on each target."""

    libraries: dict[str, str]
    converters: list[str]
    cases: list[str]


@dataclass
class Message:
    record: Record
    # What is wrong with the machine, if that ends the run.
    trouble: str | None = None
    # Whether nothing of its suite or its target can be tried.
    is_unrunnable: bool = False
    # The case's entry in an updated baseline, if it was run and needs one.
    was_run: bool = False
    entry: Signature | None = None
    # These come with the first case of a suite.
    notes: tuple[str, ...] = ()
    setup: SuiteSetup | None = None

    def packed(self) -> str:
        """xdist sends only built-in types."""
        return json.dumps(msgspec.to_builtins(self))

    @staticmethod
    def unpacked(packed: str) -> Message:
        return msgspec.convert(json.loads(packed), Message)
