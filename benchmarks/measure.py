"""The time and the memory that a command takes."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

_INTERVAL = 0.5


@dataclass(frozen=True)
class Cost:
    seconds: float
    # The peak of its largest process.
    peak_mb: float
    # Now and then, the memory of all its processes together, with shared pages counted once.
    samples_mb: list[float]
    output: str


def measure(*arguments: object, sample: bool = False) -> Cost:
    """Run `python -m` with these arguments. It must succeed."""
    samples = []
    with tempfile.TemporaryFile("w+") as log:
        start = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", *map(str, arguments)], stdout=log, stderr=log)
        while not (ended := os.wait4(process.pid, os.WNOHANG if sample else 0))[0]:
            samples.append(_tree_mb(process.pid))
            time.sleep(_INTERVAL)
        seconds, process.returncode = time.perf_counter() - start, ended[1]
        log.seek(0)
        output = log.read()
    if process.returncode:
        raise SystemExit(f"{arguments} failed:\n{output[-3000:]}")
    return Cost(seconds, ended[2].ru_maxrss / 1024, samples, output)


def _tree_mb(pid: int) -> float:
    with contextlib.suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("\nPss:")[2].split()[0]) / 1024
        children = [
            child
            for task in Path(f"/proc/{pid}/task").iterdir()
            for child in (task / "children").read_text().split()
        ]
        return own + sum(_tree_mb(int(child)) for child in children)
    return 0.0
