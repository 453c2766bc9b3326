"""`opspec show`."""

import argparse

from opspec.spec.files import existing
from opspec.spec.listing import listing


def main(given: argparse.Namespace) -> int:
    print(*listing(existing(given.spec)), sep="\n")
    return 0
