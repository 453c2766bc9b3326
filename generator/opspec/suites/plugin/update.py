"""`--update-baseline` writes the outcomes of the selected cases, and keeps the other entries."""

from __future__ import annotations

import collections
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from opspec.core import writer
from opspec.judge import baseline
from opspec.judge.baseline import Baseline


class Update:
    def __init__(self, path: Path) -> None:
        self._path = path
        # For each target, these hold its libraries and converters, each case's entry or None, and every id of
        # each op.
        self._setups: dict[str, Baseline] = {}
        self._entries: dict[str, dict[str, Any]] = collections.defaultdict(dict)
        self._planned: dict[str, dict[str, set[str]]] = collections.defaultdict(dict)

    def add(self, record: Mapping[str, Any], entry: Mapping[str, Any] | None) -> None:
        self._entries[record["target"]][record["id"]] = entry and baseline.from_json(entry)

    def add_suite(self, record: Mapping[str, Any], suite: Mapping[str, Any]) -> None:
        self._setups[record["target"]] = Baseline(suite["libraries"], tuple(suite["converters"]))
        self._planned[record["target"]][record["op"]] = set(suite["cases"])

    def write(self) -> str | None:
        """Return what changed, in words. The file is read again, since another shard may have updated it."""
        if not self._setups:
            return None
        path = self._path.resolve()
        with writer.locked(path.parent):
            before = baseline.read(path)
            after = {target: self._updated(target, before.get(target, Baseline())) for target in self._setups}
            writer.write(path, baseline.text({**before, **after}))
        old, new = (
            {
                (target, key): signature
                for target in after
                for key, signature in side.get(target, Baseline()).cases.items()
            }
            for side in (before, after)
        )
        changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
        return (
            f"{self._path}: {len(new.keys() - old)} added, {changed} changed, {len(old.keys() - new)} removed"
        )

    def _updated(self, target: str, old: Baseline) -> Baseline:
        def is_planned(case: str) -> bool:
            return case in self._planned[target].get(case.partition("-")[0], [case])

        cases = old.cases | self._entries[target]
        return replace(
            self._setups[target],
            cases={k: signature for k, signature in cases.items() if signature and is_planned(k)},
        )
