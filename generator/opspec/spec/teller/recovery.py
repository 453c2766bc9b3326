"""Reading a spec's arguments off a PIR op."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from opspec.core import expression
from opspec.core.errors import suggest
from opspec.core.expression import ExpressionError
from opspec.core.expression.scope import Scope, TensorView
from opspec.core.op_view import Operand, OpView
from opspec.core.terms import Form, Mode, Precision

# How to read a spec's argument from a PIR op: from an operand, from an operand or an attribute, or by an
# expression over those.
Recovery = Mapping[Literal["input", "attr", "is"], str]


def scope_of(op: OpView, arguments: Mapping[str, Recovery], mode: Mode, precision: Precision) -> Scope:
    scope = Scope({"case.mode": mode, "case.precision": precision})
    for name, recovery in arguments.items():
        if "input" in recovery:
            _set_input(scope, name, _operand(op, recovery["input"]))
        elif "attr" in recovery:
            scope[name], scope[f"{name}:form"] = _attr(op, recovery["attr"])
        else:
            scope[name] = value = expression.evaluate(
                recovery["is"], own_scope(op, expression.names(recovery["is"]))
            )
            own_form = _attr(op, name)[1] if name in op.operands else None
            scope[f"{name}:form"] = own_form or (None if value is None else Form.LITERAL)
    return scope


def own_scope(op: OpView, names: Iterable[str]) -> dict[str, Any]:
    """Return a scope in the op's own names. An operand's bare name is its value, if that is constant."""
    tensors, found = Scope(), {}
    for name in names:
        owner, _, part = name.partition(".")
        if owner == "form" or not part:
            found[name] = _attr(op, part)[1] if part else _attr(op, name)[0]
        else:
            _set_input(tensors, owner, _operand(op, owner))
            found[name] = tensors[name]
    return found


def _operand(op: OpView, name: str) -> Operand | list[Operand] | None:
    if name not in op.operands:
        raise ExpressionError(
            f"it has no operand {name!r}{suggest(name, op.operands)} (rename it under `pir`)"
        )
    return op.operands[name]


def _set_input(scope: Scope, name: str, given: Operand | list[Operand] | None) -> None:
    operands = [given] if isinstance(given, Operand) else given or []
    views = [
        TensorView(operand.dtype, operand.shape, [size < 0 for size in operand.shape]) for operand in operands
    ]
    forms = [
        Form.PARAMETER if operand.form in (Form.PARAMETER, Form.LITERAL) else Form.FEED
        for operand in operands
    ]
    scope.set_input(name, views[0] if isinstance(given, Operand) else views, forms)


def _attr(op: OpView, name: str) -> tuple[Any, Form | None]:
    """Return an attr's value and its form."""
    if name in op.attrs and name not in op.operands:
        return op.attrs[name], Form.LITERAL
    if name not in op.operands:
        known = [*op.operands, *op.attrs]
        raise ExpressionError(
            f"it has no operand or attribute {name!r}{suggest(name, known)} (rename it under `pir`)"
        )
    given = op.operands[name]
    if isinstance(given, list):
        values = [item.value for item in given]
        return values, Form.ITEMS if None in values else Form.LITERAL
    return (
        (None, None)
        if given is None
        else (given.value, Form.FEED if given.form == Form.PARAMETER else given.form)
    )
