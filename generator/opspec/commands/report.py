"""`opspec report`."""

import argparse

from opspec.render import writer
from opspec.report.page import page
from opspec.report.results import read
from opspec.wording import counted


def main(given: argparse.Namespace) -> int:
    writer.check_replaceable(given.out)
    lines = read(given.results)
    writer.write(given.out, page(lines, read(given.since) if given.since else None))
    failed = sum(line.verdict == "failed" for line in lines)
    print(f"{given.out}: {counted(len(lines), 'result')}, {failed} failed")
    return 0
