"""Run the suites of an op on each wrong converter of slips.yaml, and count those that they catch."""

import argparse
import hashlib
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import pytest
import yaml

from opspec.core.progress import progress
from opspec.spec.files import BUNDLED, mentioning
from opspec.tensorrt import converters

SLIPS = Path(__file__).with_name("slips.yaml")
# The catalogue may be improved against the first half. The second is the published one.
_HALVES = ("first", "second")


@dataclass(frozen=True)
class Slip:
    name: str
    op: str
    slip: str
    shows: str
    # It is this edit of one of the bundled modules of converters.
    module: str
    old: str
    new: str

    def source(self) -> str:
        right = Path(converters.__file__).with_name(f"{self.module}.py").read_text("utf-8")
        if right.count(self.old) != 1:
            raise ValueError(f"{self.name} no longer fits {self.module}.py; make the same slip there again")
        return right.replace(self.old, self.new)


def slips() -> list[Slip]:
    """The order comes from the names alone, so nobody chose the halves."""
    found = [Slip(name, **entry) for name, entry in yaml.safe_load(SLIPS.read_text("utf-8")).items()]
    return sorted(found, key=lambda slip: hashlib.sha256(slip.name.encode()).digest())


def is_caught(slip: Slip, suites: Path) -> bool:
    """The suites pass with the bundled converters, so any failure comes from the slip."""
    files = [suites / f"test_{spec.stem}.py" for spec in mentioning(slip.op, BUNDLED)]
    with tempfile.TemporaryDirectory() as folder:
        (wrong := Path(folder, "wrong.py")).write_text(slip.source(), "utf-8")
        command = [sys.executable, "-m", "pytest", "-x", "--converters", wrong, *files]
        ran = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    is_judged = (
        ran.returncode == pytest.ExitCode.OK or "To look closer" in ran.stdout or "To show it" in ran.stdout
    )
    if not (files and is_judged):
        raise RuntimeError(f"pytest could not judge {slip.name}:\n{ran.stdout}{ran.stderr}")
    return ran.returncode == pytest.ExitCode.TESTS_FAILED


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.slips", description=__doc__)
    parser.add_argument("--half", choices=_HALVES, default=_HALVES[1], help="default: the second")
    parser.add_argument("--only", default="", metavar="TEXT", help="the slips whose names hold this text")
    given, every = parser.parse_args(), slips()
    half = every[: len(every) // 2] if given.half == _HALVES[0] else every[len(every) // 2 :]
    half = [slip for slip in half if given.only in slip.name]
    missed = [
        slip for slip in progress(half, len(half), "running") if not is_caught(slip, Path("generated_tests"))
    ]
    for slip in missed:
        print(f"missed {slip.name}: {slip.slip} {slip.shows}")
    print(f"The catalogue caught {len(half) - len(missed)} of {len(half)}.")


if __name__ == "__main__":
    main()
