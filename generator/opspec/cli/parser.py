"""The commands and their options."""

import argparse
import importlib.metadata
from pathlib import Path

from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.terms import CASE_PRECISIONS, Mode
from opspec.workers import options
from opspec.workers.options import TARGET, repeated

_TIME_LIMIT = 600
_EXPLORE_MINUTES = 10
_MODEL = "a model's folder, or its .json or .pdmodel"
_SPECS = "files, folders or names of bundled specs; default: ./specs, or else the bundled catalogue"


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "opspec", description="Converter tests and teller tables from one spec for each op."
    )
    parser.add_argument("--version", action="version", version=importlib.metadata.version("opspec"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    def command(name: str, about: str, takes_specs: bool = False) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=about, description=about)
        if takes_specs:
            subparser.add_argument("specs", nargs="*", type=Path, metavar="SPEC_OR_DIR", help=_SPECS)
        return subparser

    add = command("check", "validate and lint specs", takes_specs=True).add_argument
    add("--paddle", action="store_true", help="also run every case on Paddle alone")
    options.add_library_option(add)

    add = command("cases", "list the planned cases of a spec").add_argument
    add("spec", type=Path, metavar="SPEC")
    add("--json", action="store_true", help="print one object on each line")

    add = command("show", "print the whole of a spec, and where each part is from").add_argument
    add("spec", type=Path, metavar="SPEC")

    add = command("generate", "write suites and teller tables", takes_specs=True).add_argument
    add("--out", type=Path, default=Path("generated_tests"), metavar="DIR", help="default: generated_tests")
    add("--check", action="store_true", help="write nothing, and fail if the output is stale")
    add("--afresh", action="store_true", help="do not start from the last plans; most cases get new ids")

    add = command("run", "run one case verbosely, in this process").add_argument
    add("case_id", metavar="CASE_ID")
    add("specs", nargs="*", type=Path, metavar="SPEC_OR_DIR", help=_SPECS)
    add("--target", metavar=TARGET, help=f"default: {DEFAULT_TARGET}, or the one that a test's id names")
    add("--shrink", action="store_true", help="reduce a failure to a smallest case that fails alike")
    add("--repro", type=Path, metavar="FILE", help="write a stand-alone script for a bug report")
    add("--pack", type=_ids, metavar="ID,ID...", help="run it in one network with these, in this order")
    add("--after", **repeated("first run a pack of these cases, in the same process", "ID,ID...", type=_ids))
    options.add_baseline_option(add)
    options.add_repair_option(add)
    options.add_worker_options(add)

    about = "try random graphs of the specs' ops, and write a spec for each new cause of failure"
    explore = command("explore", about, takes_specs=True)
    add = explore.add_argument
    add("--out", type=Path, required=True, metavar="DIR", help="no file that is there is written over")
    add("--target", metavar=TARGET, default=DEFAULT_TARGET, help=f"default: {DEFAULT_TARGET}")
    add("--seed", type=int, default=0, metavar="N", help="another seed gives other graphs (default 0)")
    options.add_worker_options(add)
    add = explore.add_mutually_exclusive_group().add_argument
    add("--graphs", type=options.positive(int), metavar="N", help="stop after this many graphs")
    about = f"stop after this time (default {_EXPLORE_MINUTES})"
    add("--minutes", type=options.positive(float), default=_EXPLORE_MINUTES, metavar="M", help=about)

    command("targets", "list the installed targets and their options")

    add = command("doctor", "say which targets can run here, and how to fix the others").add_argument
    options.add_worker_options(add)

    add = command("gpu-check", "compare the GPU with the evaluator on stored networks").add_argument
    add("networks", nargs="?", type=Path, metavar="FILE", help="default: the networks that come with opspec")

    tests = command(
        "paddle-tests", "run Paddle's own test/tensorrt with no GPU; other arguments go to pytest"
    )
    tests.add_argument("--paddle-source", required=True, metavar="DIR", help="a clone of Paddle")
    tests.set_defaults(passed_on=[])
    # Otherwise an option of pytest's could be taken for the start of one of ours.
    tests.allow_abbrev = False

    new = command("new", "write a first spec for one of Paddle's functions, or for each op of a model")
    add = new.add_mutually_exclusive_group(required=True).add_argument
    add("function", nargs="?", metavar="FUNCTION", help="such as paddle.topk")
    add("--from", dest="model", type=Path, metavar="MODEL", help="pin the arguments that its ops have")
    about = "run this script, and start from its first call of FUNCTION"
    new.add_argument("--example", type=Path, metavar="FILE.py", help=about)
    new.add_argument("--out", type=Path, metavar="FILE_OR_DIR", help="default: specs/<op>.yaml")
    options.add_library_option(new.add_argument)

    add = command("tell", "show which ops of a saved model convert, and why the others do not").add_argument
    add("model", type=Path, metavar="MODEL", help=_MODEL)
    add("--target", metavar=TARGET, default=DEFAULT_TARGET, help=f"default: {DEFAULT_TARGET}")
    add("--tables", type=Path, metavar="DIR", help="default: generated_tests, or else made from the specs")
    add("--mode", choices=list(Mode), help="default: dynamic if any input of the model is dynamic")
    add("--precision", choices=CASE_PRECISIONS, help="default: the target's first, which is usually fp32")
    add("--json", action="store_true", help="print one JSON object")
    options.add_worker_options(add)

    verify = command("verify", "compare a saved model with Paddle, and name the ops that are wrong")
    add = verify.add_argument
    add("model", type=Path, metavar="MODEL", help=_MODEL)
    add(
        "--target",
        **repeated(f"default: {DEFAULT_TARGET}, or the one that runs the file of --against", TARGET),
    )
    add("--against", type=Path, metavar="FILE", help="check this .onnx or .nb, which was made from the model")
    _add_model_options(verify)
    add("--save-specs", type=Path, metavar="DIR", help="write a spec with a pinned case for each guilty op")
    about = f"for each target; at the limit it reports what it knows (default {_TIME_LIMIT})"
    add("--time-limit", **options.seconds(about, _TIME_LIMIT))
    add("--json", action="store_true", help="print one JSON object for each target")
    options.add_worker_options(add)

    repair = command("repair", "rewrite the ops that a target gets wrong, and write a file that works")
    add = repair.add_argument
    add("model", type=Path, metavar="MODEL", help=_MODEL)
    add("--target", required=True, metavar=TARGET, help="the route that you deploy on")
    add("--out", required=True, type=Path, metavar="DIR", help="no file that is there is written over")
    _add_model_options(repair)
    about = f"for all the rounds together (default {3 * _TIME_LIMIT})"
    add("--time-limit", **options.seconds(about, 3 * _TIME_LIMIT))
    options.add_worker_options(add)

    export = command("export", "write files for Paddle's own tree", takes_specs=True)
    # Its own --python has another meaning, so it takes only some of the workers' options.
    export.set_defaults(opspec_pythons=[], opspec_timeout=options.DEFAULT_TIMEOUT)
    add = export.add_argument
    add("--format", required=True, choices=["marker", "pir-test", "autoscan-test"])
    about = f"whose table a marker holds (default: {DEFAULT_TARGET}), or whose fixes are exported"
    add("--target", metavar=TARGET, help=about)
    add("--python", metavar="PATH", help="for tests: the interpreter whose Paddle tries the programs")
    about = "for tests: the N of each spec that cover the most"
    add("--max-cases", type=options.positive(int), metavar="N", help=about)
    about = "for pir-test: only the cases that fail there and agree now"
    add("--fixed-since", type=Path, metavar="BASELINE", help=about)
    options.add_converter_options(add)
    add("--out", type=Path, required=True, metavar="DIR")

    add = command("finding", "write a known fault as a bug report, with a script that shows it").add_argument
    add("fault", metavar="FAULT_ID", help="as a report, `verify` or docs/findings.md names it")
    add("--target", metavar=TARGET, help="needed if several converters have a fault of that id")
    add("--out", type=Path, metavar="FILE.md", help="default: print it")
    options.add_worker_options(add)

    add = command("report", "put results of pytest and of verify on one HTML page").add_argument
    add("results", nargs="+", type=Path, metavar="RESULTS")
    add("--since", **repeated("an earlier run", "RESULTS", type=Path))
    add("--out", type=Path, required=True, metavar="FILE")
    return parser


def _add_model_options(parser: argparse.ArgumentParser) -> None:
    # Polygraphy's users write the shapes of several inputs as separate words.
    parser.set_defaults(takes_more_shapes=True)
    add = parser.add_argument
    about = "such as x=1x3x32x32:2x3x64x64:4x3x96x96, x:1x3x8x8 or x:[1,3,8,8]; default: from inference.yml"
    add("--shape", **repeated(about, "NAME=MIN:OPT:MAX"))
    add("--inputs", **repeated("real inputs, as an array for each name", "FILE.npz", type=Path))
    add("--precision", choices=CASE_PRECISIONS, help="default: the target's first, which is usually fp32")
    about = "ops that stay in Paddle, as TensorRTConfig's disable_ops"
    add("--disable-ops", **repeated(about, "OP,OP..."))
    about = "with fp16, ops that stay in float32, as TensorRTConfig's ops_run_float"
    add("--ops-run-float", **repeated(about, "OP,OP..."))


def _ids(text: str) -> list[str]:
    return text.split(",")
