"""Adding an op to a graph. Paddle runs it, which shows the shapes and the values of its results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from opspec.core import expression
from opspec.core.arrays import Array, fits, widen
from opspec.core.call import Call
from opspec.core.case import Tensor, across, at
from opspec.core.dtypes import DType
from opspec.core.errors import OpspecError
from opspec.core.expression import ExpressionError
from opspec.core.expression.scope import Scope
from opspec.core.operator import DEFAULT_TOLERANCE, Operator
from opspec.core.outcome import Failure
from opspec.core.terms import Comparison, Form
from opspec.graph.cases import data
from opspec.graph.cases.program import CaseProgram, tensor_name
from opspec.judge.elements import is_blank
from opspec.suites.explore.as_spec import loaded, spec_text
from opspec.suites.explore.chain import chain
from opspec.suites.explore.graph import GraphOp, OpGraph, Slot
from opspec.suites.explore.steering import meets_a_rule
from opspec.workers.runner import Runner

# An input with no range of its own takes values up to this size. The suites test larger ones.
_LARGEST = 100
_MOST_ELEMENTS = 20_000


class Unsuited(OpspecError):
    """The graph would say nothing about a converter."""


class RefusedByPaddle(Unsuited):
    """Paddle refuses the graph, though the specs allow each of its ops."""


@dataclass(frozen=True)
class Runnable:
    graph: OpGraph
    # The one case of the graph's spec, with its data.
    operator: Operator
    program: CaseProgram

    def calling(self, text: str) -> CaseProgram:
        """Return the program with another chain, on the same data."""
        return replace(self.program, call=Call.parse(text, self.program.case.tensor_arguments))


def extended(runner: Runner, target: str, graph: OpGraph, op: GraphOp) -> Runnable:
    """Raise Unsuited, unless each op is defined on its data, and no rule matches it."""
    if graph.ops and (op.stands_alone or graph.ops[0].stands_alone):
        raise Unsuited("a chain cannot hold it")
    if op.stands_alone and any(item is not None for _, item in op.inputs):
        raise Unsuited("only a chain can make a list of tensors")
    ops = [*graph.ops, op := replace(op, subscripts=("",))]
    if meets_a_rule(ops, graph.tensors):
        raise Unsuited("a rule matches it")
    _check_inputs(op, graph.arrays, graph.points)
    try:
        operator, case = loaded(spec_text(ops, chain(ops, op.results), target))
        made = Runnable(graph, operator, data.program(operator, case))
    except (OpspecError, ExpressionError) as error:
        raise Unsuited(f"no spec can hold it: {error}") from error
    if graph.ops and not made.program.feeds[0]:
        raise Unsuited("it is all constants, which a converter may fold")
    try:
        if op.stands_alone:
            _check_results(op, _run(runner, made.program))
            return replace(made, graph=OpGraph((op,)))
        whole = _grown(runner, made, op)
    except Failure as failure:
        raise RefusedByPaddle(f"{op.spec.op}: {failure}") from failure
    call = chain(whole.ops, whole.outputs)
    return Runnable(whole, replace(operator, call=call), made.calling(call))


def _grown(runner: Runner, made: Runnable, op: GraphOp) -> OpGraph:
    """`made` has the graph without the op, and the program with it."""
    program, declared = made.program, runner.paddle.results(made.program, op.call)
    ops = (*made.graph.ops, op := replace(op, subscripts=tuple(declared)))
    feeds = [feed | program.parameters for feed in program.feeds]
    given = {name: [feed[tensor_name(program.case, name)] for feed in feeds] for name in program.case.inputs}
    shared = [name for name in given if any(name in each.links.values() for each in ops)]
    names = [*(name for each in ops for name in each.results), *shared]
    arrays = given | dict(zip(names, _run(runner, made.calling(chain(ops, names))), strict=True))
    _check_results(op, [arrays[name] for name in op.results])
    if not all(
        np.array_equal(*pair) for name in shared for pair in zip(given[name], arrays[name], strict=True)
    ):
        raise Unsuited("an op writes to an input that another reads")
    # Each new op changes the seed, and so all the data.
    for each in ops:
        _check_inputs(each, arrays, program.points)
    own = {op.name_of(*slot): tensor for slot, tensor in op.inputs.items() if slot not in op.links}
    results = zip(op.results, declared.values(), strict=True)
    readable = {
        name: one for name, kind in results if (one := _readable(arrays[name], program.points, *kind))
    }
    return OpGraph(ops, {**made.graph.tensors, **own, **readable}, program.points, arrays)


def _run(runner: Runner, program: CaseProgram) -> list[list[Array]]:
    """Return what each output holds at each run point."""
    [reference] = runner.paddle.run([program])
    return [list(arrays) for arrays in zip(*reference.outputs, strict=True)]


def _check_results(op: GraphOp, results: Sequence[Sequence[Array]]) -> None:
    arrays = [widen(array) for each in results for array in each]
    if not arrays or not all(
        0 < array.size <= _MOST_ELEMENTS and np.isfinite(array).all() for array in arrays
    ):
        raise Unsuited("a result is empty, too large or not finite")
    has_data = op.inputs and op.spec.operator.comparison(op.case) is not Comparison.SHAPE
    if has_data and all(is_blank(each, DEFAULT_TOLERANCE[op.case.precision]) for each in results):
        raise Unsuited("one number would pass for its results")


def _check_inputs(op: GraphOp, arrays: Mapping[str, Sequence[Array]], points: Sequence[str]) -> None:
    for slot, name in op.links.items():
        _check_input(op, slot, arrays[name], points)


def _check_input(op: GraphOp, slot: Slot, arrays: Sequence[Array], points: Sequence[str]) -> None:
    """The values must be ones that the op's spec could have drawn."""
    wanted = op.spec.operator.without_ties.inputs[slot[0]]
    # A graph's mixed run point is its max.
    for point, array in zip(("max" if point == "mixed" else point for point in points), arrays, strict=True):
        scope = Scope() if wanted.is_free else op.spec.operator.scope(op.case, point)
        scope["item"], values = slot[1], widen(array)
        ends = [expression.value_of(e, scope) for e in wanted.range or ()]
        low, high = ends or (-_LARGEST, _LARGEST)
        is_suited = (
            list(array.shape) == at(op.inputs[slot].shape, point)
            and low <= values.min() <= values.max() <= high
            and not (wanted.distinct and np.unique(values).size < values.size)
            and not (wanted.whole and (values % 1).any())
            and not (wanted.ascending and values.ndim and (np.diff(values) < 0).any())
        )
        for value in np.unique(values).tolist() if is_suited and wanted.where else ():
            scope["value"] = value
            is_suited = is_suited and expression.evaluate(str(wanted.where), scope)
        if not is_suited:
            raise Unsuited("its spec does not allow those values")


def _readable(
    arrays: Sequence[Array], points: Sequence[str], dtype: str, declared: list[int]
) -> Tensor | None:
    """Return a result as an input, unless its shape depends on the data, or Paddle declares it wrongly."""
    shapes = {point: list(array.shape) for point, array in zip(points, arrays, strict=True)}
    actual, opt = DType.of(arrays[0].dtype), shapes["opt"]
    is_steady = all(list(array.shape) == shapes[point] for point, array in zip(points, arrays, strict=True))
    if not (actual and actual == dtype and is_steady and all(fits(one, declared) for one in shapes.values())):
        return None
    # No graph runs this point. It marks the axes that are declared dynamic.
    marked = [size + (known < 0) for size, known in zip(opt, declared, strict=True)]
    return Tensor(actual, across([opt, shapes.get("max", opt), shapes.get("min", opt), marked]), Form.FEED)
