"""`opspec doctor`."""

import argparse
import importlib.metadata
import platform
import sys
import textwrap

from opspec.core.errors import OpspecError
from opspec.core.registry.choice import choose
from opspec.core.registry.discovery import broken, runnable
from opspec.core.registry.variant import Variant
from opspec.workers.readiness import ready
from opspec.workers.runner import Runner


def main(arguments: argparse.Namespace) -> int:
    targets = choose(runnable(), dict(arguments.opspec_pythons), arguments.opspec_converters)
    print(
        f"opspec {importlib.metadata.version('opspec')}, Python {platform.python_version()}, {sys.executable}"
    )
    with Runner.from_arguments(arguments) as runner:
        runner.start(targets)
        has_paddle = _examine(runner, None)
        working = [target for target in targets if _examine(runner, target)]
    for name, why in broken().items():
        _show(f"{name}: cannot run", [why])
    return int(not (has_paddle and working))


def _examine(runner: Runner, target: Variant | None) -> bool:
    """Print what is found of a target, or of Paddle itself, and say whether it can run."""
    name = target.label if target else "Paddle, the reference"
    try:
        about = ready(runner, target) if target else runner.about(None)
    except OpspecError as error:
        _show(f"{name}: cannot run", _without_traceback(str(error)))
        return False
    versions = ", ".join(f"{package} {version}" for package, version in about.versions.items())
    _show(f"{name}: can run", [f"Versions: {versions}", f"Numbers from: {about.device}", *about.notes])
    return True


def _without_traceback(message: str) -> list[str]:
    """The first line says what happened. The last line of a traceback or a log gives the cause."""
    first, *rest = message.splitlines() or [""]
    return [first, *(line for line in rest[-1:] if line not in first)]


def _show(heading: str, lines: list[str]) -> None:
    print(f"\n{heading}", *(textwrap.indent(line, "    ") for line in lines), sep="\n", flush=True)
