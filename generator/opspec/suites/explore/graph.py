"""A drawn graph: cases of several specs, some of whose inputs are tensors of the others."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from opspec.core.arrays import Array
from opspec.core.call import Call
from opspec.core.case import Case, Tensor, at
from opspec.core.terms import Comparison, Form
from opspec.spec.model import Spec

# A graph has no mixed run point of its own, because its ops would not agree on one.
RUN_POINTS = ("min", "opt", "max")
# An input of an op, with its position if the input is a list.
Slot = tuple[str, int | None]


def at_each_point(value: Any) -> list[Any]:
    return [at(value, point) for point in RUN_POINTS]


def is_alike(one: Tensor, other: Tensor) -> bool:
    """Say whether one tensor can stand for the other."""
    return (one.dtype, one.form, at_each_point(one.shape)) == (
        other.dtype,
        other.form,
        at_each_point(other.shape),
    )


@dataclass(frozen=True)
class GraphOp:
    # This makes the names of its tensors. It stays the same when other ops are removed.
    number: int
    # Its spec, and the same with dims that have the sizes of this case.
    source: Spec
    spec: Spec
    case: Case
    # For each input that is not its own, the name of the tensor. The first decides the op's sizes.
    links: Mapping[Slot, str] = field(default_factory=dict)
    # Whether its results are outputs of the graph even if another op reads them.
    is_shown: bool = False
    # For each result, the subscripts that take it from what the call returns, such as "[0]".
    subscripts: tuple[str, ...] = ("",)

    @property
    def call(self) -> Call:
        return self.spec.operator.call_of(self.case)

    @functools.cached_property
    def pir(self) -> str:
        return str(self.spec.operator.pir_op(self.spec.operator.scope(self.case)))

    @property
    def inputs(self) -> dict[Slot, Tensor]:
        return {(name, item): tensor for name, item, tensor in self.case.tensors()}

    @property
    def input_names(self) -> list[str]:
        return [self.name_of(*slot) for slot in self.inputs]

    @property
    def results(self) -> list[str]:
        name = f"result_{self.number}"
        return [name] if self.subscripts == ("",) else [f"{name}_{k}" for k in range(len(self.subscripts))]

    @functools.cached_property
    def stands_alone(self) -> bool:
        """Say whether a chain cannot make its call, or no other op can rely on its result."""
        call, operator, attrs = self.call, self.spec.operator, self.case.attrs
        is_special = call.is_raw and ("place" in attrs or any(a.form is Form.ITEMS for a in attrs.values()))
        is_exact = operator.comparison(self.case) is Comparison.VALUES
        return call.legacy or is_special or bool(operator.reference) or not is_exact

    def name_of(self, argument: str, item: int | None = None) -> str:
        """Return the graph's name for one of its arguments."""
        own = argument if self.stands_alone else f"{argument}{'' if item is None else item}_{self.number}"
        return self.links.get((argument, item), own)


@dataclass(frozen=True)
class OpGraph:
    ops: tuple[GraphOp, ...] = ()
    # By name, each input, weight and result that a further op could read.
    tensors: Mapping[str, Tensor] = field(default_factory=dict)
    # The name of each run point, and what each tensor held there when Paddle ran the graph.
    points: Sequence[str] = ()
    arrays: Mapping[str, Sequence[Array]] = field(default_factory=dict)

    @property
    def read(self) -> set[str]:
        return {name for op in self.ops for name in op.links.values()}

    @property
    def outputs(self) -> list[str]:
        return [name for op in self.ops for name in op.results if op.is_shown or name not in self.read]
