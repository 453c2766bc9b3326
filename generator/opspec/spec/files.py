"""Where specs are, and whether they have changed. Cheap to import: a suite checks its spec with it."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from importlib import resources
from pathlib import Path

from opspec.errors import OpspecError, Place, Problem, SpecError

SUFFIXES = (".yaml", ".yml")
BUNDLED = Path(str(resources.files("opspec.specs")))


def find(paths: Sequence[Path] = (), may_be_empty: bool = False) -> list[Path]:
    """The specs in these files and folders; by default in ./specs, or else the bundled catalogue."""
    found: dict[Path, Path] = {}
    for path in paths or [Path("specs") if Path("specs").is_dir() else BUNDLED]:
        if not path.exists():
            raise OpspecError(f"{path}: no such file or folder")
        files = (
            [file for file in sorted(path.rglob("*")) if _is_spec(file.relative_to(path))]
            if path.is_dir()
            else [path]
        )
        for file in files:
            found.setdefault(file.resolve(), file)
    if not found and not may_be_empty:
        raise OpspecError(f"no spec (*.yaml) is in {', '.join(map(str, paths)) or 'specs'}")
    return list(found.values())


def _is_spec(relative: Path) -> bool:
    # Editors and macOS leave hidden files beside real ones.
    hidden = any(part.startswith(".") for part in relative.parts)
    return relative.suffix.lower() in SUFFIXES and not hidden and "families" not in relative.parts[:-1]


def refuse_twins(named: Sequence[tuple[Place, str]]) -> None:
    """Two specs cannot share the name of a suite, even on a disk that ignores case."""
    first: dict[str, Place] = {}
    twins = [
        (place, first[name.lower()])
        for place, name in named
        if first.setdefault(name.lower(), place) != place
    ]
    if twins:
        raise SpecError(
            Problem(place, f"{other.file} has the same `op`; rename one") for place, other in twins
        )


def digest(files: Iterable[Path]) -> str:
    """Of the text, so that line endings and a BOM do not count."""
    texts = [file.read_text(encoding="utf-8-sig", errors="replace") for file in files]
    return hashlib.sha256("\0".join(texts).encode()).hexdigest()[:16]
