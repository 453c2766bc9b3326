"""Keeping a graph away from what rules and known faults already say does not work."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from opspec.core.case import Case, Stress, Tensor
from opspec.core.expression import ExpressionError
from opspec.core.terms import Form, Mode, Neighbours
from opspec.suites.explore.graph import GraphOp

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
        checks = [(kind, beside) for kind in _neighbours(op, ops)] if beside else []
        for kind, checked in [*checks, *([(Neighbours.NONE, rules)] if op is ops[-1] else [])]:
            try:
                scope = op.spec.operator.scope(
                    replace(_as_declared(op, tensors), stress=Stress(neighbours=kind))
                )
                if any(rule.matches(scope) for rule in checked):
                    return True
            except ExpressionError:
                return True
    return False


def _neighbours(op: GraphOp, ops: Sequence[GraphOp]) -> Iterator[Neighbours]:
    """Yield the stress cases that are like the op's place in the graph."""
    read, others = _read_by(op), [other for other in ops if other is not op]
    readers = {name for other in others for name in _read_by(other)}
    makers = {name: other for other in ops for name in other.results if name in read}
    yield from _ANY_NEIGHBOUR if others else ()
    if len(set(read)) < len(read):
        yield Neighbours.SAME_OPERAND
    shared = {tensor.form for slot, tensor in op.inputs.items() if op.name_of(*slot) in readers}
    if Form.FEED in shared or any(maker.is_shown for maker in makers.values()):
        yield Neighbours.SHARED_INPUT
    if any(maker.source is op.source for maker in makers.values()):
        yield Neighbours.AFTER_ITSELF
    if Form.PARAMETER in shared:
        yield Neighbours.SHARED_WEIGHT
    if any(other.pir == op.pir and _read_by(other) == read for other in others):
        yield Neighbours.TWICE


def _read_by(op: GraphOp) -> list[str]:
    return [op.name_of(*slot) for slot in op.inputs]


def _as_declared(op: GraphOp, tensors: Mapping[str, Tensor]) -> Case:
    """A rule sees the shapes that Paddle declares. Those may be dynamic on an axis that does not move."""
    inputs = {name: one if isinstance(one, Tensor) else list(one) for name, one in op.case.inputs.items()}
    linked = {slot: tensors[name] for slot, name in op.links.items()}
    for (argument, item), tensor in linked.items():
        if isinstance(listed := inputs[argument], list):
            listed[item or 0] = tensor
        else:
            inputs[argument] = tensor
    is_dynamic = any(-1 in tensor.declared for tensor in linked.values())
    return replace(op.case, inputs=inputs, mode=Mode.DYNAMIC if is_dynamic else op.case.mode)
