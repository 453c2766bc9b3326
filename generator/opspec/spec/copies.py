"""Telling which bundled spec or family a user's file is a copy of, even after an edit.

A name does not say so: a copy may be renamed, and a spec that was written anew may have a bundled one's name.
"""

import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from opspec.spec import families, files
from opspec.spec.source import Map

# A copy holds at least this share of the original's entries, unchanged.
_COPY = 0.5


@dataclass(frozen=True)
class Origin:
    """What a spec takes from the catalogue. Known faults find it by these names."""

    # The bundled spec that it is, or is a copy of.
    spec: Path | None
    # The bundled families that it extends as they are.
    families: Sequence[str]
    # Those of which it extends an edited copy, and those of the bundled spec.
    copied_families: Sequence[str]


def origin(path: Path, tree: Map, family_files: Sequence[Path]) -> Origin:
    shares = [(file.stem, _family_share(file)) for file in family_files]
    original = path if is_bundled(path) else _original(tree)
    inherited = [file.stem for file in _read(original)[1][1:]] if original and original != path else []
    return Origin(
        original,
        [name for name, share in shares if share == 1],
        [*(name for name, share in shares if _COPY <= share < 1), *inherited],
    )


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to(files.BUNDLED.resolve())


def _original(tree: Map) -> Path | None:
    """A copy tests one of the original's PIR ops."""
    ops = _pir_ops(tree)
    candidates = {path: _read(path)[0] for op in ops for path in _mentioning(op)}
    ranks = {
        path: (other["op"] == tree.get("op"), share)
        for path, other in sorted(candidates.items())
        if ops & _pir_ops(other) and (share := _share(tree, other)) >= _COPY
    }
    return max(ranks, key=ranks.__getitem__, default=None)


def _family_share(file: Path) -> float:
    if is_bundled(file):
        return 1
    twin = files.bundled_family(file.stem)
    return _share(families.read(file, [])[0], _read(twin)[0]) if twin else 0


def _share(copy: Map, original: Map) -> float:
    wanted = set(_entries(original))
    return len(wanted.intersection(_entries(copy))) / len(wanted) if wanted else 1


def _entries(tree: Map) -> Iterator[str]:
    """Any spec of the op has the same `op` and `pir`, so these say nothing."""

    def leaves(mapping: Mapping[str, Any]) -> Iterator[str]:
        for key, value in mapping.items():
            yield from (f"{key}: {end}" for end in (leaves(value) if isinstance(value, dict) else [value]))

    return leaves({k: v for k, v in families.meaning(tree).items() if k not in ("version", "op", "pir")})


def _pir_ops(tree: Map) -> set[str]:
    given = tree.get("pir")
    return {given} if isinstance(given, str) else set(given) if isinstance(given, Map) else set()


@functools.cache
def _mentioning(op: str) -> list[Path]:
    return files.mentioning(op, files.BUNDLED)


@functools.cache
def _read(bundled: Path) -> tuple[Map, list[Path]]:
    return families.read(bundled, [])
