"""The names that an expression sees."""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from typing import Any

from opspec.core.terms import FED_FORMS, Form

# The count of an input that is one tensor, not a list.
SINGLE = "single"


@dataclass(frozen=True)
class TensorView:
    dtype: str
    shape: list[int]
    dynamic: list[bool]

    @property
    def rank(self) -> int:
        return len(self.shape)


class Scope(dict[str, Any]):
    """Attrs, `let` names and dims by name, with `case.mode` and `case.precision`.

    An attr's form is under `k:form`. An input is spread over `x:count` (None if it is left out) and the
    lists `x:dtype`, `x:shape`, `x:form` and `x:dynamic`, an entry a tensor, since a plan decides them one
    at a time. `x`, `x.shape` and `form.x` are read from those; a list answers for its first tensor.
    """

    def __missing__(self, name: str) -> Any:
        owner, _, part = name.partition(".")
        if owner == "form":
            form = self[f"{part}:form"]
            return next(iter(form), None) if isinstance(form, list) else form
        if ":" in name or f"{owner}:count" not in self:
            raise KeyError(name)
        if self[f"{owner}:count"] is None:
            return None
        if part == "rank":
            return len(self[f"{owner}:shape"][0])
        if part:
            return self[f"{owner}:{part}"][0]
        # A plan knows which axes move only at its end, and holds back any expression that asks.
        flags = self.get(f"{owner}:dynamic") or itertools.repeat([])
        views = list(map(TensorView, self[f"{owner}:dtype"], self[f"{owner}:shape"], flags))
        return views[0] if self[f"{owner}:count"] == SINGLE else views

    def set_input(self, name: str, views: TensorView | list[TensorView] | None, forms: list[Form]) -> None:
        tensors = [views] if isinstance(views, TensorView) else views or []
        self[f"{name}:count"] = SINGLE if isinstance(views, TensorView) else len(tensors) or None
        self[f"{name}:form"] = forms
        for part in ("dtype", "shape", "dynamic"):
            self[f"{name}:{part}"] = [getattr(tensor, part) for tensor in tensors]

    def as_graph(self) -> Scope:
        """A graph shows -1 for a dynamic axis, None for what is fed, and a constant as a literal."""
        shown = Scope(self)
        for key, value in self.items():
            name, _, part = key.partition(":")
            if part == "dynamic":
                shown[f"{name}:shape"] = [
                    [-1 if moves else size for size, moves in zip(shape, flags, strict=True)]
                    for shape, flags in zip(self[f"{name}:shape"], value, strict=True)
                ]
            elif part == "form" and value == Form.CONSTANT:
                shown[key] = Form.LITERAL
            elif part == "form" and value in FED_FORMS:
                shown[name] = None if value == Form.FEED else [None, *self[name][1:]]
        return shown
