"""Ops that have no kernel on the CPU. Paddle's functions refuse them, so a spec calls them as legacy ops."""

import re

import paddle

from opspec.graph.cases.signature import GpuOp

# Paddle checks a dtype against those of the op's kernels, and here it lists none.
_REFUSAL = re.compile(r"Check data type error for op: (\w+),.*expected_dtype: *(?:\(at |$)")


def gpu_op(name: str) -> GpuOp | None:
    proto = paddle.base.framework.OpProtoHolder.instance().op_proto_map.get(name)
    kernels = paddle.base.core._get_all_register_op_kernels().get(name, ())
    if proto is None or any("cpu" in kernel.lower() for kernel in kernels):
        return None
    attrs = [attr.name for attr in proto.attrs if not attr.name.startswith(("op_", "with_quant_attr"))]
    return GpuOp(name, [slot.name for slot in proto.inputs], attrs, [slot.name for slot in proto.outputs])


def refused_in(message: str) -> GpuOp | None:
    found = _REFUSAL.search(message)
    return gpu_op(found[1]) if found else None
