"""The time and the memory that a command takes."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

_INTERVAL = 0.5
_ROUNDS = 3
# Python must keep the bytecode of opspec and of the suites, as it does on a user's machine.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


@dataclass(frozen=True)
class Cost:
    seconds: float
    # The peak of its largest process.
    peak_mb: float
    # These are samples of the memory of all its processes together. Shared pages are counted once.
    samples_mb: list[float]
    output: str


def measure(*arguments: object, sample: bool = False, status: int = 0) -> Cost:
    """Run `python -m` with these arguments. It must exit with this status."""
    samples = []
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        command = [sys.executable, "-m", *map(str, arguments)]
        process = subprocess.Popen(command, stdout=log, stderr=log, env=_ENVIRONMENT)
        while not (ended := os.wait4(process.pid, os.WNOHANG if sample else 0))[0]:
            samples.append(_tree_mb(process.pid))
            time.sleep(_INTERVAL)
        seconds, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(ended[1])
        log.seek(0)
        output = log.read()
    if process.returncode != status:
        raise SystemExit(f"{arguments} failed:\n{output[-3000:]}")
    return Cost(seconds, ended[2].ru_maxrss / 1024, samples, output)


def typical(*commands: Sequence[object]) -> list[Cost]:
    """Return the median run of each command. They take turns, so that a slow period affects them equally."""
    rounds = [[measure(*command) for command in commands] for _ in range(_ROUNDS)]
    return [sorted(runs, key=lambda run: run.seconds)[_ROUNDS // 2] for runs in zip(*rounds, strict=True)]


def _tree_mb(pid: int) -> float:
    with contextlib.suppress(OSError, IndexError):
        process_mb = (
            int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("\nPss:")[2].split()[0]) / 1024
        )
        children = [
            child
            for task in Path(f"/proc/{pid}/task").iterdir()
            for child in (task / "children").read_text().split()
        ]
        return process_mb + sum(_tree_mb(int(child)) for child in children)
    return 0.0
