"""`--update-baseline` writes the outcomes of the selected cases, and keeps the other entries."""

import collections
from dataclasses import replace
from pathlib import Path

from opspec.core import writer
from opspec.core.formats import baseline
from opspec.core.formats.baseline import Baseline, Signature
from opspec.spec.files import KNOWN, yaml_files
from opspec.suites.plugin.message import Message


class Update:
    def __init__(self, path: Path) -> None:
        self._path = path
        # For each target, these hold its libraries and converters, each case's entry or None, and every id of
        # each op.
        self._setups: dict[str, Baseline] = {}
        self._entries: dict[str, dict[str, Signature | None]] = collections.defaultdict(dict)
        self._planned: dict[str, dict[str, set[str]]] = collections.defaultdict(dict)

    def add(self, message: Message) -> None:
        record, setup = message.record, message.setup
        if setup:
            self._setups[record.target] = Baseline(setup.libraries, tuple(setup.converters), {})
            self._planned[record.target][record.op] = set(setup.cases)
        if message.was_run:
            self._entries[record.target][record.id] = message.entry

    def write(self) -> str | None:
        """Return what changed, in words. The file is read again, since another shard may have updated it."""
        if not self._setups:
            return None
        path = self._path.resolve()
        with writer.locked(path.parent):
            before = baseline.read(path)
            after = {target: self._updated(target, before.get(target)) for target in self._setups}
            is_record = any(file.stem == path.stem for file in yaml_files(path.parent))
            writer.write(path, baseline.text({**before, **after}, is_record and path.parent.name == KNOWN))
        old, new = (
            {
                (target, key): entry
                for target in after.keys() & side
                for key, entry in side[target].cases.items()
            }
            for side in (before, after)
        )
        changed = sum(old[key] != new[key] for key in old.keys() & new.keys())
        return (
            f"{self._path}: {len(new.keys() - old)} added, {changed} changed, {len(old.keys() - new)} removed"
        )

    def _updated(self, target: str, old: Baseline | None) -> Baseline:
        def is_planned(case: str) -> bool:
            return case in self._planned[target].get(case.partition("-")[0], [case])

        cases = (old.cases if old else {}) | self._entries[target]
        return replace(
            self._setups[target],
            cases={k: signature for k, signature in cases.items() if signature and is_planned(k)},
        )
