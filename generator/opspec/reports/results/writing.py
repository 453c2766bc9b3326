"""The file of `--results`. What it holds is kept until there is a first line to put in its place."""

import contextlib
import fcntl
import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from opspec.core.errors import OpspecError

_KEYS = {"version", "id", "target", "verdict"}
_LONGEST_LINE = 1 << 20


class ResultsFile:
    def __init__(self, path: Path) -> None:
        """Raise OpspecError if it cannot be written, holds something else or is in use."""
        self._path, self._is_new, self._size = path, not path.exists(), 0
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Each line is one unbuffered write, so that an interrupted run leaves whole lines.
            self._file = path.open("ab", buffering=0)
        except OSError as error:
            raise self._unwritable(error) from error
        # A pipe or a terminal holds nothing to lose.
        self._is_plain = path.is_file()
        try:
            if self._is_plain:
                self._claim()
        except OpspecError:
            self._file.close()
            raise

    def write(self, line: Mapping[str, Any]) -> None:
        """Raise OpspecError if the disk is full."""
        left = data = json.dumps(line, allow_nan=False).encode() + b"\n"
        try:
            if not self._size:
                self._cut()
            while left:
                left = left[self._file.write(left) :]
        except OSError as error:
            with contextlib.suppress(OSError):
                self._cut()
            raise self._unwritable(error) from error
        self._size += len(data)

    def close(self) -> None:
        if self._is_new and not self._size:
            self._path.unlink(missing_ok=True)
        self._file.close()

    def _claim(self) -> None:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            with self._path.open(encoding="utf-8-sig", errors="replace") as file:
                first = file.readline(_LONGEST_LINE)
        except BlockingIOError:
            raise OpspecError(
                f"another run is writing {self._path}; give each run a file of its own"
            ) from None
        except OSError as error:
            raise self._unwritable(error) from error
        if first and not _is_result(first):
            raise OpspecError(f"--results {self._path} would replace a file that holds no results")

    def _cut(self) -> None:
        """Cut the file down to the whole lines of this run."""
        if self._is_plain:
            os.ftruncate(self._file.fileno(), self._size)

    def _unwritable(self, error: OSError) -> OpspecError:
        return OpspecError(f"cannot write {self._path}: {error.strerror}")


def _is_result(line: str) -> bool:
    try:
        return bool(json.loads(line).keys() >= _KEYS)
    except (ValueError, AttributeError, RecursionError):
        return False
