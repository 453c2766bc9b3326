"""A spec that is still being written, for a function or from a model, and whether Paddle runs it."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from opspec.core.arrays import Array, widen
from opspec.core.case import Case
from opspec.core.errors import Problem, SpecError
from opspec.core.operator import Operator
from opspec.core.outcome import Failure, Stage
from opspec.core.templates import render
from opspec.core.terms import Comparison
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram
from opspec.spec import source
from opspec.spec.load import from_tree
from opspec.spec.plan.planner import plan_from
from opspec.suites.drafts.guesses import Domain
from opspec.workers.runner import Runner


@dataclass(frozen=True)
class Draft:
    op: str
    call: str
    pir: str = "pd_op.unknown"
    dims: dict[str, dict[str, int]] = field(default_factory=dict)
    lets: dict[str, list[Any]] = field(default_factory=dict)
    inputs: dict[str, Domain] = field(default_factory=dict)
    attrs: dict[str, Domain] = field(default_factory=dict)
    compare: Comparison | Domain | None = None
    # A draft from a model has only pinned cases. Each comes with the layer that it is from.
    cases: Sequence[tuple[str | None, Domain]] = ()
    require: Sequence[str] = ()

    @property
    def makes_op_of_its_name(self) -> bool:
        return self.pir.partition(".")[2] == self.op

    def text(self, untried: Sequence[str] = ()) -> str:
        attrs = {
            name: part["values"] if list(part) == ["values"] else part for name, part in self.attrs.items()
        }
        has_edges = any("edges" in domain for domain in self.inputs.values())
        return render("spec.yaml.j2", draft=replace(self, attrs=attrs), untried=untried, has_edges=has_edges)

    def planned(self) -> tuple[Operator, list[Case]]:
        """Raise SpecError. A stress case that Paddle cannot run is skipped later, so none is tried now."""
        path, problems = Path("draft.yaml"), list[Problem]()
        spec = from_tree(path, source.parse(self.text(), path.name, problems), None, problems)
        return spec.operator, plan_from(replace(spec, stress=False)).cases


def is_random(runner: Runner, program: CaseProgram) -> bool:
    """Say whether Paddle gives other values each time that it is run."""
    first, second = (itertools.chain(*runner.paddle.run([program])[0].outputs) for _ in range(2))
    return not all(
        np.array_equal(widen(a), widen(b), equal_nan=True) for a, b in zip(first, second, strict=True)
    )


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
    return replace(draft, compare=Comparison.SHAPE if is_random(runner, programs[0]) else None)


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
    operator, cases = draft.planned()
    return [data.program(operator, case) for case in cases]
