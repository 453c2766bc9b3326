"""The `paddle-trt` target in a worker that can change to another tree, which is quicker than a new worker."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence
from pathlib import Path
from unittest import mock

from benchmarks.mutation.tree import Line, Tree
from opspec.core.arrays import Outputs
from opspec.core.outcome import Failure, Stage
from opspec.graph.cases.program import CaseProgram
from opspec.targets.paddle_trt import PaddleTRT
from opspec.tensorrt.engine.network import Network
from opspec.workers.target_service import TargetService


class Changing(TargetService):
    def run_in(self, root: Path, programs: Sequence[CaseProgram]) -> list[Outputs]:
        if self.target.options["paddle_source"] != str(root):
            self.target = PaddleTRT({**self.target.options, "paddle_source": str(root)})
        return self.run(programs)

    def lines(self, root: Path, program: CaseProgram) -> set[Line]:
        """Return the lines that convert a case. No engine is built, because that takes most of the time."""
        with (
            mock.patch.object(Network, "build_for", side_effect=Failure(Stage.DECLINED, "not built")),
            Tree(root).traced() as lines,
            contextlib.suppress(Failure),
        ):
            self.run([program])
        return lines
