"""Folders of arrays. They pass values between processes, and keep a large model out of memory."""

from __future__ import annotations

import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opspec.core.arrays import Array, widen
from opspec.core.machine import check_written, no_disk
from opspec.graph.saved.nodes import Key


@dataclass(frozen=True)
class Values:
    """What a model's values hold at each run point. A weight has no run point."""

    folder: Path
    # A value that is not in this folder is looked for here.
    behind: Values | None = None
    # These are always taken from behind.
    hidden: frozenset[Key] = frozenset()

    def put(self, key: Key, point: int | None, array: Array) -> None:
        try:
            # NumPy's files cannot name bfloat16.
            np.save(self._file(key, point), array if array.dtype.kind != "V" else widen(array))
        except OSError as error:
            raise no_disk(error.strerror or "a write fell short") from None
        check_written(self._file(key, point))

    def get(self, key: Key, point: int | None) -> Array:
        if self.behind and (key in self.hidden or not self.has(key, point)):
            return self.behind.get(key, point)
        return np.asarray(np.load(self._file(key, point), mmap_mode="r"))

    def has(self, key: Key, point: int | None) -> bool:
        return self._file(key, point).exists()

    def has_nan(self, keys: Iterable[Key], point: int) -> bool:
        return any(np.isnan(self.get(key, point)).any() for key in keys)

    def size(self, key: Key, point: int) -> int:
        """Return a value's size in bytes, or 0 if it is not here."""
        return self._file(key, point).stat().st_size if self.has(key, point) else 0

    def remove(self) -> None:
        shutil.rmtree(self.folder)

    def _file(self, key: Key, point: int | None) -> Path:
        return self.folder / f"{key.position}_{key.number}_{point}.npy"
