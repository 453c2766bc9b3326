"""A drawn graph as an ordinary spec with one case. That case is what is run, so a failure shows again."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from opspec.core import expression
from opspec.core.case import Case, Moving
from opspec.core.operator import Data, Operator
from opspec.core.templates import python, render
from opspec.core.terms import Comparison, Form, Mode
from opspec.spec import source
from opspec.spec.load import from_tree
from opspec.spec.plan.planner import plan_from
from opspec.suites.explore.chain import is_written_out
from opspec.suites.explore.graph import RUN_POINTS, GraphOp, at_each_point

_NAME_LENGTH = 60


def name_of(ops: Sequence[GraphOp]) -> str:
    """The name seeds the data, so it does not depend on which results are returned."""
    content = ascii([(op.number, op.case.id, list(op.links.items())) for op in ops])
    words = "_".join(op.spec.op for op in ops)[:_NAME_LENGTH].rstrip("_")
    return f"{words}_{hashlib.sha256(content.encode()).hexdigest()[:6]}"


def spec_text(ops: Sequence[GraphOp], call: str, target: str, notes: Sequence[str] = ()) -> str:
    last = ops[-1]
    is_dynamic = any(op.case.mode is Mode.DYNAMIC and _moves(op) for op in ops)
    return render(
        "explored.yaml.j2",
        notes=notes,
        op=name_of(ops),
        call=call,
        reference=last.spec.operator.reference,
        pir=last.pir,
        arguments={
            "inputs": {name: entry for op in ops for name, entry in _inputs(op).items()},
            "attrs": {name: entry for op in ops for name, entry in _attrs(op).items()},
        },
        compare=_comparison(last.spec.operator, last.case),
        tolerance=_tolerance(ops, target),
        settings={"mode": Mode.DYNAMIC if is_dynamic else Mode.STATIC, "precision": last.case.precision},
    )


def loaded(text: str) -> tuple[Operator, Case]:
    """Raise SpecError if the graph is past a limit of specs."""
    path = Path("graph.yaml")
    spec = from_tree(path, source.parse(text, str(path), []), None, [])
    [case] = plan_from(spec).cases
    return spec.operator, case


def _moves(op: GraphOp) -> bool:
    own = [tensor.shape for slot, tensor in op.inputs.items() if slot not in op.links]
    values = map(at_each_point, [*own, *(attr.value for attr in op.case.attrs.values())])
    return any(low != high for low, _, high in values)


def _inputs(op: GraphOp) -> dict[str, Any]:
    found = {}
    for (name, item), tensor in op.inputs.items():
        if (name, item) not in op.links:
            entry = {"dtype": tensor.dtype, "shape": _domain(tensor.shape)}
            entry |= {"form": tensor.form} if tensor.form is not Form.FEED else {}
            values = _values(op, op.spec.operator.without_ties.inputs[name], item)
            found[op.name_of(name, item)] = entry | ({"values": values} if values else {})
    return found


def _values(op: GraphOp, data: Data, item: int | None) -> dict[str, Any]:
    """The spec's names are replaced by their values. Its edges are left to its own suite."""
    scopes = [op.spec.operator.scope(op.case, point) for point in RUN_POINTS]
    for scope in scopes:
        scope["item"] = item

    def bound(end: Any) -> Any:
        ends = [expression.value_of(end, scope) for scope in scopes]
        return ends[0] if ends.count(ends[0]) == len(ends) else _by_point(ends)

    where = data.where
    for name in sorted(set(expression.names(where or "None")) - {"value"}, key=len, reverse=True):
        where = re.sub(rf"(?<![\w.']){re.escape(name)}\b", f"({python(scopes[1][name])})", str(where))
    ends = data.range and list(map(bound, data.range))
    values = {
        "range": ends,
        "where": where,
        "distinct": data.distinct,
        "whole": data.whole,
        "ascending": data.ascending,
    }
    return {key: value for key, value in values.items() if value}


def _attrs(op: GraphOp) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, attr in op.case.attrs.items():
        if op.stands_alone or not is_written_out(attr):
            domain = _domain(attr.value)
            domain = domain if isinstance(domain, dict) else {"values": domain}
            found[op.name_of(name)] = domain | (
                {"form": attr.form, "dtype": attr.dtype} if attr.dtype else {}
            )
    # The spec's own call passes even what is left out.
    passed = (op.call.arguments or ()) if op.stands_alone else ()
    return found | {name: None for name in passed if name not in found and name not in op.case.inputs}


def _domain(value: Any) -> Any:
    low, opt, high = at_each_point(value)
    return {"is": _by_point([low, opt, high])} if isinstance(value, Moving) and low != high else [opt]


def _by_point(values: list[Any]) -> str:
    return f"{python(values)}[point]"


def _comparison(operator: Operator, case: Case) -> Any:
    how, axis = operator.comparison(case), operator.unordered_axis(case)
    return {"is": repr(how), "axis": str(axis)} if axis is not None else how is not Comparison.VALUES and how


def _tolerance(ops: Sequence[GraphOp], target: str) -> dict[str, Any]:
    """The graph has the widest of those that its ops' specs state."""
    precision = ops[0].case.precision
    stated = [op.spec.operator.tolerance for op in ops]
    pairs = [one.get(f"{target}/{precision}", one.get(precision, (None, None))) for one in stated]
    parts = zip(("atol", "rtol"), zip(*pairs, strict=True), strict=True)
    given = {key: [value for value in values if value is not None] for key, values in parts}
    # A tolerance of 0 holds only if every op has it.
    widest = {key: max(values) for key, values in given.items() if any(values) or len(values) == len(ops)}
    return {precision: widest} if widest else {}
