"""What a script from `opspec run --repro` imports, if it needs opspec to run its target. These names stay."""

from collections.abc import Sequence
from pathlib import Path

from opspec.core.arrays import Feed, Outputs
from opspec.core.call import Call
from opspec.core.case import Case
from opspec.core.registry.variant import Variant
from opspec.graph.cases.program import CaseProgram
from opspec.workers.runner import Runner


def outputs(
    target: str,
    call: str,
    pir: str,
    case: Case,
    feeds: list[Feed],
    parameters: Feed,
    converters: Sequence[str] = (),
    paddle_source: str | None = None,
    python: str | None = None,
    op_libraries: Sequence[str] = (),
) -> Outputs:
    """Return the target's outputs for each feed. Converters in Python run in this process."""
    variant = Variant.parse(target)
    parsed = Call.parse(call, case.tensor_arguments)
    program = CaseProgram(case, parsed, pir, ["opt"] * len(feeds), feeds, parameters)
    flags = {"converters": tuple(converters), "paddle_source": paddle_source}
    pythons, libraries = {variant.name: python} if python else {}, list(map(Path, op_libraries))
    with Runner(flags, pythons, in_process=True, op_libraries=libraries) as runner:
        return runner.service(variant).run([program])[0]
