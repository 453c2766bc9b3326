"""The process behind a `Worker`.

It starts a service once, and runs each request in a forked child that it keeps for as long as the child
lives. Converters abort by the hundred, and a fork costs milliseconds where an import costs seconds.
"""

import faulthandler
import gc
import multiprocessing
import os
import resource
import signal
import traceback
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from opspec.core import machine
from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage
from opspec.core.processes import die_with_parent
from opspec.workers import wire
from opspec.workers.service import Launch, Service
from opspec.workers.wire import decode, encode

_LOG_TAIL = 12_000
# TensorRT's builder recurses along a network, and a chain of 5,000 layers overflows the usual 8 MB.
_STACK_BYTES = 120 * 2**20
# The message that asks for a new child.
RESTART = b""
# A converter's own faults end in other signals, such as SIGSEGV and SIGABRT.
_FROM_OUTSIDE = (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP, signal.SIGINT)


class Request(NamedTuple):
    seconds: float
    # How many bytes are surely enough to serve it rightly.
    enough_memory: int
    # The `MethodCall`, encoded.
    call: bytes


class Killed(OpspecError):
    """The process was killed from outside, which says nothing about its request."""


def supervise(descriptor: int) -> None:
    # Paddle takes SIGTERM for itself.
    signal.signal(signal.SIGHUP, lambda *_: _end_with_children())
    die_with_parent(signal.SIGHUP)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    stack, most = resource.getrlimit(resource.RLIMIT_STACK)
    if 0 < stack < _STACK_BYTES:
        resource.setrlimit(
            resource.RLIMIT_STACK, (min(_STACK_BYTES, most) if most > 0 else _STACK_BYTES, most)
        )
    try:
        _supervise(descriptor)
    except (EOFError, ConnectionError):
        _end_with_children()


def _end_with_children() -> None:
    os.killpg(os.getpid(), signal.SIGKILL)


def _supervise(descriptor: int) -> None:
    with Connection(descriptor) as parent:
        launch = decode(parent.recv_bytes())
        # Imports make little garbage, and a collection in a child would copy every page that they filled.
        gc.disable()
        try:
            service = launch.start()
        except OpspecError as error:
            parent.recv_bytes()
            parent.send_bytes(encode((0, encode(machine.trouble_in(error, machine.ANY_MEMORY) or error))))
            return
        gc.freeze()
        gc.enable()
        while True:
            _relay(parent, service, launch)


def _relay(parent: Connection, service: Service, launch: Launch[Service]) -> None:
    """Pass requests to one child until it dies, hangs, reports a crash or has served its number of requests.

    Each reply comes with the number of requests that the child had served before.
    """
    context: Any = multiprocessing.get_context("fork" if service.forkable else "spawn")
    parent_end, child_end = context.Pipe()
    child = context.Process(target=_serve, args=(child_end, service if service.forkable else None, launch))
    child.start()
    child_end.close()
    try:
        parent_end.recv_bytes()
        for served in range(service.requests_per_process):
            while (message := parent.recv_bytes()) == RESTART:
                if served:
                    return
            request = decode(message)
            os.ftruncate(2, 0)
            try:
                parent_end.send_bytes(message)
                if not parent_end.poll(request.seconds):
                    hang = Failure(Stage.TIMEOUT, f"no answer in {request.seconds:g} s")
                    parent.send_bytes(encode((served, encode(hang))))
                    return
                is_last, reply = decode(parent_end.recv_bytes())
            except (EOFError, OSError):
                child.join()
                parent.send_bytes(encode((served, encode(_death(service, request, child.exitcode)))))
                return
            parent.send_bytes(encode((served, reply)))
            if is_last:
                return
    finally:
        child.kill()
        child.join()
        parent_end.close()


def _death(service: Service, request: Request, status: int) -> OpspecError:
    if is_from_outside(status):
        return Killed(ending(status))
    try:
        # The log tells a refusal from a crash, so it must be whole.
        machine.check_written("/dev/stderr")
    except machine.MachineError as trouble:
        return trouble
    # After a fatal signal, the frames below the target's own say nothing.
    log = log_tail(2)
    failure = service.died(ending(status), log.partition(f'  File "{wire.__file__}"')[0])
    return machine.trouble_in(log, request.enough_memory) or failure


def _serve(connection: Connection, service: Service | None, launch: Launch[Service]) -> None:
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
    die_with_parent()
    faulthandler.enable()
    service = service or launch.start()
    connection.send_bytes(b"ready")
    while True:
        request = decode(connection.recv_bytes())
        try:
            reply = decode(request.call).on(service)
        except OpspecError as error:
            reply = error
        except Exception:
            # A target turns its converter's exceptions into failures, so this is not the converter's.
            reply = Failure(Stage.OPSPEC_FAULT, traceback.format_exc())
        if isinstance(reply, Failure):
            # Paddle's executor raises every error of C++ as this one, and only logs what it was.
            words = log_tail(2) if reply.message.endswith("std::exception") else reply
            reply = machine.trouble_in(words, request.enough_memory) or reply
        if launch.measurement:
            launch.measurement.save()
        # After a fault such as CUDA's error 700, all later work in this process would fail too.
        is_last = isinstance(reply, Failure) and reply.stage is Stage.CRASH
        connection.send_bytes(encode((is_last, encode(reply))))


def is_from_outside(status: int) -> bool:
    return -status in _FROM_OUTSIDE


def ending(status: int) -> str:
    """Return how a process ended, in words."""
    return f"killed by {signal.Signals(-status).name}" if status < 0 else f"exited with status {status}"


def log_tail(descriptor: int) -> str:
    size = os.fstat(descriptor).st_size
    return os.pread(descriptor, _LOG_TAIL, max(0, size - _LOG_TAIL)).decode(errors="replace").strip()
