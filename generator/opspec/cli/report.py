"""`opspec report`."""

import argparse

from opspec.core import writer
from opspec.core.terms import Status
from opspec.core.wording import counted
from opspec.reports.page.page import page
from opspec.reports.results.reading import read


def main(arguments: argparse.Namespace) -> int:
    writer.check_replaceable(arguments.out)
    results = read(arguments.results)
    writer.write(arguments.out, page(results, read(arguments.since).lines if arguments.since else None))
    failed = sum(line.verdict is Status.FAILED for line in results.lines)
    models = f", {counted(len(results.models), 'model')}" if results.models else ""
    print(f"{arguments.out}: {counted(len(results.lines), 'result')}, {failed} failed{models}")
    return 0
