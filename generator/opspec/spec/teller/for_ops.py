"""A table for a few ops, made from only their specs, because the whole catalogue takes seconds."""

from __future__ import annotations

import json
from collections.abc import Collection, Sequence
from pathlib import Path

from opspec.core.registry.releases import most_alike
from opspec.core.registry.variant import Variant
from opspec.spec import files, known
from opspec.spec.load import load
from opspec.spec.teller import entries
from opspec.spec.teller.table import Entry, Table


def table_for(ops: Collection[str], variant: Variant, release: str | None, folders: Sequence[Path]) -> Table:
    """A spec in an earlier folder takes the place of those for the same op in later ones."""
    found: dict[str, Entry] = {}
    for folder in folders:
        missing = [op for op in ops if op not in found]
        paths = sorted({path for op in missing for path in files.mentioning(op, folder)})
        table = entries.table(
            variant.label, (entries.entries(load(path), [variant], release) for path in paths)
        )
        found |= {op: table.ops[op] for op in missing if op in table.ops}
    return Table(variant.label, found)


def release_like(target: str, version: str | None, converters: Collection[str]) -> str | None:
    """Return the release whose known faults hold for a converter with this version and these ops."""
    return most_alike(released_converters(target), version, converters)


def released_converters(target: str) -> dict[str, list[str]]:
    releases = [file for file in map(known.read, known.installed_files()) if file.target == target]
    return {file.release: _converters_of(file) for file in releases}


def _converters_of(file: known.KnownFile) -> list[str]:
    record = file.path.with_suffix(".json")
    recorded = json.loads(record.read_bytes())["targets"] if record.exists() else {}
    return list(recorded.get(file.target, {}).get("converters", ()))
