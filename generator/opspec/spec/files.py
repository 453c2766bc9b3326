"""Where specs are, and whether they have changed. Cheap to import: a suite checks its spec with it."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from importlib import resources
from pathlib import Path

from opspec.errors import OpspecError

SUFFIXES = (".yaml", ".yml")
BUNDLED = Path(str(resources.files("opspec.specs")))


def find(paths: Sequence[Path] = ()) -> list[Path]:
    """The specs in these files and folders; by default in ./specs, or else the bundled catalogue."""
    found: dict[Path, Path] = {}
    for path in paths or [Path("specs") if Path("specs").is_dir() else BUNDLED]:
        if not path.exists():
            raise OpspecError(f"{path}: no such file or folder")
        files = [file for file in sorted(path.rglob("*")) if _is_spec(file.relative_to(path))] if path.is_dir() else [path]
        for file in files:
            found.setdefault(file.resolve(), file)
    return list(found.values())


def _is_spec(relative: Path) -> bool:
    # Editors and macOS leave hidden files beside real ones.
    hidden = any(part.startswith(".") for part in relative.parts)
    return relative.suffix.lower() in SUFFIXES and not hidden and "families" not in relative.parts[:-1]


def digest(files: Iterable[Path]) -> str:
    """Of the text, so that line endings and a BOM do not count."""
    texts = [file.read_text(encoding="utf-8-sig", errors="replace") for file in files]
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
