"""What the exports for Paddle's two test harnesses share. Each writes a file for each spec."""

from __future__ import annotations

import contextlib
import functools
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from opspec.core import python_source as layout
from opspec.core.case import POINTS, Case, Tensor, across, at
from opspec.core.dtypes import DType
from opspec.core.operator import Operator
from opspec.core.outcome import Failure, Stage
from opspec.core.progress import progress
from opspec.core.rule import Rule
from opspec.core.templates import render
from opspec.core.terms import Form
from opspec.core.writer import BANNER
from opspec.graph.cases.program import CaseProgram
from opspec.judge.verdict import for_versions
from opspec.spec import known
from opspec.spec.model import Spec
from opspec.suites.export import Export
from opspec.suites.export.selection import covering
from opspec.workers.service import Launch
from opspec.workers.worker import Worker

if TYPE_CHECKING:
    from opspec.workers.reference import PaddleService

Test = TypeVar("Test")


class LeftOut(Exception):
    """A case cannot be written for the harness. The message says why."""


@dataclass(frozen=True)
class SpecExport:
    """This holds one spec while its file is being written."""

    spec: Spec
    target: str
    worker: Worker[PaddleService]
    versions: Mapping[str, str]
    # How many cases lost what, and why.
    losses: Counter[tuple[str, str]]
    # The stage at which each fixed case used to fail, by its id.
    fixed: Mapping[str, Stage]

    @property
    def operator(self) -> Operator:
        return self.spec.operator.without_ties

    def lose(self, what: str, why: str) -> None:
        self.losses[what, why] += 1

    def rule(self, case: Case) -> Rule | None:
        """Return the teller rule that declines a case, or else the skip rule that excuses it."""
        if any(data.lod for data in self.operator.inputs.values()):
            raise LeftOut("the harness feeds no LoD")
        file = known.applying(self.spec.path.parent, self.target, self.versions[self.target])
        release = file.release if file else None
        rules = for_versions(self.operator.matching(case, self.target, release), self.versions)
        for rule in rules:
            if rule.target is None:
                raise LeftOut(f"Paddle itself is at fault ({rule.source})")
        if case.id in self.fixed:
            # It has no known fault now. But only a new converter is taken to open the marker.
            stays_out = self.fixed[case.id] is not Stage.DECLINED
            rules = [rule for rule in rules if not rule.fault or (rule.teller and stays_out)]
        return min(rules, key=lambda rule: not rule.teller, default=None)

    def is_checked(self, case: Case) -> bool:
        """Say whether the case's test would compare values."""
        with contextlib.suppress(LeftOut):
            return self.rule(case) is None
        return False

    def run(self, program: CaseProgram) -> Any:
        """Paddle aborts on some calls, so the program is run in a worker. This may raise Failure."""
        return self.worker.service.run([program])[0]


@dataclass(frozen=True)
class Harness(Generic[Test]):
    # The rules and tolerances of this target apply.
    target: str
    # This service tries each program before it is written.
    checker: Launch[PaddleService]
    template: str
    # The name has {op} in it.
    file_name: str
    # The dtypes that a weight cannot have.
    unfillable: tuple[DType, ...]
    test: Callable[[SpecExport, Case], Test]
    # This gives the values that the template needs, from all of a spec's tests.
    names: Callable[[Spec, list[Test]], Mapping[str, Any]]

    def files(
        self,
        specs: Sequence[tuple[Spec, list[Case]]],
        python: str | None = None,
        max_cases: int | None = None,
        fixed: Mapping[str, Stage] | None = None,
    ) -> Export:
        """`python` is the interpreter whose Paddle tries the programs. With `fixed`, only those count."""
        texts: dict[str, str] = {}
        left_out: list[str] = []
        with contextlib.closing(Worker(self.checker, python)) as worker:
            versions = worker.service.about().versions
            # Both targets are part of Paddle, so their release is the installed one.
            versions = {**versions, self.target: versions["paddlepaddle"]}
            for spec, planned in progress(specs, len(specs), "exporting"):
                cases = (
                    [case for case in planned if case.id in fixed]
                    if fixed
                    else [c for c in planned if not c.stress]
                )
                export = SpecExport(spec, self.target, worker, versions, Counter(), fixed or {})
                if tests := self._tests(export, cases, max_cases):
                    texts[self.file_name.format(op=spec.op)] = self._text(spec, tests)
                left_out += [
                    f"{spec.op}: {what}{count} of {len(cases)} cases: {why}"
                    for (what, why), count in export.losses.items()
                ]
        return Export(texts, left_out)

    def _tests(self, export: SpecExport, cases: Sequence[Case], most: int | None) -> list[Test]:
        attempt = functools.partial(self._attempt, export)
        if most is None:
            return [test for case in cases for test in attempt(case)]
        return covering(cases, most, export.is_checked, attempt)

    def _attempt(self, export: SpecExport, case: Case) -> list[Test]:
        try:
            export.rule(case)
            if case.stress:
                raise LeftOut("a test holds one op on ordinary data, so it cannot hold a stress case")
            if export.operator.call_of(case).chain or export.operator.reference:
                raise LeftOut("the harness takes one call that Paddle can run on the CPU")
            for _, _, tensor in case.tensors():
                if not tensor.dtype.is_in_numpy:
                    raise LeftOut(f"the harness takes NumPy's dtypes, and {tensor.dtype} is not one")
                if tensor.form is Form.PARAMETER and tensor.dtype in self.unfillable:
                    raise LeftOut(f"the harness cannot fill a weight of {tensor.dtype}")
            return [self.test(export, case)]
        except (LeftOut, Failure) as error:
            if isinstance(error, Failure) and error.stage is Stage.OPSPEC_FAULT:
                raise
            export.lose("", str(error).partition("\n")[0])
            return []

    def _text(self, spec: Spec, tests: list[Test]) -> str:
        return render(
            self.template,
            banner=BANNER,
            source=spec.path.name,
            title=spec.op.title().replace("_", ""),
            statement=layout.statement,
            string=layout.string,
            comment=layout.comment,
            call=layout.call,
            tests=tests,
            **self.names(spec, tests),
        )


def sizes(tensor: Tensor, axis: int) -> tuple[int, ...]:
    """Return the size of one axis at each of POINTS."""
    return tuple(at(tensor.shape, point)[axis] for point in POINTS)


def held(case: Case, but: Collection[Tensor] = ()) -> Case:
    """Return the case with everything at opt, except axis 0 of these tensors."""

    def hold(tensor: Tensor) -> Tensor:
        opt = at(tensor.shape, "opt")
        shapes = [[size, *opt[1:]] for size in sizes(tensor, 0)] if tensor in but else [opt]
        return replace(tensor, shape=across(shapes))

    return replace(
        case,
        inputs={
            name: hold(given) if isinstance(given, Tensor) else list(map(hold, given))
            for name, given in case.inputs.items()
        },
        attrs={name: replace(attr, value=at(attr.value, "opt")) for name, attr in case.attrs.items()},
        lets={name: at(value, "opt") for name, value in case.lets.items()},
    )
