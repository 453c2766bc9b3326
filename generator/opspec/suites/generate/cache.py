"""Remembering each spec's output, so that only the specs that changed are planned again."""

import contextlib
import functools
import hashlib
import re
from collections.abc import Mapping
from importlib import resources
from pathlib import Path

import msgspec

import opspec
from opspec.core import writer
from opspec.core.errors import OpspecError
from opspec.core.formats import plan
from opspec.core.registry.discovery import installed
from opspec.spec.copies import is_bundled
from opspec.spec.files import BUNDLED, RETIRED, content, known_files, yaml_files
from opspec.spec.known import installed_files
from opspec.suites.generate.spec_output import SpecOutput


class Cache:
    """It lies with the bytecode, which version control already ignores. Losing it costs only time."""

    def __init__(self, out: Path) -> None:
        self._out, self._path = out, out / "__pycache__" / "opspec.json"
        self._folders = functools.cache(_shared)
        self._keys: dict[Path, str] = {}
        self._stored: dict[str, SpecOutput] = {}
        with contextlib.suppress(OSError, msgspec.MsgspecError):
            self._stored = msgspec.json.decode(self._path.read_bytes(), type=dict[str, SpecOutput])

    def get(self, path: Path) -> SpecOutput | None:
        """The key is taken before planning, so a spec that is saved meanwhile is planned again."""
        with contextlib.suppress(OSError, KeyError):
            places = [str(path), path.resolve(), self._out.resolve()]
            identity = repr([_generator(), self._folders(path.parent), *places])
            self._keys[path] = _digest(identity.encode(), content(path))
            output = self._stored[self._keys[path]]
            return None if writer.differs(plan.path_of(path), output.plan) else output
        return None

    def keep(self, outputs: Mapping[Path, SpecOutput]) -> None:
        stored = {self._keys[path]: output for path, output in outputs.items() if path in self._keys}
        if stored != self._stored:
            with contextlib.suppress(OpspecError, OSError):
                writer.write(self._path, msgspec.json.encode(stored).decode())


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def _shared(folder: Path) -> str:
    """Return a digest of the files that any spec of a folder may read."""
    files = [*sorted(folder.glob("families/*.y*ml")), *known_files(folder)]
    # A copy takes its known faults from the bundled spec.
    files += [] if is_bundled(folder) else yaml_files(BUNDLED)
    return _digest(*(bytes(file) + content(file) for file in files))


@functools.cache
def _generator() -> str:
    """This changes with opspec's own code, templates and families, and with the installed targets."""
    templates = Path(str(resources.files("opspec.templates")))
    code = [*Path(opspec.__file__).parent.rglob("*.py"), *templates.glob("*.j2"), BUNDLED / "schema.json"]
    files = sorted([*code, *installed_files(), *yaml_files(RETIRED)])
    # A function's repr holds its address, which differs in each process.
    targets = re.sub(r" at 0x\w+", "", repr(installed()))
    return _digest(targets.encode(), _shared(BUNDLED).encode(), *(file.read_bytes() for file in files))
