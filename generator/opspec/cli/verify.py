"""`opspec verify`."""

import argparse
import functools
import json
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from opspec.core.errors import OpspecError
from opspec.core.machine import MachineError
from opspec.core.progress import logged, print_now, status
from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.registry.choice import choose, precision_for
from opspec.core.registry.discovery import installed
from opspec.core.registry.variant import Variant
from opspec.core.terms import Precision
from opspec.graph.graph import ModelSettings
from opspec.graph.saved.folder import program_file
from opspec.models.survey.teller import PROJECT_SPECS
from opspec.models.verify import format, record, run_points
from opspec.models.verify.against import verify_against
from opspec.models.verify.saved_specs import save_specs
from opspec.models.verify.steps import verify
from opspec.models.verify.verification import ModelVerdict, Verification
from opspec.models.verify.workers import ModelWorkers
from opspec.spec import rewrites
from opspec.spec.files import SUFFIXES
from opspec.workers.runner import Runner

STATUS = {
    ModelVerdict.AGREES: 0,
    ModelVerdict.DIFFERS: 1,
    ModelVerdict.DOES_NOT_CONVERT: 1,
    ModelVerdict.INCONCLUSIVE: 3,
}
_NO_VERDICT = 2
_FROM_THE_WORST = (_NO_VERDICT, 1, 3, 0)


def main(arguments: argparse.Namespace) -> int:
    runner, targets = Runner.from_arguments(arguments), _targets(arguments)
    choose([target.label for target in targets], runner.pythons, runner.flags["converters"])
    _check_options(arguments, targets)
    # Each target would say the same of a folder with no model.
    program_file(arguments.model)
    results: dict[str, Verification | None] = {}
    with logged():
        for target in targets:
            if results and not arguments.json:
                print()
            try:
                results[target.label] = _verify(arguments, runner, target)
            except MachineError:
                raise
            except OpspecError as error:
                print(error, file=sys.stderr)
                results[target.label] = None
    if len(results) > 1 and not arguments.json:
        print("", *format.table(results), sep="\n")
    statuses = [STATUS[found.verdict] if found else _NO_VERDICT for found in results.values()]
    return min(statuses, key=_FROM_THE_WORST.index)


def _targets(arguments: argparse.Namespace) -> list[Variant]:
    default = _able_to_run(arguments.against)[0] if arguments.against else DEFAULT_TARGET
    return variants(arguments.target or [default], arguments)


def variants(texts: Sequence[str], arguments: argparse.Namespace) -> list[Variant]:
    targets = [Variant.parse(text, own_defaults=True) for text in texts]
    if arguments.precision == Precision.FP16:
        targets = [one.but({one.info.fp16_option: True}) if one.info.fp16_option else one for one in targets]
    return list(dict.fromkeys(targets))


def _able_to_run(file: Path) -> list[str]:
    suffixes = {name: info.converted_suffix for name, info in installed().items() if info.converted_suffix}
    if not (able := [name for name, suffix in suffixes.items() if suffix == file.suffix.lower()]):
        kinds = " or ".join(dict.fromkeys(suffixes.values()))
        raise OpspecError(f"--against {file}: give a converted model, whose name ends in {kinds}")
    if not file.is_file():
        raise OpspecError(f"--against {file}: no such file")
    return able


def _check_options(arguments: argparse.Namespace, targets: Sequence[Variant]) -> None:
    """Refuse an option that would otherwise have no effect."""
    if arguments.save_specs and (arguments.save_specs.is_file() or arguments.save_specs.suffix in SUFFIXES):
        raise OpspecError(
            f"{arguments.save_specs}: each guilty op gets a spec, so give --save-specs a folder"
        )
    if arguments.against:
        able = _able_to_run(arguments.against)
        if unable := [target.name for target in targets if target.name not in able]:
            raise OpspecError(f"{unable[0]} cannot run {arguments.against}; choose from {', '.join(able)}")
    check_settings(arguments, targets)


def check_settings(arguments: argparse.Namespace, targets: Sequence[Variant]) -> None:
    # A mistake in these would otherwise show only after all the work.
    rewrites.own(PROJECT_SPECS)
    partitioned = [target for target in targets if target.info.partitioned_by]
    if (arguments.disable_ops or arguments.ops_run_float) and not partitioned:
        raise OpspecError(
            "--disable-ops and --ops-run-float are for Paddle's TensorRT driver; add --target paddle-trt"
        )
    if arguments.ops_run_float and not any(_is_half(arguments, target) for target in partitioned):
        raise OpspecError("--ops-run-float keeps ops out of float16; add --precision fp16")


def _is_half(arguments: argparse.Namespace, target: Variant) -> bool:
    return precision_for(target, arguments.precision) is Precision.FP16


def settings_for(arguments: argparse.Namespace, target: Variant) -> ModelSettings:
    def ops(texts: Sequence[str]) -> frozenset[str]:
        """A list may be pasted from Python, with its brackets and quotes."""
        names = re.findall(r"[\w.]+", " ".join(texts)) if target.info.partitioned_by else []
        return frozenset(name if "." in name else f"pd_op.{name}" for name in names)

    half = _is_half(arguments, target)
    in_float32 = ops(arguments.ops_run_float if half else [])
    return ModelSettings(half=half, kept_out=ops(arguments.disable_ops), kept_in_float32=in_float32)


def _verify(arguments: argparse.Namespace, runner: Runner, target: Variant) -> Verification:
    model, settings, said = (
        program_file(arguments.model, target.info.format),
        settings_for(arguments, target),
        set[str](),
    )
    steps = functools.partial(verify_against, arguments.against) if arguments.against else verify

    def say_once(*lines: str) -> None:
        for line in lines:
            if line not in said:
                said.add(line)
                print_now(line, sys.stderr if arguments.json else sys.stdout)

    def announce(found: Verification) -> None:
        say_once(format.heading(found, model), format.first_sight(found))

    with status("loading"):
        workers = ModelWorkers(model, target, runner)
    with workers:
        with workers.limited_to(arguments.time_limit):
            with status("running the model in Paddle"):
                points = run_points.prepare(workers, target.info, arguments.shape, arguments.inputs)
            found, checker = steps(workers, target, settings, points, announce)
        try:
            if arguments.save_specs:
                with runner:
                    found = replace(found, saved=save_specs(found, checker, runner, arguments.save_specs))
        finally:
            # The verdict stands, even if the specs cannot be written.
            if arguments.json:
                print(json.dumps(record.as_json(found, str(model))), flush=True)
            else:
                say_once(format.heading(found, model))
                print(*format.lines(found), sep="\n", flush=True)
    return found
