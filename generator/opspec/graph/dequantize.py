"""In PIR, Paddle 3 runs dequantize_linear with the kernel of quantize_linear.

Its dynamic graph and its legacy executor are right. A model must be held to what they compute.
"""

from collections.abc import Sequence
from typing import Any

import paddle
from paddle.base.libpaddle import pir as ir

from opspec.graph.pir import every_op

_OP = "pd_op.dequantize_linear"


def by_formula(program: Any, outputs: Sequence[Any]) -> tuple[Any, Sequence[Any]]:
    """Return a PIR program and its outputs, with arithmetic in place of each such op."""
    if not _found(program):
        return program, outputs
    copy = program.clone(mapping := ir.IrMapping())
    outputs = list(map(mapping.look_up, outputs))
    with paddle.static.program_guard(copy):
        for op in _found(copy):
            paddle.pir.set_insertion_point(op)
            old, new = op.result(0), _formula(op.operand_source(0), op.operand_source(1), op.attrs())
            old.replace_all_uses_with(new)
            outputs = [new if value.is_same(old) else value for value in outputs]
            op.erase()
    return copy, outputs


def _found(program: Any) -> list[Any]:
    return [op for op in every_op(program.global_block()) if op.name() == _OP]


def _formula(x: Any, scale: Any, attrs: dict[str, Any]) -> Any:
    if attrs["only_observer"]:
        return paddle.assign(x)
    along = [-1 if axis == attrs["quant_axis"] else 1 for axis in range(x.ndim)]
    qmax = paddle.full([], attrs["qmax"], scale.dtype)
    return paddle.cast(x, scale.dtype) * paddle.reshape(scale, along) / qmax
