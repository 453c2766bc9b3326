"""Paddle fuses a convolution with its bias into an op that only a GPU can run.

So that op is taken apart whenever Paddle runs the program, as in the warm-up, and Paddle's own pass fuses it
again before the ops are grouped.
"""

from collections.abc import Callable
from typing import Any

import paddle

from opspec.graph.pir import positions, tag
from opspec.targets.paddle_trt.config import MARK
from opspec.targets.paddle_trt.stand_ins.marker import is_marked

PASS = "conv2d_add_fuse_pass"
_FUSED = "pd_op.fused_conv2d_add_act"
_WAS_FUSED = "opspec_was_fused"
_CONVOLUTION_ATTRS = ("strides", "paddings", "padding_algorithm", "dilations", "groups", "data_format")
_MODES = tuple(paddle.base.core.ShapeMode.__members__.values())

_collected_range = paddle.base.core.get_value_shape_range_info
# The shapes that the warm-up saw for a sum, by the id of the fused result that has taken its place.
_ranges: dict[int, dict[Any, Any]] = {}


def forget() -> None:
    _ranges.clear()


def shape_range(value: Any, is_shape_tensor: bool, mode: Any) -> Any:
    return _ranges[value.id][mode] if value.id in _ranges else _collected_range(value, is_shape_tensor, mode)


def take_apart(program: Any) -> None:
    for op in program.global_block().ops:
        if (
            op.name() != _FUSED
            or op.attrs()["activation"] != "identity"
            or op.operand_source(3).initialized()
        ):
            continue
        x, weight, bias, _ = op.operands_source()
        with paddle.static.program_guard(program):
            paddle.pir.set_insertion_point(op)
            total = paddle._C_ops.conv2d(x, weight, *(op.attrs()[name] for name in _CONVOLUTION_ATTRS)) + bias
        total.get_defining_op().set_bool_attr(_WAS_FUSED, True)
        total.get_defining_op().set_bool_attr(MARK, is_marked(op))
        tag(total.get_defining_op(), positions([op]))
        op.result(0).replace_all_uses_with(total)
        program.global_block().remove_op(op)


def restore(fuse: Callable[[Any], object], program: Any) -> None:
    sums = [op for op in program.global_block().ops if op.has_attr(_WAS_FUSED)]
    if not sums:
        return
    states = [(is_marked(op), {} if op.result(0).use_empty() else _range(op.result(0))) for op in sums]
    before = {op.id() for op in program.global_block().ops}
    fuse(program)
    fused = [op for op in program.global_block().ops if op.name() == _FUSED and op.id() not in before]
    for op, (marked, seen) in zip(fused, states, strict=True):
        op.set_bool_attr(MARK, marked)
        _ranges[op.result(0).id] = seen


def _range(value: Any) -> dict[Any, Any]:
    return {mode: _collected_range(value, False, mode) for mode in _MODES}
