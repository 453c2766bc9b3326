"""Folders of arrays. They pass values between processes, and keep a large model out of memory."""

from __future__ import annotations

import mmap
import os
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from opspec.core.arrays import Array, widen
from opspec.core.machine import no_disk
from opspec.graph.saved.nodes import Key

# A file starts with its dtype and its shape. A .npy file takes ten times as long to open, and a deep model
# has a hundred thousand values.
_HEADER = 128
# A longer file is mapped, so that only the pages that are used take memory.
_LARGEST_READ = 2**14


@dataclass(frozen=True)
class Values:
    """What a model's values hold at each run point. A weight has no run point."""

    folder: Path
    # A value that is not in this folder is looked for here.
    behind: Values | None = None
    # These are always taken from behind.
    hidden: frozenset[Key] = frozenset()

    def put(self, key: Key, point: int | None, array: Array) -> None:
        # NumPy has no code for bfloat16.
        array = array if array.dtype.kind != "V" else widen(array)
        try:
            with open(self._file(key, point), "wb") as file:
                file.write(" ".join([array.dtype.str, *map(str, array.shape)]).ljust(_HEADER).encode())
                file.write(np.ascontiguousarray(array).reshape(-1).data)
        except OSError as error:
            raise no_disk(error.strerror or "a write fell short") from None

    def get(self, key: Key, point: int | None) -> Array:
        if self.behind and (key in self.hidden or not self.has(key, point)):
            return self.behind.get(key, point)
        with open(self._file(key, point), "rb", buffering=0) as file:
            start = file.read(_LARGEST_READ)
            data = start if len(start) < _LARGEST_READ else mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        dtype, *shape = start[:_HEADER].decode().split()
        return np.frombuffer(data, dtype, offset=_HEADER).reshape(list(map(int, shape)))

    def has(self, key: Key, point: int | None) -> bool:
        return os.path.exists(self._file(key, point))

    def has_nan(self, keys: Iterable[Key], point: int) -> bool:
        return any(np.isnan(self.get(key, point)).any() for key in keys)

    def size(self, key: Key, point: int) -> int:
        """Return a value's size in bytes, or 0 if it is not here."""
        return os.path.getsize(self._file(key, point)) if self.has(key, point) else 0

    def remove(self) -> None:
        shutil.rmtree(self.folder)

    def _file(self, key: Key, point: int | None) -> str:
        return f"{self.folder}/{key.position}_{key.number}_{point}"
