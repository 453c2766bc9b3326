"""Running `opspec verify` on one of the models, as a user would."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Sequence
from typing import Any

from benchmarks.models.catalogue import Architecture, Released


def arguments(model: Architecture | Released, legacy: bool = False, only_opt: bool = False) -> list[str]:
    shapes = [
        f"--shape={name}={sizes.split(':')[1] if only_opt else sizes}" for name, sizes in model.shapes.items()
    ]
    return ["verify", str(model.legacy_path if legacy else model.path), *shapes]


def opspec(words: Sequence[str]) -> dict[str, Any]:
    """Return the JSON that a command prints. Bad input, or a fault of opspec, ends the benchmark."""
    ran = subprocess.run([sys.executable, "-m", "opspec", *words, "--json"], capture_output=True, text=True)
    if not ran.stdout:
        raise SystemExit(f"opspec {' '.join(words)} gave no verdict:\n{ran.stderr}")
    return dict(json.loads(ran.stdout))
