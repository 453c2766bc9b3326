"""`opspec finding`."""

import argparse
import sys
from pathlib import Path

from opspec.core import writer
from opspec.core.errors import OpspecError, near_miss
from opspec.core.progress import each_spec, status
from opspec.core.registry.variant import Variant
from opspec.reports.findings.bug_report import bug_report
from opspec.reports.findings.entries import ReleasedFault, entries
from opspec.reports.findings.example import example, shortened, shrunk
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.workers.readiness import ready
from opspec.workers.runner import Runner


def main(arguments: argparse.Namespace) -> int:
    target = Variant.parse(arguments.target) if arguments.target else None
    entry = _entry(arguments.fault, target)
    if arguments.out:
        writer.check_replaceable(arguments.out)
    variants = [target] if target and not target.is_default else entry.variants
    specs = each_spec(load, find([BUNDLED]), "reading specs")
    planned = [(spec, plan(spec)) for spec in specs if any(r.fault == entry.id for r in spec.operator.rules)]
    with Runner.from_arguments(arguments) as runner, status("looking for a smallest case"):
        ready(runner, variants[0])
        found = example(entry.id, planned, variants, runner)
        report = found and bug_report(entry, shortened(shrunk(entry.id, found, runner), runner), runner)
    if not report:
        why = "it is fixed, the teller keeps it out, or another fault hides it"
        print(f"{entry.id} does not show by itself on {variants[0]}: {why}", file=sys.stderr)
        return 1
    text, attachment = report
    if attachment:
        beside = (arguments.out or Path(entry.id)).with_suffix(".py.txt")
        writer.check_replaceable(beside)
        writer.write(beside, attachment)
        print(f"The script is too long for an issue, so attach {beside}", file=sys.stderr)
    if arguments.out:
        writer.write(arguments.out, text)
    print(f"wrote {arguments.out}" if arguments.out else text)
    return 0


def _entry(fault: str, target: Variant | None) -> ReleasedFault:
    known = [entry for entry in entries() if target is None or entry.target == target.name]
    found = [entry for entry in known if entry.id == fault]
    if not found:
        hint = near_miss(fault, [entry.id for entry in known])
        raise OpspecError(
            f"{target or 'opspec'} knows no fault of a released converter called {fault!r}{hint}"
        )
    if len(found) > 1:
        raise OpspecError(f"{fault} is known of {' and '.join(one.target for one in found)}; add --target")
    return found[0]
