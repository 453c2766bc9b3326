"""`opspec generate`."""

import argparse

from opspec.render.generate import generate, pending
from opspec.spec.files import find


def main(given: argparse.Namespace) -> int:
    paths = find(given.specs, may_be_empty=any(given.out.glob("test_*.py")))
    changes = (pending if given.check else generate)(paths, given.out)
    stale = [*changes.written, *changes.removed]
    if given.check and stale:
        print(*(f"stale: {path}" for path in stale), "Run `make generate` (opspec generate).", sep="\n")
        return 1
    for path in changes.removed:
        print(f"removed {path}")
    done = f"{len(changes.written)} files written, {len(changes.removed)} removed" if stale else "up to date"
    print(f"{given.out}: {changes.suites} suites, {changes.cases} cases; {done}")
    return 0
