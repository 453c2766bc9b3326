"""NumPy expressions that draw data like a program's own: in its range, with its edges."""

from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.core.case import Case, Tensor
from opspec.core.dtypes import DType
from opspec.core.expression import value_of
from opspec.core.operator import Operator
from opspec.core.python_source import Code, array, call, code, numbers
from opspec.graph.cases.program import CaseProgram, tensor_name
from opspec.suites.export.names import short

# A tensor of up to this many elements is written out.
_FEW = 6
# How many values stand for all those that a `where` allows.
_POOL = 16


def samples(operator: Operator, program: CaseProgram) -> dict[str, Code]:
    """Return an expression for each feed and each parameter at opt, by its short name."""
    drawn = {
        tensor_name(program.case, name, item): _sample(operator, program, name, item, tensor)
        for name, item, tensor in program.case.tensors()
    }
    attrs = {name: array(given) for name, given in program.feeds[0].items() if name not in drawn}
    return {short(name): value for name, value in (drawn | attrs).items()}


def helpers(value: Any) -> set[str]:
    """Return the functions of sample_helpers.py.j2 that a file with this in it must define."""
    return {name for name in ("with_edges", "in_float16") if f"{name}(" in str(code(value))}


def _sample(operator: Operator, program: CaseProgram, name: str, item: int | None, tensor: Tensor) -> Code:
    given = (program.feeds[0] | program.parameters)[tensor_name(program.case, name, item)]
    data, shape, dtype = operator.inputs[name], list(given.shape), tensor.dtype
    if given.size == 0:
        return array(given)
    # An engine in fp16 must start from exactly the values that the reference has.
    carried = program.case.carried(tensor)
    widen = "" if carried == dtype else f'.astype("{dtype}")'
    values = given.astype(carried.numpy).ravel()
    is_edge = np.isin(values, _edges(operator, program.case, name, carried)) | np.isnan(values)
    ordinary = values[~is_edge]
    if given.size <= _FEW or data.distinct or data.ascending:
        flat = given.ndim < 2
        written = array(values.reshape(shape) if flat else values)
        return written.within(after=widen if flat else f".reshape({shape}){widen}")
    if data.where is not None or given.dtype.kind == "b" or len(np.unique(ordinary)) < 2:
        drawn = call(
            "np.random.choice", numbers(np.unique((ordinary if ordinary.size else values)[:_POOL])), shape
        )
    elif given.dtype.kind == "f" and not data.whole:
        drawn = call("np.random.uniform", *_bounds(ordinary), shape)
    else:
        drawn = call("np.random.randint", int(ordinary.min()), int(ordinary.max()) + 1, shape)
    drawn = call("in_float16", drawn) if widen else drawn.within(after=f'.astype("{dtype}")')
    return call("with_edges", drawn, numbers(np.unique(values[is_edge]))) if is_edge.any() else drawn


def _bounds(values: Array) -> list[float]:
    """Return the bounds of the values, moved inward to two decimals if that leaves a range."""
    low, high = float(values.min()), float(values.max())
    rounded = [float(np.ceil(low * 100) / 100), float(np.floor(high * 100) / 100)]
    return rounded if rounded[0] < rounded[1] else [low, high]


def _edges(operator: Operator, case: Case, name: str, dtype: DType) -> Array:
    scope = operator.scope(case)
    given = [value_of(edge, scope) for edge in operator.inputs[name].edges]
    edges = np.array([edge for edge in given if edge is not None])
    with np.errstate(over="ignore"):
        return edges.astype(dtype.numpy) if dtype.is_float else edges
