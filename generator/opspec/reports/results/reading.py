"""Reading results files."""

import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from opspec.core.errors import OpspecError, not_utf8
from opspec.core.formats import Format
from opspec.core.rule import Rule
from opspec.reports.results import record, verified
from opspec.reports.results.record import Record
from opspec.reports.results.verified import Verified

_NAME, _ADVICE = "a line from pytest --results or opspec verify --json", "name another file"
_CASE = Format(_NAME, record.VERSION, Record, _ADVICE, strict=Rule)
_MODEL = Format(_NAME, verified.VERSION, Verified, _ADVICE)


@dataclass(frozen=True)
class Results:
    lines: list[Record]
    models: list[Verified]


def read(paths: Sequence[Path]) -> Results:
    """If one case or one model was run twice on one setup, the later result is kept."""
    lines: dict[object, Record] = {}
    models: dict[object, Verified] = {}
    for path in paths:
        try:
            for result in _results(path):
                if isinstance(result, Record):
                    lines[result.setup, result.id] = result
                else:
                    models[result.model, result.target, result.precision] = result
        except UnicodeDecodeError as error:
            raise not_utf8(path) from error
    if not (lines or models):
        raise OpspecError(f"{', '.join(map(str, paths))}: no results; write them with pytest --results FILE")
    return Results(list(lines.values()), list(models.values()))


def _results(path: Path) -> Iterator[Record | Verified]:
    with path.open(encoding="utf-8-sig") as file:
        for number, text in enumerate(file, 1):
            # One object may have been indented, for people to read.
            text += file.read() if text.strip() == "{" else ""
            place = f"{path}:{number}"
            if not text.strip():
                continue
            try:
                given = json.loads(text)
            except (ValueError, RecursionError) as error:
                if number == 1 or text.endswith("\n"):
                    raise _CASE.refusal(place, error) from None
                # A run that was killed may have been writing it.
                print(f"{place}: warning: the last line is cut short, so it is left out", file=sys.stderr)
                return
            yield (_MODEL if isinstance(given, dict) and "blamed" in given else _CASE).typed(given, place)
