"""Computing the values that depend only on weights, constants and fixed shapes."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from opspec.core.arrays import Array, numpy_dtype
from opspec.core.terms import ProgramFormat
from opspec.graph import executor, pir
from opspec.graph.rewriting.editor import DoesNotFit, results_of
from opspec.graph.subprogram import subprogram


def folded(op: Any, weights: Mapping[str, Array], reading_shapes: Collection[str]) -> list[Array]:
    """Return an op's results. Raise DoesNotFit if they may differ from one run to the next."""
    values = results_of(op)
    # The results that an op keeps for training come last, and may not be computed at all.
    while len(values) > 1 and (not values[-1].initialized() or values[-1].use_empty()):
        values.pop()
    part = subprogram(values, read_for_shapes(values, reading_shapes))
    ops = part.program.global_block().ops
    names = [op.attrs()["parameter_name"] for op in ops if op.name() == "builtin.parameter"]
    zeros = {name: np.zeros(v.shape, numpy_dtype(pir.dtype_name(v.dtype))) for name, v in part.inputs.items()}
    scope = executor.scope_of({name: weights[name] for name in names})
    first, second = executor.run(part.program, ProgramFormat.PIR, part.outputs, [zeros, zeros], scope)
    if [array.tobytes() for array in first] != [array.tobytes() for array in second]:
        raise DoesNotFit("it is random")
    return first


def read_for_shapes(values: Sequence[Any], reading_shapes: Collection[str]) -> set[int]:
    """Return the ids of the values behind these whose elements do not matter, or raise DoesNotFit."""
    computed, measured, waiting = set[int](), set[int](), list(values)
    while waiting:
        if not (value := waiting.pop()).initialized() or value.id in computed:
            continue
        computed.add(value.id)
        op = value.get_defining_op()
        if op is None or op.name() in pir.INPUTS or op.num_regions():
            raise DoesNotFit("it depends on the inputs")
        if op.name() not in reading_shapes:
            waiting += op.operands_source()
        elif any(-1 in operand.shape for operand in op.operands_source()):
            raise DoesNotFit("it depends on a dynamic size")
        else:
            measured |= {operand.id for operand in op.operands_source()}
    return measured - computed
