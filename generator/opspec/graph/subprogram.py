"""Copying the part of a PIR program that computes some of its values."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

import paddle
from paddle.base.libpaddle import pir as ir

from opspec.graph.executor import no_call_stacks
from opspec.graph.pir import ops_behind, read_by


@dataclass(frozen=True)
class Subprogram:
    program: Any
    outputs: list[Any]
    # By the name of each new input, the value of the whole program that it stands for.
    inputs: dict[str, Any]


def subprogram(outputs: Sequence[Any], given: Collection[int] = ()) -> Subprogram:
    """A value whose id is in `given` becomes an input, and the ops behind it are left out."""
    program, copies, inputs = paddle.static.Program(), ir.IrMapping(), {}
    with paddle.static.program_guard(program), no_call_stacks():
        for op in ops_behind(outputs, given):
            for value in read_by(op):
                if value.initialized() and value.id in given and not copies.has(value):
                    name = f"value_{value.id}"
                    inputs[name] = value
                    copies.add(value, paddle.static.data(name, value.shape, value.dtype))
            op.clone(copies, ir.CloneOptions(True, True, True))
    return Subprogram(program, [copies.look_up(value) for value in outputs], inputs)
