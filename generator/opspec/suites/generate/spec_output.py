"""What one spec adds to the output folder."""

from __future__ import annotations

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opspec import suite
from opspec.core.errors import Place, Problem
from opspec.core.templates import python, render
from opspec.core.writer import BANNER
from opspec.spec import files
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.spec.target_names import near_misses
from opspec.spec.teller.entries import Entries, entries
from opspec.spec.teller.table import Entry

_STRING = re.compile(r'"(?:\\.|[^"\\])*"')
_BANNER = re.compile(rf'# {BANNER} from (".*")\.$')


@dataclass(frozen=True)
class SpecOutput:
    # Where the spec names its op.
    place: Place
    name: str
    text: str
    cases: int
    entries: Entries
    warnings: list[Problem]

    def as_json(self) -> dict[str, Any]:
        tables = {
            target: {op: entry.as_json() for op, entry in ops.items()} for target, ops in self.entries.items()
        }
        warnings = [[vars(warning.place), warning.message] for warning in self.warnings]
        return vars(self) | {"place": vars(self.place), "entries": tables, "warnings": warnings}

    @staticmethod
    def from_json(fields: dict[str, Any]) -> SpecOutput:
        tables = {
            target: {op: Entry.from_json(entry) for op, entry in ops.items()}
            for target, ops in fields["entries"].items()
        }
        warnings = [Problem(Place(**place), message) for place, message in fields["warnings"]]
        return SpecOutput(
            Place(**fields["place"]), fields["name"], fields["text"], fields["cases"], tables, warnings
        )


def product(out: Path, path: Path) -> SpecOutput:
    spec = load(path)
    cases = plan(spec)
    # A bundled family comes with opspec: a later release must not make a stored suite stale.
    local_files = [
        file for file in spec.files if file.resolve().is_relative_to(path.parent.resolve()) or file == path
    ]
    sources = [Path(os.path.relpath(file.resolve(), out.resolve())).as_posix() for file in local_files]
    lines = list(map(python, cases))
    code = _STRING.sub("", " ".join([*lines, python(spec.operator)]))
    text = render(
        "suite.py.j2",
        # An unused import would fail the linter.
        names=sorted({"Suite", *re.findall(r"\w+", code)} & set(suite.__all__)),
        sources=sources,
        digest=files.digest(local_files),
        known_digest=files.known_digest(path.parent),
        operator=spec.operator,
        cases=lines,
    )
    return SpecOutput(
        spec.places["op"], f"test_{spec.op}.py", text, len(cases), entries(spec), near_misses(spec)
    )


def spec_of(file: Path) -> Path | None:
    """Return the spec that a file's banner names, or None if opspec did not write the file."""
    with file.open(encoding="utf-8-sig", errors="replace") as lines:
        banner = _BANNER.match(lines.readline())
        # Under another name, it is a copy that somebody made.
        if banner and f"\ndef {file.stem}(" not in lines.read():
            return None
    try:
        return banner and Path(os.path.relpath(file.parent.resolve() / json.loads(banner[1])))
    except ValueError:
        return None
