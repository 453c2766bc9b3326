"""What a script written by `opspec run --repro` imports for a TensorRT target. These names stay."""

from __future__ import annotations

from collections.abc import Sequence

from opspec.call import Call
from opspec.case import Case
from opspec.program.program import Feed, Outputs, Program
from opspec.roster import TARGETS
from opspec.targets import Settings, load


def outputs(
    target: str,
    call: str,
    pir: str,
    case: Case,
    feeds: list[Feed],
    parameters: Feed,
    converters: Sequence[str] = (),
    paddle_source: str | None = None,
) -> Outputs:
    """The target's outputs for each feed, computed in this process."""
    program = Program(case, Call.parse(call), pir, ["opt"] * len(feeds), feeds, parameters)
    result: Outputs = load(TARGETS[target], Settings(tuple(converters), paddle_source)).run([program])[0]
    return result
