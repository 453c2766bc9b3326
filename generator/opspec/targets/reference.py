"""Paddle's own result: the static PIR executor on the CPU, whose program a converter replaces."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence

import paddle

from opspec.call import Call
from opspec.errors import Failure, OpspecError
from opspec.outcome import Stage
from opspec.program import pir
from opspec.program.graph import build, resolve
from opspec.program.program import Program, Reference
from opspec.program.signature import Parameter, parameters
from opspec.targets import About, Target


class Paddle(Target[Reference]):
    def about(self) -> About:
        return About("CPU", {"paddlepaddle": paddle.__version__})

    def run(self, programs: Sequence[Program]) -> list[Reference]:
        with _rejections():
            graph = build(programs)
            views = [pir.view(graph.op(index)) for index in range(len(programs))]
            return [Reference(outputs, view) for outputs, view in zip(graph.run(), views, strict=True)]

    def describe(self, program: Program) -> str:
        with _rejections():
            return str(build([program]).main).strip()

    def signature(self, call: Call) -> list[Parameter]:
        return parameters(resolve(call))

    def ops(self, program: Program) -> list[str]:
        """The ops that a call makes, in order."""
        with _rejections():
            # Its values are valid only while the graph lives.
            graph = build([program])
            return [op.name() for op in pir.ops_behind(graph.fetches) if op.name().startswith("pd_op.")]


@contextlib.contextmanager
def _rejections() -> Iterator[None]:
    try:
        yield
    except OpspecError:
        raise
    except Exception as error:
        raise Failure(Stage.SPEC_FAULT, f"Paddle rejects it: {type(error).__name__}: {error}") from error
