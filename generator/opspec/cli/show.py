"""`opspec show`."""

import argparse

from opspec.spec.files import existing
from opspec.spec.listing import listing


def main(arguments: argparse.Namespace) -> int:
    print(*listing(existing(arguments.spec)), sep="\n")
    return 0
