"""One op of a model with its arguments, as plain data. It holds no values of a weight."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from opspec.core.terms import Form
from opspec.suites.drafts.ranges import Range

# The size of a dynamic axis that was not seen at any run point.
UNKNOWN = -1


class Points(NamedTuple):
    """A shape or a value at each of the three run points that a spec keeps."""

    min: Any
    opt: Any
    max: Any

    @staticmethod
    def still(value: Any) -> Points:
        return Points(value, value, value)

    @property
    def moves(self) -> bool:
        return not self.min == self.opt == self.max


@dataclass(frozen=True)
class UsedTensor:
    dtype: str
    # It is `feed` or `parameter`.
    form: Form
    shapes: Points
    # This is None if the data was not seen.
    range: Range | None = None
    # Values that a fault may need, and that a draw from the range would miss.
    edges: tuple[float, ...] = ()
    # An item of a list of sizes has the one number that it holds. That is None if it was not seen.
    size: Points | None = None


@dataclass(frozen=True)
class UsedInput:
    """An operand that is data. One that is left out has no tensors."""

    tensors: tuple[UsedTensor, ...] = ()
    is_list: bool = False


@dataclass(frozen=True)
class UsedAttr:
    """An attribute, or an operand that stands for one. What is fed and was not seen has None for a number."""

    values: Points
    form: Form = Form.LITERAL
    # This is the dtype of the tensor that carries the value. A literal has none.
    dtype: str | None = None


@dataclass(frozen=True)
class Use:
    # The op as the model names it, such as pd_op.relu_.
    op: str
    # The layer that made it, where the model says.
    layer: str | None = None
    # This says why no spec can hold the op. The fields below are then empty.
    obstacle: str | None = None
    # The function or legacy op that makes the op or its plain twin, and the spec's `call` and `pir` for that.
    function: str = ""
    call: str = ""
    pir: str = ""
    arguments: Mapping[str, UsedInput | UsedAttr] = field(default_factory=dict)
    # The shape that the model declares for the first result.
    result: list[int] | None = None
    # Whether it gives the positions of values, which ties would leave open.
    ranks_values: bool = False

    @property
    def inputs(self) -> dict[str, UsedInput]:
        return {name: given for name, given in self.arguments.items() if isinstance(given, UsedInput)}

    @property
    def attrs(self) -> dict[str, UsedAttr]:
        return {name: given for name, given in self.arguments.items() if isinstance(given, UsedAttr)}

    @property
    def moves(self) -> bool:
        shapes = [tensor.shapes for tensor in self.tensors()]
        return any(points.moves for points in [*shapes, *(attr.values for attr in self.attrs.values())])

    def tensors(self) -> Iterator[UsedTensor]:
        return (tensor for given in self.inputs.values() for tensor in given.tensors)

    def with_tensors(self, change: Callable[[str, UsedTensor], UsedTensor]) -> Use:
        """`change` is given each tensor in turn, with the name of its input."""
        inputs = {
            name: replace(given, tensors=tuple(change(name, tensor) for tensor in given.tensors))
            for name, given in self.inputs.items()
        }
        return replace(self, arguments={**self.arguments, **inputs})
