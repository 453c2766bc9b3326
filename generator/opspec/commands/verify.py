"""`opspec verify`."""

from __future__ import annotations

import argparse
import json

from opspec.support.batch import status
from opspec.target_registry.choice import choose, precision_for
from opspec.target_registry.variant import Variant
from opspec.verify import format, record, run_points
from opspec.verify.bench import Bench
from opspec.verify.findings import Verdict
from opspec.verify.inquiry import verify
from opspec.vocabulary.terms import Precision
from opspec.workers.runner import Runner


def main(arguments: argparse.Namespace) -> int:
    runner, target = Runner.from_arguments(arguments), Variant.parse(arguments.target, own_defaults=True)
    choose([target.label], runner.pythons, runner.flags["converters"])
    if arguments.precision == Precision.FP16 and target.info.fp16_option:
        target = target.but({target.info.fp16_option: True})
    precision = precision_for(target, arguments.precision)
    with status("loading"):
        bench = Bench(arguments.model, target, runner)
    with bench:
        with status("running the model in Paddle"):
            points = run_points.prepare(bench, arguments.shape, arguments.inputs)
        found, _ = verify(bench, target, precision, points)
    if arguments.json:
        print(json.dumps(record.as_json(found, str(arguments.model))))
    else:
        print(f"{arguments.model} on {found.target} ({found.precision}), computed by: {found.about.device}")
        print(*format.lines(found), sep="\n")
    return int(found.verdict is not Verdict.AGREES)
