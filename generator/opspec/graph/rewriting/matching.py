"""Whether an op meets a rewrite's condition, and what each name of the rewrite then stands for."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from opspec.core import expression
from opspec.core.errors import OpspecError, suggest
from opspec.core.expression.scope import TensorView
from opspec.core.op_view import Operand, OpView
from opspec.core.rewrite import Rewrite
from opspec.core.terms import Form
from opspec.graph import pir
from opspec.spec.teller.recovery import own_scope


@dataclass
class Matched:
    rewrite: Rewrite
    # This has the names of all the ops of the pattern, and the results of the last.
    view: OpView = field(default_factory=lambda: OpView("", {}, {}))
    operands: dict[str, Any] = field(default_factory=dict)

    @staticmethod
    def of(rewrite: Rewrite, op: Any) -> Matched | None:
        """Raise OpspecError if the rewrite cannot be evaluated on this op."""
        found = Matched(rewrite)
        found._take(op, "")
        for name, value in zip(op.get_output_names(), op.results(), strict=False):
            if value.initialized() and value.is_dense_tensor_type():
                result = Operand(pir.dtype_name(value.dtype), list(value.shape), Form.FEED)
                found.view.operands.setdefault(name, result)
        found.view.attrs.setdefault("op", op.name().removesuffix("_"))
        for name, makers in rewrite.made_by.items():
            if name not in found.operands:
                raise OpspecError(f"it has no operand {name!r}{suggest(name, found.operands)}")
            maker = found.operands[name].get_defining_op() if found.operands[name].initialized() else None
            if maker is None or maker.name() not in makers:
                return None
            found._take(maker, f"{name}_")
        return found if all(map(found.evaluated, rewrite.when)) else None

    def _take(self, op: Any, prefix: str) -> None:
        view = pir.view(op)
        self.view.operands.update({prefix + name: operand for name, operand in view.operands.items()})
        self.view.attrs.update({prefix + name: attr for name, attr in view.attrs.items()})
        self.view.attrs.update(
            {f"{prefix}{name}_items": _items(given) for name, given in view.operands.items()}
        )
        values = zip(view.operands, op.operands_source(), strict=False)
        self.operands.update({prefix + name: value for name, value in values})

    def evaluated(self, text: str, within: Collection[str] = ()) -> Any:
        """Inside its own expression, a name under `let` is the op's."""
        names, let = expression.names(text), self.rewrite.let
        ours = {name for name in names if name in let and name not in within}
        scope = own_scope(self.view, [name for name in names if name not in ours])
        # To a spec's attr, a weight is as unknown as a feed. A rewrite can tell the two apart.
        for name, given in self.view.operands.items():
            if isinstance(given, Operand) and given.form == Form.PARAMETER:
                scope[f"form.{name}"] = Form.PARAMETER
        scope |= {name: self.evaluated(let[name], {*within, name}) for name in ours}
        return expression.evaluate(text, scope)

    def is_tensor(self, name: str) -> bool:
        return name in self.operands and name not in self.rewrite.let

    def argument(self, name: str, tensor: Callable[[Any], Any]) -> Any:
        """Return what a chain gets for a name. `tensor` makes a tensor of an operand."""
        if not self.is_tensor(name):
            return self.evaluated(name)
        if not (value := self.operands[name]).initialized():
            return None
        return tensor(value) if (items := pir.combined(value)) is None else list(map(tensor, items))


def _items(operand: Operand | list[Operand] | None) -> list[TensorView]:
    """Return the tensors of an operand that is a list."""
    items = operand if isinstance(operand, list) else []
    return [TensorView(item.dtype, item.shape, [size < 0 for size in item.shape]) for item in items]
