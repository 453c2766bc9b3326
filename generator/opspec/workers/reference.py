"""Paddle's own result: the static PIR executor on the CPU, whose program a converter replaces."""

import functools
import importlib.metadata
from collections.abc import Sequence

import paddle

from opspec.core.arrays import Outputs
from opspec.core.call import Call
from opspec.core.rewrite import Change
from opspec.core.terms import CUSTOM_OP
from opspec.graph import pir
from opspec.graph.cases import kernels
from opspec.graph.cases.build import build, declared_results, resolve
from opspec.graph.cases.program import CaseProgram, Reference
from opspec.graph.cases.signature import GpuOp, Parameter, parameters
from opspec.graph.rewriting import cases
from opspec.targets import About
from opspec.workers.service import Service, paddles_errors


def _rejection(error: Exception) -> str:
    op = kernels.refused_in(str(error))
    return op.advice if op else f"Paddle rejects it: {type(error).__name__}: {error}"


_rejections = functools.partial(paddles_errors, _rejection)


class PaddleService(Service):
    def about(self) -> About:
        return About("CPU", {"paddlepaddle": paddle.__version__}, notes=_overwritten())

    def run(self, programs: Sequence[CaseProgram]) -> list[Reference]:
        with _rejections():
            pack = build(programs)
            views = [pir.view(pack.op(index)) for index in range(len(programs))]
            if programs[0].reference:
                pack = build([program.for_paddle() for program in programs])
            results = pack.unpack(pack.graph.run_on_paddle())
            return [Reference(outputs, view) for outputs, view in zip(results, views, strict=True)]

    def rewrites(self, programs: Sequence[CaseProgram]) -> list[list[Change]]:
        with _rejections():
            return cases.changes(build(programs), is_saved=False)

    def run_rewritten(self, programs: Sequence[CaseProgram]) -> list[Outputs]:
        with _rejections(), cases.rewritten(pack := build(programs), is_saved=False) as graph:
            return pack.unpack(graph.run_on_paddle())

    def describe(self, program: CaseProgram) -> str:
        with _rejections():
            return str(build([program]).graph.program).strip()

    def results(self, program: CaseProgram, made_by: Call) -> dict[str, tuple[str, list[int]]]:
        with _rejections():
            return declared_results(program, made_by)

    def signature(self, call: Call) -> list[Parameter]:
        return parameters(resolve(call))

    def gpu_op(self, name: str) -> GpuOp | None:
        return kernels.gpu_op(name)

    def ops(self, program: CaseProgram) -> list[str]:
        """Return the ops that a call makes, in order."""
        with _rejections():
            # Its values are valid only while the graph lives.
            graph = build([program]).graph
            return [
                op.name()
                for op in pir.ops_behind(graph.outputs)
                if op.name().startswith(("pd_op.", CUSTOM_OP))
            ]


def _overwritten() -> tuple[str, ...]:
    """pip takes Paddle's two wheels for different packages, though their files have the same names."""
    installed = any(importlib.metadata.distributions(name="paddlepaddle-gpu"))
    if not installed or paddle.is_compiled_with_cuda():
        return ()
    return (
        "paddlepaddle-gpu is installed here, but the CPU wheel has been written over it. To mend that, run "
        "`pip uninstall paddlepaddle paddlepaddle-gpu`, install paddlepaddle-gpu again, and give opspec an "
        "environment of its own.",
    )
