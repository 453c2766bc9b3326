"""`opspec tell`."""

from __future__ import annotations

import argparse
import json
from pathlib import Path

from opspec.batch import each_spec
from opspec.errors import OpspecError
from opspec.model import account
from opspec.model.loading import load_model
from opspec.model.survey import survey
from opspec.roster import TARGETS
from opspec.spec.files import find
from opspec.spec.load import load
from opspec.teller import entries
from opspec.teller.table import Table, file_name
from opspec.wording import counted

_JSON_VERSION = 1


def main(given: argparse.Namespace) -> int:
    if given.precision not in (precisions := TARGETS[given.target].precisions):
        raise OpspecError(f"{given.target} has no {given.precision}; choose from {', '.join(precisions)}")
    table, origin = _table(given.target, given.tables)
    model = load_model(given.model, table.ops)
    found = survey(model, table, given.mode or model.mode, given.precision)
    if given.json:
        print(json.dumps({"version": _JSON_VERSION, "model": str(given.model), **account.as_json(found)}))
    else:
        print(f"{given.model} on {found.target} ({found.mode}, {found.precision}), by {origin}")
        print(*account.lines(found), sep="\n")
    return 0


def _table(target: str, folder: Path | None) -> tuple[Table, str]:
    """With words for where it came from."""
    path = (folder or Path("generated_tests")) / file_name(target)
    if folder or path.exists():
        return Table.read(path), str(path)
    paths = find()
    return entries.table(target, each_spec(_entries, paths, "loading")), counted(len(paths), "spec")


def _entries(path: Path) -> entries.Entries:
    return entries.entries(load(path))
