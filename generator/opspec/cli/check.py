"""`opspec check`."""

import argparse
import sys

from opspec.core.errors import Problem, as_warning
from opspec.core.progress import progress
from opspec.core.wording import counted
from opspec.spec import rewrites
from opspec.spec.files import find
from opspec.spec.plan import plan_all
from opspec.spec.plan.lints import lints


def main(arguments: argparse.Namespace) -> int:
    planned = plan_all(find(arguments.specs))
    for spec, _ in planned:
        rewrites.named_by(spec.operator.rules, spec.path.parent)
    warnings: list[Problem | str] = [problem for spec, cases in planned for problem in lints(spec, cases)]
    faults: list[Problem] = []
    if arguments.paddle:
        from opspec.suites.reference_check import check_reference
        from opspec.suites.rewrite_check import RewriteCheck
        from opspec.workers.runner import Runner

        with Runner(op_libraries=arguments.opspec_op_libraries) as runner:
            of_rewrites = RewriteCheck(runner)
            for spec, cases in progress(planned, len(planned), "running"):
                own_faults, own_warnings = check_reference(runner, spec, cases, of_rewrites)
                faults, warnings = faults + own_faults, [*warnings, *own_warnings]
        warnings += of_rewrites.unproven()
    for problem in warnings:
        print(as_warning(problem), file=sys.stderr)
    for problem in faults:
        print(problem, file=sys.stderr)
    total = sum(len(cases) for _, cases in planned)
    found = counted(len(warnings), "warning")
    if arguments.paddle:
        found += f", {counted(len(faults), 'fault')}"
    print(f"{counted(len(planned), 'spec')}, {counted(total, 'case')}; {found}")
    return int(bool(faults))
