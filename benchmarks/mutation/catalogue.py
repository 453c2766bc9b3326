"""Whether the generated suites fail on a mutant, by the verdicts that pytest would give."""

from __future__ import annotations

import contextlib
import functools
import itertools
import random
import runpy
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from benchmarks.mutation.tree import Line, Planted, Tree
from opspec.core.case import Case
from opspec.core.outcome import Failure
from opspec.core.registry.variant import Variant
from opspec.core.terms import Status
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram
from opspec.judge.spec_run import RunChecks, SpecRun
from opspec.suite import Suite
from opspec.workers.runner import Runner
from opspec.workers.service import Launch, Service
from opspec.workers.wire import MethodCall
from opspec.workers.worker import InProcess, Worker

if TYPE_CHECKING:
    from benchmarks.mutation.service import Changing

_SUITES = Path("generated_tests")
_TARGET = Variant.parse("paddle-trt")
# Thousands of cases reach a shared helper. Only so many are run, so the score is a lower bound.
_MOST_CASES = 400
# The first few cases catch most mutants, so packs start small.
_PACKS = (1, 3, 12, 32)


class _Runner(Runner):
    """It runs every case in the tree at `root`."""

    root: Path

    def _ask(self, target: Variant | None, call: MethodCall, *details: Any, **named: Any) -> Any:
        if target and call.name == "run":
            call = MethodCall("run_in", (self.root, *call.arguments), {})
        return super()._ask(target, call, *details, **named)

    def run_ahead(self, target: Variant | None, programs: Sequence[CaseProgram]) -> None:
        """The cores are busy with other mutants."""

    def _worker(self, target: Variant | None) -> Worker[Service] | InProcess:
        if target and target not in self._workers:
            self._workers[target] = Worker(Launch("benchmarks.mutation.service:Changing", target, self.flags))
        return super()._worker(target)


@functools.cache
def _runner(tree: Tree) -> _Runner:
    return _Runner({"paddle_source": str(tree.root)})


@functools.cache
def suites() -> dict[str, Suite]:
    loaded = [runpy.run_path(str(path))["SUITE"] for path in sorted(_SUITES.glob("test_*.py"))]
    return {suite.op: suite for suite in loaded}


@functools.cache
def cases() -> dict[str, Case]:
    """Return the cases that run on the target, by their ids."""
    return {
        case.id: case
        for suite in suites().values()
        for case in suite.cases
        if case.precision in _TARGET.precisions and not suite.spec.operator.matching(case, None)
    }


def lines(tree: Tree, case_id: str) -> set[Line]:
    with contextlib.suppress(Failure):
        program = data.program(suites()[_op(case_id)].spec.operator, cases()[case_id])
        return cast("Changing", _runner(tree).service(_TARGET)).lines(tree.root, program)
    return set()


def catches(tree: Tree, planted: Planted, lines_by_case: Mapping[str, set[Line]]) -> str | None:
    """Return the id of a case that fails with the mutant, and does not without it."""
    reached = [case_id for case_id in cases() if planted.is_reached_by(lines_by_case[case_id])]
    random.Random(0).shuffle(reached)
    # A row of a table names its op.
    row = planted.file.read_text("utf-8").splitlines()[planted.mutant.line - 1]
    reached.sort(key=lambda case_id: f'.{_op(case_id)}"' not in row)
    with tree.with_fault(planted) as root:
        for pack in _packs(reached[:_MOST_CASES]):
            for case_id in _failing(tree, root, pack):
                if not _failing(tree, tree.root, [case_id]):
                    return case_id
    return None


def _op(case_id: str) -> str:
    return case_id.partition("-")[0]


def _packs(case_ids: Sequence[str]) -> Iterator[list[str]]:
    """The specs take turns."""
    waiting = {op: iter([k for k in case_ids if _op(k) == op]) for op in dict.fromkeys(map(_op, case_ids))}
    for size in itertools.chain(_PACKS, itertools.repeat(_PACKS[-1])):
        if not (packs := [pack for left in waiting.values() if (pack := list(itertools.islice(left, size)))]):
            return
        yield from packs


def _failing(tree: Tree, root: Path, case_ids: Sequence[str]) -> list[str]:
    _runner(tree).root = root
    results = _spec_run(tree, _op(case_ids[0])).results([cases()[case_id] for case_id in case_ids])
    return [result.case.id for result in results if result.verdict.status is Status.FAILED]


def _spec_run(tree: Tree, op: str) -> SpecRun:
    suite = suites()[op]
    return SpecRun(_runner(tree), suite.spec, suite.cases, _TARGET, RunChecks())
