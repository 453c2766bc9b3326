"""A program's legacy ops as plain data. This runs in a worker."""

from collections.abc import Sequence
from typing import Any

import paddle

from opspec.core.outcome import Failure, Stage
from opspec.core.terms import ProgramFormat
from opspec.graph.cases.build import build
from opspec.graph.cases.program import CaseProgram
from opspec.graph.graph import Graph
from opspec.graph.pir import dtype_name
from opspec.suites.export.names import short
from opspec.workers.reference import PaddleService

# Paddle adds these to every op.
_BOOKKEEPING = {"op_callstack", "op_device", "op_namescope", "op_role", "op_role_var", "with_quant_attr"}


class LegacyOps(PaddleService):
    def run(self, programs: Sequence[CaseProgram]) -> list[Any]:
        """For each program, return its ops as an auto-scan test writes them, and the names of its outputs."""
        return [_described(_runnable(program)) for program in programs]


def _runnable(program: CaseProgram) -> Graph:
    verb = "write"
    try:
        graph = build([program], ProgramFormat.LEGACY).graph
        verb = "run"
        graph.run_on_paddle()
    except Failure:
        raise
    except Exception as error:
        why = f"Paddle {paddle.__version__} cannot {verb} the call as a legacy program"
        raise Failure(Stage.DECLINED, f"{why}; --python can name an older Paddle\n{error}") from error
    return graph


def _described(graph: Graph) -> tuple[list[dict[str, Any]], list[str]]:
    block = graph.program.global_block()
    # Paddle's own names depend on what the process has built before.
    names = {name: short(name) for name in [*graph.input_names, *graph.weights]}
    ops = []
    for op in block.ops:
        for name in op.output_arg_names:
            names.setdefault(name, f"{op.type}_out_{len(names)}")
        attr_names = sorted(set(op.desc.attr_names(with_attr_var=True)) - _BOOKKEEPING)
        config = {
            "op_type": op.type,
            "op_inputs": {
                slot: [names[n] for n in op.input(slot)] for slot in op.input_names if op.input(slot)
            },
            "op_outputs": {s: [names[n] for n in op.output(s)] for s in op.output_names if op.output(s)},
            "op_attrs": {name: _plain(op.desc.attr(name, with_attr_var=True)) for name in attr_names},
        }
        dtypes = {names[name]: dtype_name(block.var(name).dtype) for name in op.output_arg_names}
        if unusual := {name: dtype for name, dtype in dtypes.items() if dtype != "float32"}:
            config["outputs_dtype"] = unusual
        ops.append(config)
    if not ops:
        raise Failure(Stage.DECLINED, "the call makes no legacy op")
    return ops, [names[value.name] for value in graph.outputs]


def _plain(attr: Any) -> Any:
    if isinstance(attr, list):
        return [_plain(item) for item in attr]
    if isinstance(attr, paddle.base.core.Scalar):
        return attr.value()
    if not isinstance(attr, bool | int | float | str):
        raise Failure(
            Stage.DECLINED, "the legacy op holds a tensor in an attribute, which an OpConfig cannot do"
        )
    return attr
