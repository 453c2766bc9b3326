"""`opspec report`."""

import argparse

from opspec.render import writer
from opspec.report.page import page
from opspec.report.results import read


def main(given: argparse.Namespace) -> int:
    writer.check_replaceable(given.out)
    lines = read(given.results)
    writer.write(given.out, page(lines, read(given.since) if given.since else None))
    print(f"{given.out}: {len(lines)} results, {sum(line.verdict == 'failed' for line in lines)} failed")
    return 0
