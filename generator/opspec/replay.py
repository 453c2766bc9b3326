"""What a script from `opspec run --repro` imports, if it needs opspec to run its target. These names stay."""

from collections.abc import Sequence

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
) -> Outputs:
    """Return the target's outputs for each feed. Converters in Python run in this process."""
    variant = Variant.parse(target)
    parsed = Call.parse(call, case.tensor_arguments)
    program = CaseProgram(case, parsed, pir, ["opt"] * len(feeds), feeds, parameters)
    flags = {"converters": tuple(converters), "paddle_source": paddle_source}
    with Runner(flags, {variant.name: python} if python else {}, in_process=True) as runner:
        return runner.service(variant).run([program])[0]
