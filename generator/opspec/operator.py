"""What all the cases of a spec share: the call, the data, the tolerances and the rules.

With its cases, this is all that a suite holds. Expressions are kept as text.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from opspec.case import Case, Tensor, at
from opspec.expression import evaluate
from opspec.expression.scope import Scope, TensorView


class Tolerance(NamedTuple):
    atol: float
    rtol: float


DEFAULT_TOLERANCE = {"fp32": Tolerance(1e-5, 1e-5), "fp16": Tolerance(5e-3, 5e-3)}


@dataclass(frozen=True, kw_only=True)
class Rule:
    # None for a `reference` rule, which holds for every target.
    target: str | None = None
    teller: bool = False
    when: str | None = None
    kind: str
    reason: str
    partial: bool = False
    versions: Mapping[str, str] = field(default_factory=dict)
    link: str | None = None
    file: str
    line: int

    @property
    def source(self) -> str:
        return f"{self.file}:{self.line}"

    def matches(self, scope: Scope) -> bool:
        return self.when is None or bool(evaluate(self.when, scope.as_graph() if self.teller else scope))


@dataclass(frozen=True, kw_only=True)
class Data:
    """How an input's values are drawn. A string among the bounds or the edges is an expression."""

    range: Sequence[Any] | None = None
    where: str | None = None
    distinct: bool = False
    edges: Sequence[Any] = ()


@dataclass(frozen=True, kw_only=True)
class Operator:
    op: str
    call: str
    # Each PIR op that the call may make, with its `when`.
    pir: Mapping[str, str | None]
    inputs: Mapping[str, Data]
    attrs: Sequence[str] = ()
    # The `let` names that are chosen, not merely computed.
    lets: Sequence[str] = ()
    # An expression that yields "values" or "shape".
    compare: str = "'values'"
    # [atol, rtol] by precision, where it is not the default. "onnx/fp32" is one target's own.
    tolerance: Mapping[str, Sequence[float]] = field(default_factory=dict)
    rules: Sequence[Rule] = ()

    def scope(self, case: Case, point: str = "opt") -> Scope:
        scope = Scope({name: at(value, point) for name, value in case.lets.items()})
        scope.update({"case.mode": case.mode, "case.precision": case.precision})
        for name in self.attrs:
            attr = case.attrs.get(name)
            scope[name], scope[f"{name}:form"] = (at(attr.value, point), attr.form) if attr else (None, None)
        for name in self.inputs:
            given = case.inputs.get(name, [])
            tensors = [given] if isinstance(given, Tensor) else given
            views = [TensorView(t.dtype, at(t.shape, point), [n == -1 for n in t.declared]) for t in tensors]
            scope.set_input(name, views[0] if isinstance(given, Tensor) else views, [t.form for t in tensors])
        return scope

    def pir_op(self, scope: Scope) -> str | None:
        return next((op for op, when in self.pir.items() if when is None or evaluate(when, scope)), None)

    def compares_values(self, case: Case) -> bool:
        """Otherwise only the outputs' count, dtypes and shapes are compared."""
        return bool(evaluate(self.compare, self.scope(case)) == "values")

    def tolerance_for(self, target: str, precision: str) -> Tolerance:
        shared = self.tolerance.get(precision, DEFAULT_TOLERANCE[precision])
        return Tolerance(*self.tolerance.get(f"{target}/{precision}", shared))

    def matching(self, case: Case, target: str | None) -> list[Rule]:
        """The `reference` rules and the target's that match a case, in order."""
        scope = self.scope(case)
        return [rule for rule in self.rules if rule.target in (None, target) and rule.matches(scope)]
