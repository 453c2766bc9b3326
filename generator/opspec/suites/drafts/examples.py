"""The calls that examples make: those in a function's docstring, or a script of the user's."""

from __future__ import annotations

import contextlib
import itertools
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from opspec.core.call import Call
from opspec.core.errors import OpspecError
from opspec.workers.service import Launch
from opspec.workers.worker import Worker

if TYPE_CHECKING:
    from opspec.workers.example_service import ExampleService

# The arguments of one call by name, with an array for each tensor.
Traced = dict[str, Any]

_LAUNCH: Launch[ExampleService] = Launch("opspec.workers.example_service:ExampleService")
_STATEMENT = re.compile(r"^ *>>> .*(?:\n *\.\.\.(?: .*)?$)*", re.MULTILINE)
_PROMPT = re.compile(r"^ *(?:>>>|\.\.\.) ?", re.MULTILINE)
# The signs that a statement needs the network, a file or another device. Paddle marks many with a directive.
_NEEDS_MORE = re.compile(
    r"doctest: *\+(SKIP|REQUIRES)|://|download|pretrained|datasets|\bhub\b|urllib|requests"
    r"|\b(open|load|save|read_file|imread)\(|cuda|['\"][gx]pu|XPUPlace|distributed",
    re.IGNORECASE,
)


def of_script(call: Call, path: Path) -> Traced:
    source = path.read_bytes()
    with contextlib.closing(Worker(_LAUNCH)) as worker:
        worker.service.about()
        try:
            return worker.service.trace(call, source, path.resolve())
        except OpspecError as error:
            raise OpspecError(f"{path}: cannot trace this example: {error}") from error


def of_docstring(call: Call) -> list[Traced]:
    """Return the first call of each example that runs."""
    found = []
    with contextlib.closing(Worker(_LAUNCH)) as worker:
        worker.service.about()
        for source in sources(worker.service.docstring(call)):
            with contextlib.suppress(OpspecError):
                found.append(worker.service.trace(call, source, None))
    return found


def sources(docstring: str) -> list[str]:
    """Return the code of each example, up to the first statement that needs more than the CPU."""
    found = []
    for block in docstring.split("code-block::"):
        statements = (_PROMPT.sub("", statement) for statement in _STATEMENT.findall(block))
        found.append("\n".join(itertools.takewhile(lambda text: not _NEEDS_MORE.search(text), statements)))
    return [source for source in found if source]
