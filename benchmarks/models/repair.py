"""Repair each model for each route, check the file without opspec, and print the cells of results.md."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from benchmarks.models import runs
from benchmarks.models.catalogue import ROOT, VERIFIED
from benchmarks.models.columns import COLUMNS

_ROUTES = ("paddle-inference", "onnx", "onnx-trt", "lite-one-shape")
_LITE_PYTHON = ".venv-lite/bin/python"


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.models.repair", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="default: every model")
    parser.add_argument("--target", action="append", choices=_ROUTES, help="a column; default: each")
    given = parser.parse_args()
    cells = [(name, route) for name in given.names or VERIFIED for route in given.target or _ROUTES]
    print("| model | route | before | after | rewrites | time of repair to verify | run time |")
    print(f"|{'---|' * 7}")
    with ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), 4)) as pool:
        for row in pool.map(lambda cell: _row(*cell), cells):
            print(f"| {' | '.join(row)} |", flush=True)


def _row(name: str, route: str) -> list[str]:
    column, out = COLUMNS[route], ROOT / name / f"{route}.repaired"
    shutil.rmtree(out, ignore_errors=True)
    _, *model = runs.arguments(VERIFIED[name], column.legacy, column.only_opt)
    command = [sys.executable, "-m", "opspec", "repair", *model, *column.options, f"--out={out}"]
    start, lines = time.monotonic(), dict[str, float]()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or ():
            lines.setdefault(line, time.monotonic() - start)
    seconds, text = time.monotonic() - start, "".join(lines)
    out.with_suffix(".repair.log").write_text(text)
    # The first round of `repair` is `verify`.
    first = next((line for line in lines if line.startswith("As it is")), None)
    if first is None:
        raise SystemExit(f"{' '.join(command)} gave no verdict")
    before = re.findall("agrees|differs|does not convert|inconclusive", first)[0]
    written = re.search(r"^Wrote (\S+?)(, |\.$)", text, re.MULTILINE)
    after = _checked(name, route, written[1]) if written else f"no file (status {process.returncode})"
    used = ", ".join(dict.fromkeys(re.findall(r"\): ([a-z0-9-]+) \(rewrites/", text)))
    speed = re.search(r"^Run time[^:]*: (.*)\.$", text, re.MULTILINE)
    ratio = f"{seconds:.0f} s to {lines[first]:.0f} s, {seconds / lines[first]:.1f}"
    return [name, route, before, after, used, ratio, speed[1] if speed else ""]


def _checked(name: str, route: str, file: str) -> str:
    python = _LITE_PYTHON if COLUMNS[route].legacy else sys.executable
    command = [python, "-m", "benchmarks.models.deployed", name, route, file]
    ran = subprocess.run(command, capture_output=True, text=True)
    return (
        f"its check fails: {ran.stderr.strip()[-200:]!r}" if ran.returncode else ran.stdout.splitlines()[-1]
    )


main()
