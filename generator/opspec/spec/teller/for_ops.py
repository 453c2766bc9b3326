"""A table for a few ops, made from only their specs, because the whole catalogue takes seconds."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from pathlib import Path

from opspec.core.registry.variant import Variant
from opspec.spec import files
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
