"""A case: one choice for every argument of an op. Plain frozen data, the vocabulary of all the rest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

MODES = ("static", "dynamic")
PRECISIONS = ("fp32", "fp16")
POINTS = ("opt", "max", "min", "mixed")
FED_FORMS = ("feed", "items")


@dataclass(frozen=True)
class Moving:
    """A shape or a value that differs between run points."""

    opt: Any
    max: Any
    min: Any
    mixed: Any


def across(values: Sequence[Any]) -> Any:
    """One value for each of POINTS, as `Moving` only if they differ."""
    return values[0] if values.count(values[0]) == len(values) else Moving(*values)


def at(value: Any, point: str) -> Any:
    return getattr(value, point) if isinstance(value, Moving) else value


@dataclass(frozen=True)
class Tensor:
    dtype: str
    shape: list[int] | Moving
    form: str = "feed"
    # The shape as a pinned case gives it, if that names dims: its sizes at opt would not move.
    pinned: list[int | str] | None = None

    @property
    def declared(self) -> list[int]:
        """The shape as a graph shows it: -1 for an axis that moves."""
        axes = zip(*(at(self.shape, point) for point in POINTS), strict=True)
        return [sizes[0] if len(set(sizes)) == 1 else -1 for sizes in axes]


@dataclass(frozen=True)
class Attr:
    value: Any
    form: str = "literal"
    # Of the tensor that carries the value; a literal has none.
    dtype: str | None = None


@dataclass(frozen=True)
class Case:
    """An argument that is left out has no entry."""

    id: str
    mode: str
    precision: str
    inputs: Mapping[str, Tensor | list[Tensor]]
    attrs: Mapping[str, Attr]
    # The `let` choices, and the other names that rules and data read.
    lets: Mapping[str, Any] = field(default_factory=dict)

    def tensors(self) -> list[tuple[str, int | None, Tensor]]:
        """Every input tensor with its name, and its position if the input is a list."""
        found: list[tuple[str, int | None, Tensor]] = []
        for name, given in self.inputs.items():
            if isinstance(given, Tensor):
                found.append((name, None, given))
            else:
                found += [(name, item, tensor) for item, tensor in enumerate(given)]
        return found

    def carried(self, tensor: Tensor) -> str:
        """The dtype in which a target gets this tensor."""
        return "float16" if (tensor.dtype, self.precision) == ("float32", "fp16") else tensor.dtype

    def __str__(self) -> str:
        words = [self.id, self.mode, self.precision]
        for name, item, tensor in self.tensors():
            label = name if item is None else f"{name}[{item}]"
            words.append(f"{label}={tensor.dtype}[{_axes(tensor)}]{_aside(tensor.form, 'feed')}")
        for name, attr in self.attrs.items():
            words.append(f"{name}={at(attr.value, 'opt')!r}{_aside(attr.form, 'literal')}")
        return " ".join(words)


def _axes(tensor: Tensor) -> str:
    axes = zip(*(at(tensor.shape, point) for point in ("min", "opt", "max")), strict=True)
    return ", ".join(str(opt) if low == high else f"{low}:{opt}:{high}" for low, opt, high in axes)


def _aside(form: str, default: str) -> str:
    return "" if form == default else f"({form})"
