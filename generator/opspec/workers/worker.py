"""A target in a process of its own, in this interpreter or another."""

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
import warnings
from typing import Any, Generic, cast

from opspec.core.errors import OpspecError
from opspec.core.machine import ANY_MEMORY, USUAL_MEMORY, MachineError, trouble_in
from opspec.core.outcome import Failure, Stage
from opspec.core.processes import BUILT_NETWORKS, temporary_folder
from opspec.workers.options import DEFAULT_TIMEOUT
from opspec.workers.service import AnyService, Launch, Service
from opspec.workers.supervisor import RESTART, Killed, Request, ending, is_from_outside, log_tail
from opspec.workers.wire import MethodCall, decode, encode, proxy

# Another interpreter gets opspec and the target's package from here, but none of the packages beside them.
_BOOT = """
import importlib.util, json, sys
files = json.loads(sys.argv[1])
class Finder:
    def find_spec(name, *_):
        return importlib.util.spec_from_file_location(name, files[name]) if name in files else None
sys.meta_path.insert(0, Finder)
from opspec.workers.supervisor import supervise
supervise(int(sys.argv[2]))
"""
# The supervisor times each request, but cannot time its own start.
_LOAD_SECONDS = 300
# A request is sent this many times to a worker that is killed from outside.
_TRIES = 3
# The tensors are tiny, and threads do not survive a fork.
_ENVIRONMENT = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
# glibc then fills each allocation with one byte, so that a read of unset memory fails every time.
POISONED_HEAP = {"GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.perturb=165"}


class Worker(Generic[AnyService]):
    """It starts at once, in the background, and starts again if it is killed."""

    def __init__(
        self, launch: Launch[AnyService], python: str | None = None, timeout: float = DEFAULT_TIMEOUT
    ) -> None:
        self._python = python or sys.executable
        self._environment = _ENVIRONMENT | (POISONED_HEAP if launch.is_native else {})
        self._environment[BUILT_NETWORKS] = str(launch.built_networks or "")
        self._setup = encode(launch)
        self._packages = json.dumps(_package_files(launch))
        self._timeout = timeout
        # How many requests the child that answered last had served before.
        self.served = 0
        self._request, self._is_loading, self._is_closed = b"", False, False
        self.service = cast(AnyService, proxy(self.ask))
        self._start()

    def _start(self) -> None:
        with contextlib.ExitStack() as stack:
            folder = stack.enter_context(temporary_folder("opspec-"))
            self._log = stack.enter_context((folder / "log").open("a+b"))
            self._connection, child_end = multiprocessing.Pipe()
            stack.callback(self._connection.close)
            try:
                self._process = subprocess.Popen(
                    [self._python, "-c", _BOOT, self._packages, str(child_end.fileno())],
                    stdin=subprocess.DEVNULL,
                    stdout=self._log,
                    stderr=self._log,
                    pass_fds=[child_end.fileno()],
                    env={**os.environ, **self._environment, "TMPDIR": str(folder)},
                    start_new_session=True,
                )
            except OSError as error:
                raise OpspecError(f"cannot start the interpreter {self._python}: {error.strerror}") from error
            finally:
                child_end.close()
            stack.callback(self._kill)
            self._send(self._setup)
            self._resources = stack.pop_all()

    def ask(self, call: MethodCall, extra_seconds: float = 0, memory: int = USUAL_MEMORY) -> Any:
        """Raise `Failure` if the call fails, dies or hangs.

        Raise `MachineError` if the disk is full, or if it lacks memory and cannot have `memory` bytes.
        """
        self.send(call, extra_seconds, memory)
        return self.answer()

    def send(self, call: MethodCall, extra_seconds: float = 0, memory: int = USUAL_MEMORY) -> None:
        """Start a call, which must be followed by `answer`. That is where a dead worker shows."""
        self._request = encode(Request(self._timeout + extra_seconds, memory, encode(call)))
        # Every user of a worker asks this first.
        self._is_loading = call.name == Service.about.__name__
        self._send(self._request)

    def answer(self) -> Any:
        reply = self._reply()
        for _ in range(_TRIES - 1):
            if isinstance(reply, Killed):
                self._send(self._request)
                reply = self._reply()
        if isinstance(reply, Killed):
            raise MachineError(
                f"A worker was {reply} {_TRIES} times in a row, so there is no verdict. "
                "The usual cause is a lack of memory."
            )
        if isinstance(reply, OpspecError):
            raise reply
        return reply

    def _send(self, message: bytes) -> None:
        with contextlib.suppress(OSError):
            self._connection.send_bytes(message)

    def _reply(self) -> Any:
        try:
            if self._is_loading and not self._connection.poll(_LOAD_SECONDS):
                self._kill()
                return OpspecError(f"{self._python} did not load the target in {_LOAD_SECONDS} s")
            self.served, encoded = decode(self._connection.recv_bytes())
            return decode(encoded)
        except (EOFError, OSError):
            if self._is_closed:
                return OpspecError("the worker was stopped")
        status = self._process.wait()
        how, log = ending(status), log_tail(self._log.fileno())
        if not is_from_outside(status) and (trouble := trouble_in(log, ANY_MEMORY)):
            return trouble
        if self._is_loading and not is_from_outside(status):
            last = log.rpartition("\n")[2]
            return OpspecError(f"{self._python} {how} while it loaded the target: {last}\n{log}")
        self._resources.close()
        self._start()
        self.served = 0
        return Killed(how) if is_from_outside(status) else Failure(Stage.CRASH, f"the worker was {how}")

    def restart(self) -> None:
        """Make a new child serve the next request."""
        self._send(RESTART)

    def close(self) -> None:
        self._is_closed = True
        self._resources.close()

    def _kill(self) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()


def _package_files(launch: Launch[Service]) -> dict[str, str]:
    """Return the file of each top-level package that a worker takes from this interpreter."""
    paths = [__name__, launch.variant.info.implementation if launch.variant else None]
    if launch.measurement:
        paths.append("coverage")
    specs = [importlib.util.find_spec(re.split("[.:]", path)[0]) for path in paths if path]
    return {spec.name: spec.origin for spec in specs if spec and spec.origin}


class InProcess:
    """This replaces a `Worker` when a debugger must reach the converter. A crash ends the command."""

    served = 0

    def __init__(self, launch: Launch[Service]) -> None:
        faulthandler.enable(2)
        # Paddle's notices would come between the lines of the command.
        os.environ.setdefault("GLOG_minloglevel", "2")
        warnings.filterwarnings("ignore", module=r"paddle\.")
        self._load = functools.cache(launch.start)

    def ask(self, call: MethodCall, extra_seconds: float = 0) -> Any:
        return call.on(self._load())

    def restart(self) -> None:
        pass

    def close(self) -> None:
        pass
