"""`opspec generate`."""

import argparse
import sys

from opspec.core.errors import as_warning
from opspec.core.registry.discovery import broken
from opspec.core.wording import counted
from opspec.spec.files import find
from opspec.suites.generate.generate import generate, pending


def main(arguments: argparse.Namespace) -> int:
    paths = find(arguments.specs, may_be_empty=any(arguments.out.glob("test_*.py")))
    changes = (pending if arguments.check else generate)(paths, arguments.out, arguments.afresh)
    for warning in [*map(as_warning, broken().values()), *map(as_warning, changes.warnings)]:
        print(warning, file=sys.stderr)
    stale = [*changes.written, *changes.removed]
    if arguments.check and stale:
        print(*(f"stale: {path}" for path in stale), "Run `make generate` (opspec generate).", sep="\n")
        return 1
    for path in changes.removed:
        print(f"removed {path}")
    held = f"{counted(changes.suites, 'suite')}, {counted(changes.cases, 'case')}"
    done = f"{counted(len(changes.written), 'file')} written, {len(changes.removed)} removed"
    print(f"{arguments.out}: {held}; {done if stale else 'up to date'}")
    return 0
