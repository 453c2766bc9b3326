"""`opspec export`."""

import argparse
import importlib

from opspec.core import writer
from opspec.core.errors import OpspecError
from opspec.core.wording import counted
from opspec.spec.files import find
from opspec.spec.plan import plan_all
from opspec.suites.export import Export
from opspec.suites.export.fixed import fixed_since
from opspec.workers.runner import Runner


def main(arguments: argparse.Namespace) -> int:
    _refuse_misplaced(arguments)
    name = "fixed_test" if arguments.fixed_since else arguments.format.replace("-", "_")
    module = importlib.import_module(f"opspec.suites.export.{name}")
    planned = plan_all(find(arguments.specs))
    names = ("target",) if arguments.format == "marker" else ("python", "max_cases")
    options = {name: value for name in names if (value := getattr(arguments, name))}
    if arguments.fixed_since:
        with Runner.from_arguments(arguments) as runner:
            options["fixed"] = fixed_since(arguments.fixed_since, arguments.target, planned, runner)
    export: Export = module.files(planned, **options)
    for line in export.left_out:
        print(f"left out: {line}")
    if not export.texts:
        raise OpspecError(f"nothing to export: no case can be written as a {arguments.format}")
    texts = {arguments.out / name: text for name, text in export.texts.items()}
    with writer.locked(arguments.out):
        for path in texts:
            writer.check_replaceable(path)
        for path, text in texts.items():
            writer.write(path, text)
    print(f"{arguments.out}: {counted(len(texts), 'file')}")
    return 0


def _refuse_misplaced(arguments: argparse.Namespace) -> None:
    if arguments.format == "marker":
        misplaced = ["python", "max_cases", "fixed_since"]
    elif arguments.format == "autoscan-test":
        # Its harness runs other converters than those that a baseline has tried.
        misplaced = ["fixed_since", "target"]
    else:
        misplaced = [] if arguments.fixed_since else ["target"]
    for name in misplaced:
        if getattr(arguments, name):
            raise OpspecError(f"--{name.replace('_', '-')} does not apply to --format {arguments.format}")
