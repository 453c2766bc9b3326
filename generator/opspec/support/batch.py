"""Doing one thing to many specs.

It uses every core, shows progress, and reports all their problems at once.
"""

from __future__ import annotations

import contextlib
import functools
import gc
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from opspec.support.errors import Problem, SpecError
from opspec.support.processes import die_with_parent

Item = TypeVar("Item")

# With fewer specs, starting a process takes longer than the work.
_SPECS_PER_PROCESS = 6


def each_spec(work: Callable[[Path], Item], paths: Sequence[Path], doing: str) -> list[Item]:
    attempt = functools.partial(_attempt, work)
    processes = min(len(os.sched_getaffinity(0)), len(paths) // _SPECS_PER_PROCESS)
    if processes > 1:
        # A child that freed a TensorRT builder would die, as it waits for threads that only the parent has.
        gc.collect()
        with ProcessPoolExecutor(processes, multiprocessing.get_context("fork"), die_with_parent) as pool:
            try:
                results = list(progress(pool.map(attempt, paths), len(paths), doing))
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
    try:
        for done, item in enumerate(items, 1):
            _show(f"{doing} {done}/{total}")
            yield item
    finally:
        _show("")


@contextlib.contextmanager
def status(doing: str) -> Iterator[None]:
    """Say on a terminal what is being done, and leave no trace."""
    _show(doing)
    try:
        yield
    finally:
        _show("")


def _show(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r\033[K{text}", end="", file=sys.stderr, flush=True)
