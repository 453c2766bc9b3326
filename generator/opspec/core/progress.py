"""Showing progress, and doing one thing to many specs on every core."""

import contextlib
import functools
import gc
import multiprocessing
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from pathlib import Path
from typing import TextIO, TypeVar

from opspec.core.errors import Problem, SpecError
from opspec.core.machine import MachineError
from opspec.core.processes import die_with_parent

Item = TypeVar("Item")

# With fewer specs, starting a process takes longer than the work.
_SPECS_PER_PROCESS = 6
_LOG_SECONDS = 10
# What is being done, from the outermost step to the innermost.
_steps: dict[object, str] = {}


def each_spec(work: Callable[[Path], Item], paths: Sequence[Path], doing: str) -> list[Item]:
    attempt = functools.partial(_attempt, work)
    processes = min(len(os.sched_getaffinity(0)), len(paths) // _SPECS_PER_PROCESS)
    if processes > 1:
        # A child that freed a TensorRT builder would die, as it waits for threads that only the parent has.
        gc.collect()
        with ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), die_with_parent) as pool:
            try:
                results = list(progress(pool.map(attempt, paths), len(paths), doing))
            except BrokenProcessPool:
                raise MachineError(
                    f"A process was killed while {doing}, perhaps for lack of memory."
                ) from None
            finally:
                pool.shutdown(cancel_futures=True)
    else:
        results = list(progress(map(attempt, paths), len(paths), doing))
    if problems := [problem for _, spec_problems in results for problem in spec_problems]:
        raise SpecError(problems)
    return [item for done, _ in results for item in done]


def _attempt(work: Callable[[Path], Item], path: Path) -> tuple[list[Item], list[Problem]]:
    try:
        return [work(path)], []
    except SpecError as error:
        return [], error.problems


def progress(items: Iterable[Item], total: int, doing: str) -> Iterator[Item]:
    """Count the items on a terminal, and leave no trace."""
    with status(f"{doing} 0/{total}") as say:
        for done, item in enumerate(items, 1):
            say(f"{doing} {done}/{total}")
            yield item


@contextlib.contextmanager
def status(doing: str) -> Iterator[Callable[[str], None]]:
    """Say on a terminal what is being done, and leave no trace. What it yields changes the text."""
    step = object()

    def say(text: str) -> None:
        _steps[step] = text
        _show(_innermost())

    say(doing)
    try:
        yield say
    finally:
        del _steps[step]
        _show(_innermost())


@contextlib.contextmanager
def logged() -> Iterator[None]:
    """Where there is no terminal, say every few seconds what is being done."""
    start, has_ended = time.monotonic(), threading.Event()

    def log() -> None:
        while not (has_ended.wait(_LOG_SECONDS) or sys.stderr.isatty()):
            print(
                f"{time.monotonic() - start:.0f} s: {_innermost() or 'working'}", file=sys.stderr, flush=True
            )

    threading.Thread(target=log, daemon=True).start()
    try:
        yield
    finally:
        has_ended.set()


def print_now(line: str, file: TextIO) -> None:
    """Print a line that stays, while a step is being shown."""
    _show("")
    print(line, file=file, flush=True)
    _show(_innermost())


def _innermost() -> str:
    return ["", *_steps.values()][-1]


def _show(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
