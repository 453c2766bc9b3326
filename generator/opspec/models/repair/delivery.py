"""Putting the files into the user's folder: all of them or none, and never over another file."""

import contextlib
import filecmp
import os
from collections.abc import Sequence
from pathlib import Path

from opspec.core import writer
from opspec.core.errors import OpspecError
from opspec.core.registry.info import TargetInfo
from opspec.core.terms import WEIGHTS_SUFFIX
from opspec.models.verify import shipped


def check_room(model: Path, target: TargetInfo, out: Path) -> None:
    """Refuse now what would otherwise fail after all the work."""
    nearest = next(folder for folder in [out, *out.absolute().parents] if os.path.lexists(folder))
    if not nearest.is_dir():
        raise OpspecError(f"{nearest} is a file; give --out a folder")
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise OpspecError(f"cannot write in {nearest}; give --out another folder")
    suffixes = [target.converted_suffix] if target.converted_suffix else [".json", ".pdmodel", WEIGHTS_SUFFIX]
    _refuse(
        [*(f"{model.stem}{suffix}" for suffix in suffixes), *(f.name for f in _settings(model, out))], out
    )


def deliver(files: Sequence[Path], model: Path, out: Path) -> list[Path]:
    """The file that a runtime is given comes last, so it is never there without the others."""
    written: list[Path] = []
    with writer.locked(out), contextlib.ExitStack() as on_error:
        files = [*_settings(model, out), *files]
        _refuse([file.name for file in files], out)
        for file in files:
            written.append(out / file.name)
            on_error.callback(written[-1].unlink, missing_ok=True)
            writer.copy(file, written[-1])
        on_error.pop_all()
    return written[::-1]


def _settings(model: Path, out: Path) -> list[Path]:
    """Return the model's inference.yml, if it has one and the folder does not hold the same already."""
    file, there = model.with_name(shipped.FILE), out / shipped.FILE
    return [file] if file.is_file() and not (there.is_file() and filecmp.cmp(file, there, False)) else []


def _refuse(names: Sequence[str], out: Path) -> None:
    if taken := [out / name for name in names if os.path.lexists(out / name)]:
        raise OpspecError(
            f"{taken[0]} is in the way, and `repair` writes over no file; move it, or give another --out"
        )
