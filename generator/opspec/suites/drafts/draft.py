"""A spec that `opspec new` is still writing, and whether Paddle runs it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from opspec.core.arrays import Array
from opspec.core.errors import SpecError
from opspec.core.outcome import Failure, Stage
from opspec.core.templates import render
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram
from opspec.spec.load import load_draft
from opspec.spec.plan import plan
from opspec.suites.drafts.guesses import Domain
from opspec.workers.runner import Runner


@dataclass(frozen=True)
class Draft:
    op: str
    call: str
    pir: str = "pd_op.unknown"
    dims: dict[str, dict[str, int]] = field(default_factory=dict)
    inputs: dict[str, Domain] = field(default_factory=dict)
    attrs: dict[str, Domain] = field(default_factory=dict)
    random: bool = False

    @property
    def makes_op_of_its_name(self) -> bool:
        return self.pir == f"pd_op.{self.op}"

    def text(self, untried: Sequence[str] = ()) -> str:
        plain = {
            name: domain["values"] if list(domain) == ["values"] else domain
            for name, domain in self.attrs.items()
        }
        return render("spec.yaml.j2", draft=replace(self, attrs=plain), untried=untried)


def completed(runner: Runner, draft: Draft) -> Draft:
    """Find the draft's PIR op, and whether it is random. Raise SpecError or Failure if it does not run."""
    programs = _programs(draft)
    made = runner.paddle.ops(programs[0])
    if not made:
        raise Failure(Stage.SPEC_FAULT, "the call makes no op")
    named = f"pd_op.{draft.op}"
    draft = replace(draft, pir=named if named in made else made[-1])
    programs = [replace(program, pir=draft.pir) for program in programs]
    runner.paddle.run(programs)
    twice = [runner.paddle.run(programs[:1])[0].outputs[0] for _ in range(2)]
    return replace(
        draft, random=not all(np.array_equal(a, b, equal_nan=True) for a, b in zip(*twice, strict=True))
    )


def results(runner: Runner, draft: Draft) -> list[Array] | None:
    """Return the outputs of all the cases, or None unless Paddle runs every one."""
    try:
        references = runner.paddle.run(_programs(draft))
    except (SpecError, Failure):
        return None
    return [array for reference in references for arrays in reference.outputs for array in arrays]


def runs(runner: Runner, draft: Draft) -> bool:
    return results(runner, draft) is not None


def _programs(draft: Draft) -> list[CaseProgram]:
    spec = load_draft(draft.text())
    # A stress case that Paddle cannot run is skipped later, and its extreme values may well give NaN.
    return [data.program(spec.operator, case) for case in plan(replace(spec, stress=False))]
