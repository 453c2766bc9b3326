"""Copying the part of a PIR program that computes some of its values."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import paddle
from paddle.base.libpaddle import pir as ir

from opspec.graph.executor import no_call_stacks
from opspec.graph.pir import ops_behind, read_by, tag


class OpToCopy(NamedTuple):
    """A key is anything that tells the values of one program apart."""

    op: Any
    # Each value that it reads, with its key, and the keys of its results.
    reads: Sequence[tuple[Any, Any]]
    results: Sequence[Any]
    # The copy is tagged with this position in a model.
    position: int | None = None


@dataclass(frozen=True)
class Subprogram:
    program: Any
    outputs: list[Any]
    # By the name of each new input, the value of the whole program that it stands for.
    inputs: dict[str, Any]


def subprogram(outputs: Sequence[Any], given: Collection[int] = ()) -> Subprogram:
    """A value whose id is in `given` becomes an input, and the ops behind it are left out."""
    ops = [
        OpToCopy(
            op,
            [(v, v.id) for v in read_by(op) if v.initialized()],
            [v.id if v.initialized() else None for v in op.results()],
        )
        for op in ops_behind(outputs, given)
    ]
    inputs = {f"value_{key}": value for op in ops for value, key in op.reads if key in given}
    program, copies = copy_ops(
        ops, {value.id: (name, value.shape, value.dtype) for name, value in inputs.items()}
    )
    return Subprogram(program, [copies[value.id] for value in outputs], inputs)


def copy_ops(
    ops: Iterable[OpToCopy], inputs: Mapping[Any, tuple[str, Any, Any]]
) -> tuple[Any, dict[Any, Any]]:
    """Return a new program, and its value for each key. An input is given as its name, shape and dtype."""
    program, made = paddle.static.Program(), dict[Any, Any]()
    with paddle.static.program_guard(program), no_call_stacks():
        fed = {
            key: paddle.static.data(name, list(shape), dtype) for key, (name, shape, dtype) in inputs.items()
        }
        for op, reads, results, position in ops:
            mapping = ir.IrMapping()
            for value, key in reads:
                mapping.add(value, fed[key] if key in fed else made[key])
            clone = op.clone(mapping, ir.CloneOptions(True, True, True))
            if position is not None:
                tag(clone, [position])
            made.update(zip(results, clone.results(), strict=True))
    return program, fed | made
