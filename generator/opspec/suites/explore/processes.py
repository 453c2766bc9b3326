"""Exploring on every core. Each process takes every Nth graph, and has workers of its own."""

import contextlib
import gc
import itertools
import multiprocessing
import multiprocessing.connection
import os
import signal
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from multiprocessing.connection import Connection
from typing import Any

from opspec.core.errors import OpspecError
from opspec.core.machine import MachineError
from opspec.core.processes import die_with_parent
from opspec.suites.explore.explorer import Explored

# It takes the numbers of some graphs, and yields what became of each.
Work = Callable[[Iterable[int]], Iterator[Explored]]

# Each process has two workers with Paddle in them, so memory sets a limit.
_MOST_PROCESSES = 8


def on_every_core(work: Work, graphs: int | None, seconds: float) -> Generator[Explored, None, None]:
    """Stop after this many graphs, or else start none after this time."""
    count = min(len(os.sched_getaffinity(0)), _MOST_PROCESSES, graphs or _MOST_PROCESSES)
    end, context, open_ends = time.monotonic() + seconds, multiprocessing.get_context("fork"), list[Any]()
    gc.collect()
    with contextlib.ExitStack() as stack:
        for first in range(1, count + 1):
            in_time = itertools.takewhile(lambda _: time.monotonic() < end, itertools.count(first, count))
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(
                target=_serve, args=(work, range(first, graphs + 1, count) if graphs else in_time, theirs)
            )
            process.start()
            theirs.close()
            stack.callback(process.join)
            stack.callback(process.terminate)
            open_ends.append(ours)
        while open_ends:
            for ready in multiprocessing.connection.wait(open_ends):
                if found := _received(ready):
                    yield found
                else:
                    open_ends.remove(ready)


def _received(connection: Any) -> Explored | None:
    try:
        found: Explored | OpspecError | None = connection.recv()
    except EOFError:
        raise MachineError("A process ended while it was exploring, perhaps for lack of memory.") from None
    if isinstance(found, OpspecError):
        raise found
    return found


def _serve(work: Work, numbers: Iterable[int], connection: Connection) -> None:
    die_with_parent()
    # Ctrl-C reaches every process. The first then ends the others, which close their workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        try:
            for found in work(numbers):
                connection.send(found)
            connection.send(None)
        except OpspecError as error:
            connection.send(error)
