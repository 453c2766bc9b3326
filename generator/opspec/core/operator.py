"""What all the cases of a spec share: the call, the data, the tolerances and the rules."""

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from opspec.core.call import Call
from opspec.core.case import IN_PLACE, Case, Tensor, at
from opspec.core.expression import evaluate
from opspec.core.expression.scope import Scope, TensorView
from opspec.core.registry.info import OptionValue
from opspec.core.registry.releases import newest
from opspec.core.rewrite import Rewriting
from opspec.core.rule import Rule
from opspec.core.terms import Comparison, DataKind, Neighbours, Precision


class Tolerance(NamedTuple):
    atol: float
    rtol: float
    # The atol is multiplied by the size of the result, which is first brought into this range.
    sizes: tuple[float, float] = (1, 1)


# A default atol shrinks with a small result, down to where its dtype has fewer digits or a kernel gives zero.
DEFAULT_TOLERANCE = {
    Precision.FP32: Tolerance(1e-5, 1e-5, (1e-30, 1)),
    Precision.FP16: Tolerance(5e-3, 5e-3, (1e-2, 1)),
    Precision.BF16: Tolerance(2e-2, 2e-2, (1e-30, 1)),
}
# Unless an input gives a range, its floats lie within this of zero.
DEFAULT_FLOAT_BOUND = 2.0


@dataclass(frozen=True, kw_only=True)
class Sequences:
    """How the LoD of an input is drawn. A string is an expression."""

    # The bounds on how many sequences its first level has. By default there may be one for each row.
    count: Sequence[int | str] | None = None
    shortest: int | str = 1
    levels: int | str = 1


@dataclass(frozen=True, kw_only=True)
class Data:
    """How an input's values are drawn. A string among the bounds or the edges is an expression."""

    range: Sequence[Any] | None = None
    where: str | None = None
    distinct: bool = False
    # Whether floats are whole numbers, as the steps of a quantised tensor are.
    whole: bool = False
    # Whether the values rise along the last axis. Rows of four are then valid boxes.
    ascending: bool = False
    edges: Sequence[Any] = ()
    # Whether it gets extreme values. By default it does, but never outside its range.
    extremes: bool | None = None
    lod: Sequences | None = None

    @property
    def numbers(self) -> list[Any]:
        """Return all that may be an expression."""
        of_lod = [*(self.lod.count or ()), self.lod.shortest, self.lod.levels] if self.lod else []
        return [self.where, *(self.range or ()), *self.edges, *of_lod]

    @property
    def is_free(self) -> bool:
        """Say whether any ordinary values suit the input."""
        return not (self.range or self.where or self.distinct or self.whole or self.ascending or self.lod)

    def takes(self, kind: DataKind) -> bool:
        if self.extremes is False or self.distinct or self.whole:
            return False
        return bool(self.extremes or self.range is None or kind is DataKind.TIES)


@dataclass(frozen=True, kw_only=True)
class Operator:
    op: str
    call: str
    # The call of the op's in-place twin, and a call that gives Paddle's result if the op has no CPU kernel.
    in_place: str | None = None
    reference: str | None = None
    # Each PIR op that the call may make, with its `when`.
    pir: Mapping[str, str | None]
    inputs: Mapping[str, Data]
    attrs: Sequence[str] = ()
    # The `let` names that are chosen, not merely computed.
    lets: Sequence[str] = ()
    # An expression that yields a `Comparison`, and one for the axis along which the order is free.
    compare: str = "'values'"
    free_axis: str | None = None
    # The last result holds indices along that axis of this input. Any index of an equal value is right.
    indices_of: str | None = None
    # This holds [atol, rtol] for each precision that is not at its default, with None for a part that the
    # spec does not state. A key "NAME/fp32" is for one target.
    tolerance: Mapping[str, Sequence[float | None]] = field(default_factory=dict)
    rules: Sequence[Rule] = ()
    # For each target, every release that has a file of known faults.
    releases: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # The expressions of the dims and `let` names that the fields above read and that a case need not hold.
    # Each comes after those that it reads.
    derived: Mapping[str, str] = field(default_factory=dict)
    # With --repair, each case goes through these rewrites on its way to the target.
    rewriting: Rewriting | None = None

    def scope(self, case: Case, point: str = "opt") -> Scope:
        scope = Scope({name: at(value, point) for name, value in case.lets.items()})
        scope.update({"case.mode": case.mode, "case.precision": case.precision, **case.stress.names})
        for name in self.attrs:
            attr = case.attrs.get(name)
            scope[name], scope[f"{name}:form"] = (at(attr.value, point), attr.form) if attr else (None, None)
        for name in self.inputs:
            given = case.inputs.get(name, [])
            tensors = [given] if isinstance(given, Tensor) else given
            views = [TensorView(t.dtype, at(t.shape, point), [n == -1 for n in t.declared]) for t in tensors]
            scope.set_input(name, views[0] if isinstance(given, Tensor) else views, [t.form for t in tensors])
        for name, text in self.derived.items():
            if name not in scope and point == "opt":
                scope[name] = case.stress.real_size if name == case.stress.dim else evaluate(text, scope)
        return scope

    def pir_op(self, scope: Scope) -> str | None:
        op = next((op for op, when in self.pir.items() if when is None or evaluate(when, scope)), None)
        return op and (f"{op}_" if scope[IN_PLACE] else op)

    @property
    def pir_ops(self) -> list[str]:
        """Return every op that a case may make, in-place twins too."""
        return [*self.pir, *(f"{op}_" for op in self.pir if self.in_place)]

    def call_of(self, case: Case) -> Call:
        in_place = self.in_place if case.stress.neighbours is Neighbours.IN_PLACE else None
        return Call.parse(in_place or self.call, case.tensor_arguments)

    def comparison(self, case: Case) -> Comparison:
        return Comparison(evaluate(self.compare, self.scope(case)))

    def unordered_axis(self, case: Case) -> int | None:
        """Return the axis along which the outputs may come in any order, if there is one."""
        return self.axis(case) if self.comparison(case) is Comparison.UNORDERED else None

    def is_exact(self, case: Case) -> bool:
        """Say whether the case has only one right result."""
        return self.comparison(case) is Comparison.VALUES and not self.indices_of

    @functools.cached_property
    def without_ties(self) -> "Operator":
        """This draws data for which only one index is right. It is for whatever compares indices exactly."""
        if not (name := self.indices_of):
            return self
        return replace(self, inputs={**self.inputs, name: replace(self.inputs[name], distinct=True)})

    def axis(self, case: Case) -> int:
        axis = evaluate(self.free_axis, self.scope(case)) if self.free_axis else None
        return -1 if axis is None else int(axis)

    def tolerance_for(self, target: str, precision: Precision) -> Tolerance:
        default, shared = DEFAULT_TOLERANCE[precision], self.tolerance.get(precision, (None, None))
        atol, rtol = self.tolerance.get(f"{target}/{precision}", shared)
        rtol = default.rtol if rtol is None else rtol
        return default._replace(rtol=rtol) if atol is None else Tolerance(atol, rtol)

    @property
    def stated_tolerances(self) -> dict[str, Tolerance]:
        """The keys are those of `tolerance`."""
        parts = {key: key.rpartition("/") for key in self.tolerance}
        return {key: self.tolerance_for(target, Precision(name)) for key, (target, _, name) in parts.items()}

    def rules_of(
        self, target: str | None, release: str | None = None, options: Mapping[str, OptionValue] | None = None
    ) -> list[Rule]:
        """Return the `reference` rules and the target's, by default those of its newest release."""
        release = release or newest(self.releases.get(target or "", ()))
        return [
            rule
            for rule in self.rules
            if rule.target in (None, target) and rule.release in (None, release) and rule.holds_with(options)
        ]

    def matching(
        self,
        case: Case,
        target: str | None,
        release: str | None = None,
        options: Mapping[str, OptionValue] | None = None,
    ) -> list[Rule]:
        scope = self.scope(case)
        return [rule for rule in self.rules_of(target, release, options) if rule.matches(scope)]
