"""Telling trouble with the machine from a fault of a converter. Such trouble is never a verdict."""

import mmap
import os
import re
import tempfile
from pathlib import Path

from opspec.core.errors import OpspecError

# This is far more than a case of a spec needs.
USUAL_MEMORY = 2**30
# Where no converter is at work, any lack of memory is the machine's.
ANY_MEMORY = 2**62
_NO_DISK = re.compile("No space left on device|Disk quota exceeded|File too large")
_NO_MEMORY = re.compile(
    r"MemoryError|bad_alloc|ResourceExhausted|out ?of ?memory|no enough for malloc|failed to map segment"
    r"|(unable to|fail(ed)? to|cannot|could not) alloc|allocation failed|can't start new thread",
    re.IGNORECASE,
)


class MachineError(OpspecError):
    """Its message is one line."""


def no_disk(why: str) -> MachineError:
    # A worker's own temporary folder lies in the user's, and is gone by the time that this is read.
    folder = re.sub(r"/opspec-\w+$", "", tempfile.gettempdir())
    return MachineError(
        f"There is no room on the disk for {folder} ({why}), so there is no verdict. "
        "Free some, or set TMPDIR to a folder on another disk."
    )


def no_memory() -> MachineError:
    return MachineError(
        "There is not enough memory, so there is no verdict. Free some, or use smaller inputs."
    )


def check_written(*files: Path | str) -> None:
    """Paddle and NumPy do not say why a write fell short, or even that it did. No more fits after that."""
    for path in files:
        with open(path, "r+b") as file:
            size = file.seek(0, os.SEEK_END)
            try:
                os.posix_fallocate(file.fileno(), size, mmap.PAGESIZE)
            except OSError as error:
                raise no_disk(os.strerror(error.errno or 0)) from None
            file.truncate(size)


def trouble_in(failure: BaseException | str, enough_memory: int) -> MachineError | None:
    """Return the trouble that an error or a log shows.

    A converter that is refused memory, though a right one could have had enough, has itself to blame.
    """
    words = _with_causes(failure)
    if found := _NO_DISK.search(words):
        return no_disk(found[0])
    if _NO_MEMORY.search(words):
        try:
            mmap.mmap(-1, enough_memory, mmap.MAP_PRIVATE).close()
        except (OSError, OverflowError):
            return no_memory()
    return None


def _with_causes(error: BaseException | str | None) -> str:
    if isinstance(error, BaseException):
        return f"{type(error).__name__}: {error}\n{_with_causes(error.__cause__ or error.__context__)}"
    return error or ""
