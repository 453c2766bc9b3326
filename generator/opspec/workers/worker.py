"""A target in a process of its own, in this interpreter or another."""

from __future__ import annotations

import contextlib
import faulthandler
import functools
import importlib.util
import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path
from typing import Any

from opspec.support.errors import OpspecError
from opspec.vocabulary.outcome import Failure, Stage
from opspec.workers.options import DEFAULT_TIMEOUT
from opspec.workers.service import Launch
from opspec.workers.supervisor import RESTART, ending, log_tail
from opspec.workers.wire import decode, encode

# Another interpreter gets opspec and the target's package from here, but none of the packages beside them.
_BOOT = """
import importlib.util, json, sys
files = json.loads(sys.argv[1])
class Finder:
    def find_spec(name, *_):
        return importlib.util.spec_from_file_location(name, files[name]) if name in files else None
sys.meta_path.insert(0, Finder)
from opspec.workers.supervisor import supervise
supervise(int(sys.argv[2]), sys.argv[3])
"""
# The supervisor times each request, but cannot time its own start.
_LOAD_SECONDS = 300
# The tensors are tiny, and threads do not survive a fork.
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
# glibc then fills each allocation with one byte, so that a read of unset memory fails every time.
POISONED_HEAP = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165"}


class Worker:
    """It starts at once, in the background, and starts again if it is killed."""

    def __init__(self, launch: Launch, python: str | None = None, timeout: float = DEFAULT_TIMEOUT) -> None:
        self._python = python or sys.executable
        self._environment = _ENVIRONMENT | (POISONED_HEAP if launch.is_native else {})
        self._setup = encode(launch)
        self._packages = json.dumps(_package_files(launch))
        self._timeout = timeout
        # How many requests the child that answered last had served before.
        self.served = 0
        self._start()

    def _start(self) -> None:
        with contextlib.ExitStack() as stack:
            try:
                folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="opspec-"))
                self._log = stack.enter_context(Path(folder, "log").open("a+b"))
            except OSError as error:
                raise OpspecError(f"cannot make a temporary folder: {error.strerror}") from error
            self._connection, child_end = multiprocessing.Pipe()
            stack.callback(self._connection.close)
            try:
                self._process = subprocess.Popen(
                    [self._python, "-c", _BOOT, self._packages, str(child_end.fileno()), folder],
                    stdin=subprocess.DEVNULL,
                    stdout=self._log,
                    stderr=self._log,
                    pass_fds=[child_end.fileno()],
                    env={**os.environ, **self._environment, "TMPDIR": folder},
                    start_new_session=True,
                )
            except OSError as error:
                raise OpspecError(f"cannot start the interpreter {self._python}: {error.strerror}") from error
            finally:
                child_end.close()
            stack.callback(self._kill)
            with contextlib.suppress(OSError):
                self._connection.send_bytes(self._setup)
            self._resources = stack.pop_all()

    def ask(self, method: str, *arguments: Any, extra_seconds: float = 0) -> Any:
        """Call one of the target's methods. Raise `Failure` if it fails, dies or hangs."""
        self.send(method, *arguments, extra_seconds=extra_seconds)
        return self.answer(method)

    def send(self, method: str, *arguments: Any, extra_seconds: float = 0) -> None:
        """Start a call, which must be followed by `answer`. That is where a dead worker shows."""
        with contextlib.suppress(OSError):
            self._connection.send_bytes(encode((self._timeout + extra_seconds, encode((method, arguments)))))

    def answer(self, method: str) -> Any:
        try:
            if method == "about" and not self._connection.poll(_LOAD_SECONDS):
                self._kill()
                raise OpspecError(f"{self._python} did not load the target in {_LOAD_SECONDS} s")
            self.served, encoded = decode(self._connection.recv_bytes())
            reply = decode(encoded)
        except (EOFError, OSError):
            how, log = ending(self._process.wait()), log_tail(self._log.fileno())
            if method == "about":
                last = log.rpartition("\n")[2]
                raise OpspecError(f"{self._python} {how} while it loaded the target: {last}\n{log}") from None
            self.close()
            self._start()
            self.served = 0
            raise Failure(Stage.CRASH, f"the worker was {how}") from None
        if isinstance(reply, OpspecError):
            raise reply
        return reply

    def restart(self) -> None:
        """Make a new child serve the next request."""
        with contextlib.suppress(OSError):
            self._connection.send_bytes(RESTART)

    def close(self) -> None:
        self._resources.close()

    def _kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


def _package_files(launch: Launch) -> dict[str, str]:
    """Return the file of each top-level package that a worker takes from this interpreter."""
    paths = [__name__, launch.variant.info.implementation if launch.variant else None]
    if launch.measurement:
        paths.append("coverage")
    specs = [importlib.util.find_spec(re.split("[.:]", path)[0]) for path in paths if path]
    return {spec.name: spec.origin for spec in specs if spec and spec.origin}


class InProcess:
    """This replaces a `Worker` when a debugger must reach the converter. A crash ends the command."""

    served = 0

    def __init__(self, launch: Launch) -> None:
        faulthandler.enable(2)
        # Paddle's notices would come between the lines of the command.
        os.environ.setdefault("GLOG_minloglevel", "2")
        warnings.filterwarnings("ignore", module=r"paddle\.")
        self._load = functools.cache(launch.start)

    def ask(self, method: str, *arguments: Any, extra_seconds: float = 0) -> Any:
        return getattr(self._load(), method)(*arguments)

    def restart(self) -> None:
        pass

    def close(self) -> None:
        pass
