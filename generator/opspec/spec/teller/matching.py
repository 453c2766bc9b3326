"""A rule of a teller table, and whether it matches an op.

A teller rule is written about a graph, so the answer is yes or no. A skip rule is written about a case, and a
graph shows less: no fed value, no dynamic size, and no argument that Paddle has turned into something else.
So there is a third answer, and `and`, `or`, `not` and `if` are decided part by part.
"""

import ast
import contextlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from opspec.core.arrays import shortest
from opspec.core.expression import ExpressionError, evaluate, names
from opspec.core.expression.compiler import parse
from opspec.core.expression.scope import Scope
from opspec.core.op_view import OpView
from opspec.core.rule import Rule
from opspec.core.terms import FED_FORMS, Mode, Precision
from opspec.spec.teller.recovery import Recovery, scope_of

# A dynamic axis is tried at these sizes. Zero is left out, because it would give a warning for every op in a
# dynamic model.
_SIZES = (1, 2, 7, 1 << 16)
# From here on a float32 is a whole number, which its shortest spelling would change.
_WHOLE_FLOATS = 2**23


@dataclass(frozen=True, kw_only=True)
class TableRule(Rule):
    # In a file, this has no default: a rule that lost its condition would decline the whole op.
    when: str | None = field()
    # How to read each name in `when` from the PIR op. A name that a graph does not show has no entry.
    arguments: Mapping[str, Recovery] | None = field(hash=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not all((self.arguments or {}).values()):
            raise ValueError("an argument needs `input`, `attr` or `is`")

    def declines(self, op: OpView, mode: Mode, precision: Precision) -> bool:
        """This is for a teller rule. Raise ExpressionError if the op does not show enough."""
        if self.when is None:
            return True
        if self.arguments is None:
            raise ExpressionError("a graph does not show what it depends on")
        return bool(evaluate(self.when, scope_of(op, self.arguments, mode, precision)))

    def applies(self, op: OpView, mode: Mode, precision: Precision) -> bool | None:
        """This is for a skip rule. Return None if the op does not show enough."""
        scope = scope_of(op, {}, mode, precision)
        for name, recovery in (self.arguments or {}).items():
            with contextlib.suppress(ExpressionError):
                shown = scope_of(op, {name: recovery}, mode, precision)
                scope.update({key: _as_written(value) for key, value in shown.items()})
        try:
            return self.when is None or _truth(parse(self.when), scope)
        except ExpressionError:
            return None


def _truth(node: ast.expr, scope: Scope) -> bool | None:
    match node:
        case ast.BoolOp(operator, parts):
            decisive, answers = isinstance(operator, ast.Or), [_truth(part, scope) for part in parts]
            return decisive if decisive in answers else _agreed(answers)
        case ast.UnaryOp(ast.Not(), part):
            return None if (answer := _truth(part, scope)) is None else not answer
        case ast.IfExp(test, body, otherwise):
            parts = {True: [body], False: [otherwise], None: [body, otherwise]}[_truth(test, scope)]
            return _agreed(_truth(part, scope) for part in parts)
        case ast.Compare(ast.Name(name), [ast.Is() | ast.IsNot() as test], [ast.Constant(None)]):
            if _is_fed(name, scope):
                return isinstance(test, ast.IsNot)
    text = ast.unparse(node)
    if any(_is_fed(name, scope) for name in names(text)):
        return None
    try:
        return _agreed(bool(evaluate(text, _sized(scope, size))) for size in _SIZES)
    except ExpressionError:
        return None


def _agreed(answers: Iterable[bool | None]) -> bool | None:
    distinct = set(answers)
    return distinct.pop() if len(distinct) == 1 else None


def _is_fed(name: str, scope: Scope) -> bool:
    """This is true only for an attr, because an input's forms are a list."""
    return scope.get(f"{name}:form") in FED_FORMS


def _sized(scope: Scope, size: int) -> Scope:
    sized = Scope(scope)
    for key, shapes in scope.items():
        if key.endswith(":shape"):
            sized[key] = [[size if extent < 0 else extent for extent in shape] for shape in shapes]
    return sized


def _as_written(value: Any) -> Any:
    """Paddle keeps 0.001 as a float32, which is a little more: `epsilon > 0.001` must not match it."""
    return shortest(value) if isinstance(value, float) and abs(value) < _WHOLE_FLOATS else value
