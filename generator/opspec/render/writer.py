"""Writing files so that each is, at any moment, the old one or the new one, whole."""

from __future__ import annotations

import contextlib
import fcntl
import os
from collections.abc import Iterator
from pathlib import Path

from opspec.errors import OpspecError
from opspec.export import BANNER

_PARTIAL = ".opspec-partial"


def differs(path: Path, text: str) -> bool:
    return not path.is_file() or path.read_text(encoding="utf-8", errors="replace") != text


def write(path: Path, text: str) -> bool:
    """Returns whether the file changed."""
    if not differs(path, text):
        return False
    partial = path.with_name(f".{path.name}.{os.getpid()}{_PARTIAL}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        partial.write_text(text, encoding="utf-8")
        partial.replace(path)
    except OSError as error:
        raise OpspecError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()
    return True


def check_replaceable(path: Path) -> None:
    """Refuse a file that has no banner. A licence header may stand above it."""
    if path.exists() and BANNER not in path.read_text(encoding="utf-8", errors="replace")[:2_000]:
        raise in_the_way(path)


def in_the_way(path: Path) -> OpspecError:
    return OpspecError(f"{path} is in the way, and opspec did not write it; move it, or write elsewhere")


@contextlib.contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Have a folder to oneself, cleared of what a killed writer left."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(folder, os.O_RDONLY)
    except OSError as error:
        raise OpspecError(f"cannot make the folder {folder}: {error.strerror}") from error
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        for partial in [*folder.glob(f".*{_PARTIAL}"), *folder.glob(f"__pycache__/.*{_PARTIAL}")]:
            partial.unlink()
        yield
    finally:
        os.close(descriptor)
