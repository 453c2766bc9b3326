"""`opspec verify`."""

from __future__ import annotations

import argparse
import json
from dataclasses import replace

from opspec.spec.files import SUFFIXES
from opspec.support.batch import status
from opspec.support.errors import OpspecError
from opspec.target_registry.choice import choose, precision_for
from opspec.target_registry.variant import Variant
from opspec.verify import format, record, run_points
from opspec.verify.bench import Bench
from opspec.verify.findings import Verdict
from opspec.verify.inquiry import verify
from opspec.verify.saved_specs import save_specs
from opspec.vocabulary.terms import Precision
from opspec.workers.runner import Runner


def main(arguments: argparse.Namespace) -> int:
    runner, target = Runner.from_arguments(arguments), Variant.parse(arguments.target, own_defaults=True)
    choose([target.label], runner.pythons, runner.flags["converters"])
    if arguments.precision == Precision.FP16 and target.info.fp16_option:
        target = target.but({target.info.fp16_option: True})
    precision = precision_for(target, arguments.precision)
    if arguments.save_specs and (arguments.save_specs.is_file() or arguments.save_specs.suffix in SUFFIXES):
        raise OpspecError(
            f"{arguments.save_specs}: each guilty op gets a spec, so give --save-specs a folder"
        )
    with status("loading"):
        bench = Bench(arguments.model, target, runner)
    with bench:
        with status("running the model in Paddle"):
            points = run_points.prepare(
                bench, arguments.shape, arguments.inputs, bounded=bool(target.info.partitioned_by)
            )
        found, trials = verify(bench, target, precision, points)
        if arguments.save_specs:
            with runner:
                found = replace(found, saved=save_specs(found, trials, runner, arguments.save_specs))
    if arguments.json:
        print(json.dumps(record.as_json(found, str(arguments.model))))
    else:
        print(f"{arguments.model} on {found.target} ({found.precision}), computed by: {found.about.device}")
        print(*format.lines(found), sep="\n")
    return int(found.verdict is not Verdict.AGREES)
