"""Paddle's converters in a source tree: their mutants, and the lines that a conversion runs."""

from __future__ import annotations

import contextlib
import hashlib
import random
import shutil
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any

from benchmarks.mutation.mutants import Mutant, mutants

_PACKAGE = "python/paddle/tensorrt"

# A file's name and a line of it.
Line = tuple[str, int]


@dataclass(frozen=True)
class Planted:
    file: Path
    mutant: Mutant

    @property
    def name(self) -> str:
        return f"{self.file.stem}.{self.mutant.name}"

    def is_reached_by(self, lines: set[Line]) -> bool:
        """What acts at import may change any conversion that uses the file."""
        wanted = self.mutant.lines
        return any(file == self.file.name and (wanted is None or line in wanted) for file, line in lines)


@dataclass(frozen=True)
class Tree:
    root: Path

    @property
    def files(self) -> list[Path]:
        return [
            self.root / _PACKAGE / "converter_utils.py",
            *sorted((self.root / _PACKAGE).glob("impls/*.py")),
        ]

    @property
    def digest(self) -> str:
        return hashlib.sha256(b"".join(file.read_bytes() for file in self.files)).hexdigest()[:16]

    def shuffled(self) -> list[Planted]:
        """Return every mutant, always in the same random order. So two ranges of it share no mutant."""
        found = [Planted(file, one) for file in self.files for one in mutants(file.read_text("utf-8"))]
        random.Random(0).shuffle(found)
        return found

    @contextlib.contextmanager
    def with_fault(self, planted: Planted) -> Iterator[Path]:
        """Yield the root of a copy that holds the mutant."""
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(self.root / _PACKAGE, Path(folder, _PACKAGE))
            for name in ("paddle", "test", "python/paddle/version"):
                Path(folder, name).symlink_to(self.root / name)
            Path(folder, planted.file.relative_to(self.root)).write_text(planted.mutant.source, "utf-8")
            yield Path(folder)

    @contextlib.contextmanager
    def traced(self) -> Iterator[set[Line]]:
        names = {str(file): file.name for file in self.files}
        lines: set[Line] = set()

        def trace(frame: FrameType, *_: object) -> Any:
            if name := names.get(frame.f_code.co_filename):
                lines.add((name, frame.f_lineno))
            return name and trace

        sys.settrace(trace)
        try:
            yield lines
        finally:
            sys.settrace(None)
