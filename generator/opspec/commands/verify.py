"""`opspec verify`."""

from __future__ import annotations

import argparse
import json
import sys
from dataclasses import replace

from opspec.spec.files import SUFFIXES
from opspec.support.batch import logged, print_now, status
from opspec.support.errors import OpspecError
from opspec.support.machine import MachineError
from opspec.target_registry.bundled import DEFAULT_TARGET
from opspec.target_registry.choice import choose, precision_for
from opspec.target_registry.variant import Variant
from opspec.verify import format, record, run_points
from opspec.verify.bench import Bench
from opspec.verify.findings import Findings, Verdict
from opspec.verify.inquiry import verify
from opspec.verify.saved_specs import save_specs
from opspec.vocabulary.terms import Precision
from opspec.workers.runner import Runner

_STATUS = {Verdict.AGREES: 0, Verdict.DIFFERS: 1, Verdict.DOES_NOT_CONVERT: 1, Verdict.INCONCLUSIVE: 3}
_NO_VERDICT = 2
_FROM_THE_WORST = (_NO_VERDICT, 1, 3, 0)


def main(arguments: argparse.Namespace) -> int:
    runner = Runner.from_arguments(arguments)
    targets = [Variant.parse(text, own_defaults=True) for text in arguments.target or [DEFAULT_TARGET]]
    choose([target.label for target in targets], runner.pythons, runner.flags["converters"])
    if arguments.save_specs and (arguments.save_specs.is_file() or arguments.save_specs.suffix in SUFFIXES):
        raise OpspecError(
            f"{arguments.save_specs}: each guilty op gets a spec, so give --save-specs a folder"
        )
    statuses: list[int] = []
    with logged():
        for target in {target.label: target for target in targets}.values():
            if statuses and not arguments.json:
                print()
            try:
                statuses.append(_verify(arguments, runner, target))
            except MachineError:
                raise
            except OpspecError as error:
                print(error, file=sys.stderr)
                statuses.append(_NO_VERDICT)
    return min(statuses, key=_FROM_THE_WORST.index)


def _verify(arguments: argparse.Namespace, runner: Runner, target: Variant) -> int:
    if arguments.precision == Precision.FP16 and target.info.fp16_option:
        target = target.but({target.info.fp16_option: True})
    precision, said = precision_for(target, arguments.precision), set[str]()

    def say_once(*lines: str) -> None:
        for line in lines:
            if line not in said:
                said.add(line)
                print_now(line, sys.stderr if arguments.json else sys.stdout)

    def announce(found: Findings) -> None:
        say_once(format.heading(found, arguments.model), format.first_sight(found))

    with status("loading"):
        bench = Bench(arguments.model, target, runner)
    with bench:
        with bench.limited_to(arguments.time_limit):
            with status("running the model in Paddle"):
                points = run_points.prepare(
                    bench, arguments.shape, arguments.inputs, bounded=bool(target.info.partitioned_by)
                )
            found, trials = verify(bench, target, precision, points, announce)
        try:
            if arguments.save_specs:
                with runner:
                    found = replace(found, saved=save_specs(found, trials, runner, arguments.save_specs))
        finally:
            # The verdict stands, even if the specs cannot be written.
            if arguments.json:
                print(json.dumps(record.as_json(found, str(arguments.model))), flush=True)
            else:
                say_once(format.heading(found, arguments.model))
                print(*format.lines(found), sep="\n", flush=True)
    return _STATUS[found.verdict]
