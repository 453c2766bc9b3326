"""The service that runs a target. It builds the graphs, so the target knows nothing of cases or packs."""

import contextlib
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import paddle

from opspec.core.arrays import Outputs
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.core.rewrite import Change
from opspec.core.terms import ProgramFormat
from opspec.graph.cases.build import BuiltPack, build
from opspec.graph.cases.program import CaseProgram
from opspec.graph.graph import Graph
from opspec.graph.rewriting import cases
from opspec.targets import About, Target
from opspec.workers.service import Service, resolve


class TargetService(Service):
    def __init__(self, variant: Variant, flags: Mapping[str, Any]) -> None:
        self.variant, info = variant, variant.info
        options = {**variant.options, **{name: flags[name] for name in info.flags if name in flags}}
        self.target: Target = resolve(str(info.implementation))(options)
        self.requests_per_process = self.target.requests_per_process

    def about(self) -> About:
        about = self.target.about()
        return replace(about, versions={**about.versions, "paddlepaddle": paddle.__version__})

    def converts(self, ops: Sequence[str]) -> Mapping[str, bool]:
        return dict(self.target.converts(ops))

    def run(self, programs: Sequence[CaseProgram]) -> list[Outputs]:
        """Return the outputs of each case of a pack. If any case fails, raise `Failure` for all."""
        if not self.target.takes_lod and any(program.has_lod for program in programs):
            raise Failure(Stage.DECLINED, f"{self.variant.name} cannot take an input with a LoD")
        by_graph: dict[object, list[int]] = {}
        for index, program in enumerate(programs):
            precision = None if self.target.mixes_precisions else program.case.precision
            by_graph.setdefault(precision if self.target.takes_packs else index, []).append(index)
        results: dict[int, Outputs] = {}
        for members in by_graph.values():
            pack = self._build([programs[index] for index in members])
            with cases.rewritten(pack, self.variant.info.saves) as graph:
                results.update(zip(members, pack.unpack(self.outputs(graph)), strict=True))
        return [results[index] for index in range(len(programs))]

    def rewrites(self, programs: Sequence[CaseProgram]) -> list[list[Change]]:
        """Return what the rewrites do to each case before it is run."""
        return cases.changes(self._build(programs), self.variant.info.saves)

    def run_on_paddle(self, programs: Sequence[CaseProgram]) -> list[Outputs]:
        """Return Paddle's own outputs for the graph that the target gets. In PIR, they are the reference."""
        pack = self._build(programs)
        with self._legacy_limits("run"):
            return pack.unpack(pack.graph.run_on_paddle())

    def run_saved(self, programs: Sequence[CaseProgram]) -> list[Outputs]:
        """Return Paddle's own outputs for the model that it saves of that graph."""
        pack = self._build(programs)
        with tempfile.TemporaryDirectory() as folder:
            model = pack.graph.save(folder)
            try:
                return pack.unpack(Graph.load(model, pack.graph.feeds).run_on_paddle())
            except Exception as error:
                message = f"Paddle cannot run the model that it saves: {type(error).__name__}: {error}"
                raise Failure(Stage.DECLINED, message) from error

    def describe(self, program: CaseProgram) -> str:
        with cases.rewritten(self._build([program]), self.variant.info.saves) as graph:
            return self.target.describe(graph)

    def died(self, how: str, log: str) -> Failure:
        return self.target.died(how, log)

    def outputs(self, graph: Graph) -> Outputs:
        results = self.target.run(graph)
        is_nested = isinstance(results, list | tuple) and all(isinstance(r, list | tuple) for r in results)
        if not is_nested or len(results) != len(graph.feeds):
            raise TypeError(
                f"{self.variant.info.implementation}.run must return a list of arrays for each feed"
            )
        return [[np.asarray(array) for array in arrays] for arrays in results]

    def _build(self, programs: Sequence[CaseProgram]) -> BuiltPack:
        with self._legacy_limits("write"):
            return build(programs, self.variant.info.format)

    @contextlib.contextmanager
    def _legacy_limits(self, verb: str) -> Iterator[None]:
        """Some calls exist only in PIR. That is not the converter's fault, so such a case is declined."""
        try:
            yield
        except Exception as error:
            if self.variant.info.format is not ProgramFormat.LEGACY:
                raise
            title = self.variant.info.title or self.variant.name
            raise Failure(
                Stage.DECLINED,
                f"Paddle {paddle.__version__} cannot {verb} this call as a legacy program, the only kind "
                f"that {title} reads: {type(error).__name__}: {error}",
            ) from error
