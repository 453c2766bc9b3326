"""`opspec verify`."""

import argparse
import json
import sys
from dataclasses import replace

from opspec.core.errors import OpspecError
from opspec.core.machine import MachineError
from opspec.core.progress import logged, print_now, status
from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.registry.choice import choose, precision_for
from opspec.core.registry.variant import Variant
from opspec.core.terms import Precision
from opspec.models.verify import format, record, run_points
from opspec.models.verify.saved_specs import save_specs
from opspec.models.verify.steps import verify
from opspec.models.verify.verification import ModelVerdict, Verification
from opspec.models.verify.workers import ModelWorkers
from opspec.spec.files import SUFFIXES
from opspec.workers.runner import Runner

_STATUS = {
    ModelVerdict.AGREES: 0,
    ModelVerdict.DIFFERS: 1,
    ModelVerdict.DOES_NOT_CONVERT: 1,
    ModelVerdict.INCONCLUSIVE: 3,
}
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

    def announce(found: Verification) -> None:
        say_once(format.heading(found, arguments.model), format.first_sight(found))

    with status("loading"):
        workers = ModelWorkers(arguments.model, target, runner)
    with workers:
        with workers.limited_to(arguments.time_limit):
            with status("running the model in Paddle"):
                points = run_points.prepare(
                    workers, arguments.shape, arguments.inputs, bounded=bool(target.info.partitioned_by)
                )
            found, checker = verify(workers, target, precision, points, announce)
        try:
            if arguments.save_specs:
                with runner:
                    found = replace(found, saved=save_specs(found, checker, runner, arguments.save_specs))
        finally:
            # The verdict stands, even if the specs cannot be written.
            if arguments.json:
                print(json.dumps(record.as_json(found, str(arguments.model))), flush=True)
            else:
                say_once(format.heading(found, arguments.model))
                print(*format.lines(found), sep="\n", flush=True)
    return _STATUS[found.verdict]
