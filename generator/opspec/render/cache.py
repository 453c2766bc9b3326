"""Remembering products, so that only the specs that changed are planned again."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import json
from collections.abc import Mapping
from dataclasses import asdict
from importlib import resources
from pathlib import Path
from typing import Any

import opspec
from opspec import limits
from opspec.errors import OpspecError, Place
from opspec.render import writer
from opspec.render.product import Product
from opspec.spec.files import BUNDLED, known_files
from opspec.teller.table import Entry


class Cache:
    """It lies among bytecode, which version control already ignores. Losing it costs only time."""

    def __init__(self, out: Path) -> None:
        self._out, self._path = out, out / "__pycache__" / "opspec.json"
        self._folders = functools.cache(_shared)
        self._keys: dict[Path, str] = {}
        self._stored: dict[str, Any] = {}
        with contextlib.suppress(OSError, ValueError):
            self._stored = json.loads(self._path.read_bytes())

    def get(self, path: Path) -> Product | None:
        """The key is taken before planning, so a spec that is saved meanwhile is planned again."""
        with contextlib.suppress(OSError, KeyError):
            identity = [
                _generator(),
                self._folders(path.parent),
                str(path),
                path.resolve(),
                self._out.resolve(),
            ]
            self._keys[path] = _digest(repr(identity).encode(), _content(path))
            stored = self._stored[self._keys[path]]
            entries = {
                t: {op: Entry.from_json(e) for op, e in ops.items()} for t, ops in stored["entries"].items()
            }
            return Product(**stored | {"place": Place(**stored["place"]), "entries": entries})
        return None

    def keep(self, products: Mapping[Path, Product]) -> None:
        keys = {self._keys[path]: product for path, product in products.items() if path in self._keys}
        if keys.keys() != self._stored.keys():
            stored = {key: self._stored.get(key) or asdict(product) for key, product in keys.items()}
            with contextlib.suppress(OpspecError, OSError):
                # It is known to differ, and comparing would take as long as writing.
                self._path.unlink(missing_ok=True)
                writer.write(self._path, json.dumps(stored))


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def _content(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(limits.SPEC_BYTES + 1)


def _shared(folder: Path) -> str:
    """Of the files that any spec of a folder may read."""
    files = [*sorted(folder.glob("families/*.y*ml")), *known_files(folder)]
    return _digest(*(bytes(file) + _content(file) for file in files))


@functools.cache
def _generator() -> str:
    """Changes with opspec's own code, templates, families and known faults."""
    templates = Path(str(resources.files("opspec.templates")))
    own = [*Path(opspec.__file__).parent.rglob("*.py"), *templates.glob("*.j2"), BUNDLED / "schema.json"]
    return _digest(_shared(BUNDLED).encode(), *(file.read_bytes() for file in sorted(own)))
