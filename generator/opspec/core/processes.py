"""Making sure that child processes and temporary folders end when opspec does, however it ends."""

import contextlib
import ctypes
import os
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from opspec.core.machine import MachineError

# In a worker's environment, this names the folder that remembers which networks have built.
BUILT_NETWORKS = "OPSPEC_BUILT_NETWORKS"
_PR_SET_PDEATHSIG = 1
# `read` returns when opspec has ended. A worker may write for a moment longer, so `rm` gets several tries.
_CLEANER = 'trap "" HUP INT TERM; read _; for try in 1 2 3; do rm -rf -- "$0" && break; sleep 1; done'


def die_with_parent(of: signal.Signals = signal.SIGKILL) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, of)


@contextlib.contextmanager
def temporary_folder(prefix: str) -> Iterator[Path]:
    """It may hold a user's weights, so a process of its own removes it if this one is killed."""
    try:
        folder = tempfile.TemporaryDirectory(prefix=prefix)
    except OSError as error:
        raise MachineError(f"cannot make a temporary folder: {error.strerror}") from error
    command, nowhere = ["/bin/sh", "-c", _CLEANER, folder.name], subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere, start_new_session=True
    ) as cleaner:
        try:
            with folder:
                yield Path(folder.name)
        finally:
            # A forked child may hold the other end of its pipe, so it is not left to end by itself.
            cleaner.kill()


@contextlib.contextmanager
def interrupted_by(*numbers: signal.Signals) -> Iterator[None]:
    """Let these signals do what Ctrl-C does, so that all is cleaned up. A handler that is set stays."""
    owner, taken = os.getpid(), []

    def interrupt(number: int, _: object) -> None:
        if os.getpid() != owner:
            os._exit(128 + number)
        raise Interrupt(number)

    # Only the main thread may set a handler.
    with contextlib.suppress(ValueError):
        for number in numbers:
            if signal.getsignal(number) is signal.SIG_DFL:
                signal.signal(number, interrupt)
                taken.append(number)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


class Interrupt(KeyboardInterrupt):
    """Its argument is the number of the signal."""
