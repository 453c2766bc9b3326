"""Paddle's own result: the static PIR executor on the CPU, whose program a converter replaces."""

from __future__ import annotations

from collections.abc import Sequence

import paddle

from opspec.errors import Failure
from opspec.outcome import Stage
from opspec.program import pir
from opspec.program.graph import build
from opspec.program.program import Program, Reference
from opspec.targets import About, Settings, Target


class Paddle(Target[Reference]):
    def __init__(self, settings: Settings) -> None:
        self.forkable = not paddle.is_compiled_with_cuda()

    def about(self) -> About:
        return About("CPU", {"paddlepaddle": paddle.__version__})

    def run(self, programs: Sequence[Program]) -> list[Reference]:
        try:
            return _references(programs)
        except Failure:
            raise
        except Exception as error:
            raise Failure(Stage.SPEC_FAULT, f"Paddle rejects it: {type(error).__name__}: {error}") from error


def _references(programs: Sequence[Program]) -> list[Reference]:
    graph = build(programs)
    views = [pir.view(graph.op(index)) for index in range(len(programs))]
    return [Reference(outputs, view) for outputs, view in zip(graph.run(), views, strict=True)]
