"""A case is one choice for every argument of an op. It is plain frozen data."""

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from opspec.core.dtypes import DType
from opspec.core.terms import DataKind, Form, Mode, Neighbours, Precision

POINTS = ("opt", "max", "min", "mixed")
# Of a stress, a graph shows only this.
IN_PLACE = "case.in_place"
# A pattern for a case's id, which is made of its op, its mode, its precision and a digest.
CASE_ID = rf"\w+-(?:{'|'.join(Mode)})-(?:{'|'.join(Precision)})-[0-9a-f]+"


@dataclass(frozen=True)
class Moving:
    """A shape or a value that differs between run points."""

    opt: Any
    max: Any
    min: Any
    mixed: Any


def across(values: Sequence[Any]) -> Any:
    """Take one value for each of POINTS. Return a `Moving` if they differ, and otherwise the value."""
    return values[0] if values.count(values[0]) == len(values) else Moving(*values)


def at(value: Any, point: str) -> Any:
    return getattr(value, point) if isinstance(value, Moving) else value


def set_types(instance: object, **types: type) -> None:
    """Give some fields of a frozen dataclass their types. A suite passes them as text."""
    for name, kind in types.items():
        if (value := getattr(instance, name)) is not None:
            object.__setattr__(instance, name, kind(value))


@dataclass(frozen=True)
class Tensor:
    dtype: DType
    shape: list[int] | Moving
    form: Form = Form.FEED
    # If a pinned case names dims in its shape, this is that shape. Its sizes at opt alone would not move.
    pinned: list[int | str] | None = None

    def __post_init__(self) -> None:
        set_types(self, dtype=DType, form=Form)

    @property
    def declared(self) -> list[int]:
        """Return the shape as a graph shows it: -1 for an axis that moves."""
        if not isinstance(shape := self.shape, Moving):
            return list(shape)
        axes = zip(shape.opt, shape.max, shape.min, shape.mixed, strict=True)
        return [opt if opt == high == low == mixed else -1 for opt, high, low, mixed in axes]


# An input tensor with its name, and its position if the input is a list.
Named = tuple[str, int | None, Tensor]


@dataclass(frozen=True)
class Attr:
    value: Any
    form: Form = Form.LITERAL
    # This is the dtype of the tensor that carries the value. A literal has none.
    dtype: DType | None = None

    def __post_init__(self) -> None:
        set_types(self, form=Form, dtype=DType)


@dataclass(frozen=True, kw_only=True)
class Stress:
    """What makes a case harder than the small, mild and lone ones that cover a spec's domains."""

    data: DataKind = DataKind.ORDINARY
    neighbours: Neighbours = Neighbours.NONE
    # One dim has this size at opt, in place of its own.
    dim: str | None = None
    real_size: int = 0
    # At the mixed run point, this input alone has 1 on the dynamic axes that the op then broadcasts.
    narrow: str | None = None

    def __post_init__(self) -> None:
        set_types(self, data=DataKind, neighbours=Neighbours)

    def __bool__(self) -> bool:
        return bool(self.given)

    @property
    def given(self) -> dict[str, Any]:
        """Return the parts that are not at their defaults, as a pinned case writes them."""
        return {f.name: value for f in fields(self) if (value := getattr(self, f.name)) != f.default}

    @property
    def names(self) -> dict[str, Any]:
        """Return what an expression sees."""
        return {
            "case.data": self.data,
            "case.neighbours": self.neighbours,
            "case.real_size": self.real_size,
            "case.narrow": self.narrow,
            IN_PLACE: self.neighbours is Neighbours.IN_PLACE,
        }


NO_STRESS = Stress()


@dataclass(frozen=True)
class Case:
    """An argument that is left out has no entry."""

    id: str
    mode: Mode
    precision: Precision
    inputs: Mapping[str, Tensor | list[Tensor]]
    attrs: Mapping[str, Attr]
    # The `let` choices, and the other names that its data depends on.
    lets: Mapping[str, Any] = field(default_factory=dict)
    stress: Stress = NO_STRESS

    def __post_init__(self) -> None:
        set_types(self, mode=Mode, precision=Precision)

    def tensors(self) -> list[Named]:
        found: list[Named] = []
        for name, given in self.inputs.items():
            if isinstance(given, Tensor):
                found.append((name, None, given))
            else:
                found += [(name, item, tensor) for item, tensor in enumerate(given)]
        return found

    @property
    def tensor_arguments(self) -> frozenset[str]:
        """These arguments reach the call as tensors, and the others as Python values."""
        attrs = (name for name, attr in self.attrs.items() if attr.form is not Form.LITERAL)
        return frozenset([*self.inputs, *attrs])

    def first_input(self) -> Named | None:
        """A neighbour that comes before the op makes this tensor."""
        return next((found for found in self.tensors() if found[2].form is Form.FEED), None)

    def alike_inputs(self) -> tuple[Named, Named] | None:
        """Return the first two fed inputs that could be one tensor."""
        fed = [found for found in self.tensors() if found[2].form is Form.FEED]
        pairs = itertools.combinations(fed, 2)
        return next(((a, b) for a, b in pairs if (a[2].dtype, a[2].shape) == (b[2].dtype, b[2].shape)), None)

    def plain_weights(self) -> list[Named]:
        """Return the weights that any op on floats can read."""
        weights = (found for found in self.tensors() if found[2].form is Form.PARAMETER)
        return [w for w in weights if w[2].dtype is DType.FLOAT32 and min(w[2].declared, default=0) > 0]

    def carried(self, tensor: Tensor) -> DType:
        """Return the dtype in which a target gets this tensor."""
        is_halved = tensor.dtype is DType.FLOAT32 and self.precision is Precision.FP16
        return DType.FLOAT16 if is_halved else tensor.dtype

    def __str__(self) -> str:
        words = [self.id, self.mode, self.precision]
        for name, item, tensor in self.tensors():
            label = name if item is None else f"{name}[{item}]"
            words.append(f"{label}={tensor.dtype}[{_axes(tensor)}]{_aside(tensor.form, Form.FEED)}")
        for name, attr in self.attrs.items():
            words.append(f"{name}={at(attr.value, 'opt')!r}{_aside(attr.form, Form.LITERAL)}")
        return " ".join([*words, *(f"case.{name}={value}" for name, value in self.stress.given.items())])


def _axes(tensor: Tensor) -> str:
    axes = zip(*(at(tensor.shape, point) for point in ("min", "opt", "max")), strict=True)
    return ", ".join(str(opt) if low == high else f"{low}:{opt}:{high}" for low, opt, high in axes)


def _aside(form: Form, default: Form) -> str:
    return "" if form == default else f"({form})"
