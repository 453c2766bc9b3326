"""`opspec new`."""

import argparse
import sys
from pathlib import Path

from opspec.core import writer
from opspec.core.call import Call
from opspec.core.errors import OpspecError, as_warning
from opspec.graph.saved.folder import program_file
from opspec.graph.saved.loading import read_in_child
from opspec.models.specs.observe import observe_all
from opspec.models.specs.specs import write
from opspec.spec.files import SUFFIXES
from opspec.suites.drafts.scaffold import NothingRuns, scaffold
from opspec.workers.runner import Runner


def main(arguments: argparse.Namespace) -> int:
    out = arguments.out or Path("specs")
    if arguments.model and arguments.example:
        raise OpspecError("--example goes with a function, and not with --from")
    with Runner(op_libraries=arguments.opspec_op_libraries) as runner:
        if arguments.model:
            return _from_model(runner, program_file(arguments.model), out)
        return _from_function(runner, arguments.function, arguments.example, out)


def _from_model(runner: Runner, model: Path, folder: Path) -> int:
    if folder.suffix in SUFFIXES:
        raise OpspecError(f"{folder}: a model gets a spec for each op, so give --out a folder")
    if not (uses := read_in_child(model, observe_all, runner.op_libraries, to_run=True)):
        raise OpspecError(f"{model}: the model has no op that computes anything")
    written = write(uses, folder, runner=runner)
    for path in written.paths:
        print(path)
    for op, reason in written.in_part.items():
        print(as_warning(f"{op}: {reason}"), file=sys.stderr)
    for op, reason in written.refused.items():
        print(as_warning(f"{op} has no spec: {reason}"), file=sys.stderr)
    return 0 if written.paths else 1


def _from_function(runner: Runner, function: str, example: Path | None, path: Path) -> int:
    if path.suffix not in SUFFIXES:
        path /= f"{Call.parse(function).function.rpartition('.')[2]}.yaml"
    if path.exists():
        raise OpspecError(f"{path} exists already; edit it, or choose another file with --out")
    try:
        writer.write(path, scaffold(runner, function, example))
    except NothingRuns as nothing:
        writer.write(path, nothing.skeleton)
        print(f"{nothing}\n{path} is only a skeleton, which does not run. {nothing.advice}", file=sys.stderr)
        return 1
    print(path)
    return 0
