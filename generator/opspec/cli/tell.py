"""`opspec tell`."""

import argparse
import json

from opspec.core.errors import OpspecError
from opspec.core.registry.choice import choose, precision_for
from opspec.core.registry.variant import Variant
from opspec.core.terms import Mode
from opspec.graph.saved.folder import program_file
from opspec.graph.saved.loading import load_model
from opspec.models.survey import format
from opspec.models.survey.survey import survey
from opspec.models.survey.teller import teller_of
from opspec.targets import About
from opspec.workers.runner import Runner

_JSON_VERSION = 1


def main(arguments: argparse.Namespace) -> int:
    target = Variant.parse(arguments.target)
    precision = precision_for(target, arguments.precision)
    path = program_file(arguments.model, target.info.format)
    model = load_model(path, arguments.opspec_op_libraries)
    with Runner.from_arguments(arguments) as runner:
        about, not_asked = _about(runner, target)
        names = {model.nodes[op].name for op in model.ops}
        converts = runner.service(target).converts
        teller = teller_of(target, names, about, converts, arguments.tables)
    found = survey(model, teller, Mode(arguments.mode or model.mode), precision)
    if arguments.json:
        header = {"version": _JSON_VERSION, "model": str(path), "not_asked": not_asked}
        print(json.dumps(header | format.as_json(found)))
        return 0
    print(f"{path} on {found.target} ({found.mode}, {found.precision}), by {teller.origin}")
    print(*format.lines(found), sep="\n")
    if not_asked:
        print(f"\n{target} was not asked which converters and which release it has: {not_asked}")
    return 0


def _about(runner: Runner, target: Variant) -> tuple[About | None, str | None]:
    """Return what the target says, or why it cannot be asked. The rules alone still give an answer."""
    if not target.info.implementation:
        return None, "it has a teller table, but is not run here"
    choose([target.label], runner.pythons, runner.flags["converters"])
    try:
        return runner.about(target), None
    except OpspecError as error:
        if any(runner.flags.values()) or runner.pythons or runner.op_libraries:
            raise
        return None, str(error).partition("\n")[0]
