"""Remembering each spec's output, so that only the specs that changed are planned again."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import json
from collections.abc import Mapping
from importlib import resources
from pathlib import Path
from typing import Any

import opspec
from opspec.core import limits, writer
from opspec.core.errors import OpspecError
from opspec.core.registry.discovery import installed
from opspec.spec.files import BUNDLED, known_files
from opspec.spec.known import installed_files
from opspec.suites.generate.spec_output import SpecOutput


class Cache:
    """The cache is kept with the bytecode, which version control already ignores.

    Losing it costs only time.
    """

    def __init__(self, out: Path) -> None:
        self._out, self._path = out, out / "__pycache__" / "opspec.json"
        self._folders = functools.cache(_shared)
        self._keys: dict[Path, str] = {}
        self._stored: dict[str, Any] = {}
        with contextlib.suppress(OSError, ValueError):
            self._stored = json.loads(self._path.read_bytes())

    def get(self, path: Path) -> SpecOutput | None:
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
            return SpecOutput.from_json(self._stored[self._keys[path]])
        return None

    def keep(self, products: Mapping[Path, SpecOutput]) -> None:
        keys = {self._keys[path]: product for path, product in products.items() if path in self._keys}
        if keys.keys() != self._stored.keys():
            stored = {key: self._stored.get(key) or product.as_json() for key, product in keys.items()}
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
    """Return a digest of the files that any spec of a folder may read."""
    files = [*sorted(folder.glob("families/*.y*ml")), *known_files(folder)]
    return _digest(*(bytes(file) + _content(file) for file in files))


@functools.cache
def _generator() -> str:
    """This changes with opspec's own code, templates and families, and with the installed targets."""
    templates = Path(str(resources.files("opspec.templates")))
    code = [*Path(opspec.__file__).parent.rglob("*.py"), *templates.glob("*.j2"), BUNDLED / "schema.json"]
    files = sorted([*code, *installed_files()])
    return _digest(
        repr(installed()).encode(), _shared(BUNDLED).encode(), *(file.read_bytes() for file in files)
    )
