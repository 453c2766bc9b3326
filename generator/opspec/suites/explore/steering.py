"""Keeping a graph away from what rules and known faults already say does not work."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from opspec.core.case import Stress, Tensor, across, at
from opspec.core.expression import ExpressionError
from opspec.core.expression.scope import Scope
from opspec.core.terms import Form, Mode, Neighbours
from opspec.suites.explore.graph import RUN_POINTS, GraphOp

_ANY_NEIGHBOUR = (
    Neighbours.ACTIVATION_BEFORE,
    Neighbours.TRANSPOSE_BEFORE,
    Neighbours.ACTIVATION_AFTER,
    Neighbours.TRANSPOSE_AFTER,
)


def meets_a_rule(ops: Sequence[GraphOp], tensors: Mapping[str, Tensor]) -> bool:
    """The last op is new. The others may have a new neighbour in it."""
    for op in ops:
        rules = [rule for k, rule in enumerate(op.source.operator.rules) if k not in op.source.unplanned]
        beside = [rule for rule in rules if "case.neighbours" in (rule.when or "")]
        checks = [(beside, kind, "opt") for kind in _neighbours(op, ops) if beside]
        # A suite tests a rule only at opt, but a fault may show at any size.
        points = RUN_POINTS if op.case.mode is Mode.DYNAMIC else ["opt"]
        checks += [(rules, Neighbours.NONE, point) for point in points if op is ops[-1]]
        try:
            for checked, kind, point in checks:
                scope = _scope(op, tensors, kind, point)
                if any(rule.matches(scope) for rule in checked):
                    return True
        except ExpressionError:
            return True
    return False


def _neighbours(op: GraphOp, ops: Sequence[GraphOp]) -> Iterator[Neighbours]:
    """Yield the stress cases that are like the op's place in the graph."""
    read, others = op.input_names, [other for other in ops if other is not op]
    read_by_others = {name for other in others for name in other.input_names}
    shared = {tensor.form for slot, tensor in op.inputs.items() if op.name_of(*slot) in read_by_others}
    makers = [other for other in others if set(other.results).intersection(read)]
    yield from _ANY_NEIGHBOUR if others else ()
    if len(set(read)) < len(read):
        yield Neighbours.SAME_OPERAND
    if Form.FEED in shared or any(maker.is_shown for maker in makers):
        yield Neighbours.SHARED_INPUT
    if any(maker.source is op.source for maker in makers):
        yield Neighbours.AFTER_ITSELF
    if Form.PARAMETER in shared:
        yield Neighbours.SHARED_WEIGHT
    if any(other.pir == op.pir and other.input_names == read for other in others):
        yield Neighbours.TWICE


def _scope(op: GraphOp, tensors: Mapping[str, Tensor], kind: Neighbours, point: str) -> Scope:
    """Return what a rule would see, if this run point were opt."""

    def seen(name: str, item: int | None, tensor: Tensor) -> Tensor:
        # Paddle may declare a result dynamic on an axis that does not move.
        sizes, declared = at(tensor.shape, point), tensors.get(op.name_of(name, item), tensor).declared
        others = [size + (known < 0) for size, known in zip(sizes, declared, strict=True)]
        return replace(tensor, shape=across([sizes, others, sizes, sizes]))

    case, operator = op.case, op.spec.operator
    inputs = {
        name: seen(name, None, one)
        if isinstance(one, Tensor)
        else [seen(name, *each) for each in enumerate(one)]
        for name, one in case.inputs.items()
    }
    case = replace(
        case,
        inputs=inputs,
        attrs={name: replace(attr, value=at(attr.value, point)) for name, attr in case.attrs.items()},
        lets={name: at(value, point) for name, value in case.lets.items()},
        stress=Stress(neighbours=kind),
    )
    is_dynamic = any(-1 in tensor.declared for _, _, tensor in case.tensors())
    sizes = {name: str(getattr(dim, point)) for name, dim in op.spec.dims.items() if name in operator.derived}
    operator = replace(operator, derived={**operator.derived, **sizes})
    return operator.scope(replace(case, mode=Mode.DYNAMIC) if is_dynamic else case)
