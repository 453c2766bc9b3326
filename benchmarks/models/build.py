"""Save the models of the catalogue under build/models/, in Paddle's current and legacy formats."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.models.catalogue import SAVABLE, VERIFIED, Architecture


def _save(model: Architecture, path: Path, python: str) -> str | None:
    """Save one file unless it has been saved, and return the cause if that fails."""
    if path.exists():
        return None
    path.parent.mkdir(parents=True, exist_ok=True)
    # Paddle picks its format when it is imported, and the makers' packages patch Paddle.
    child = subprocess.run(
        [python, "-m", "benchmarks.models.save", model.name, str(path)],
        env=os.environ | {"FLAGS_enable_pir_api": str(int(path == model.path))},
        capture_output=True,
        text=True,
    )
    log = path.with_name("failure.log")
    if child.returncode == 0:
        log.unlink(missing_ok=True)
        return None
    log.write_text(child.stderr)
    errors = re.findall(r"^\s*(\w+Error: +\S.*)", child.stderr, re.MULTILINE)
    return f"{errors[-1] if errors else f'exit status {child.returncode}'} (see {log})"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.models.build", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"default: {', '.join(VERIFIED)}")
    parser.add_argument(
        "--legacy-python",
        metavar="PYTHON",
        help="the interpreter that saves the legacy format. Paddle 3.3 cannot write matmul, sigmoid or gelu "
        "in it, so give .venv-lite/bin/python, which has Paddle 3.1 (default: that format is left out)",
    )
    args = parser.parse_args()
    if args.legacy_python and not shutil.which(args.legacy_python):
        parser.error(f"there is no interpreter at {args.legacy_python}; `make lite` sets one up")
    names = args.names or list(VERIFIED)
    if unknown := [name for name in names if name not in {*SAVABLE, *VERIFIED}]:
        parser.error(f"the catalogue has no {', '.join(unknown)}; it has {', '.join(VERIFIED)}")
    status = 0
    for model in (SAVABLE[name] for name in names if name in SAVABLE):
        start = time.monotonic()
        if cause := _save(model, model.path, sys.executable):
            outcome, status = f"FAILED: {cause}", 1
        elif args.legacy_python and (cause := _save(model, model.legacy_path, args.legacy_python)):
            outcome = f"saved, but not in the legacy format: {cause}"
        else:
            outcome = "saved"
        print(f"{model.name:<22}{time.monotonic() - start:4.0f} s  {outcome}", flush=True)
    return status


if __name__ == "__main__":
    sys.exit(main())
