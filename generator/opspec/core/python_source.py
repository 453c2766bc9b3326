"""Python source, broken into lines as Paddle's formatter breaks it, but with numbers kept in rows."""

from __future__ import annotations

import math
import textwrap
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from opspec.core.arrays import Array, widen
from opspec.core.templates import python

_WIDTH = 80
_STEP = "    "
# This is the length of a piece of a long string. It leaves room for the indent.
_PIECE = 64


@dataclass(frozen=True)
class Code:
    """An expression that may be broken after its opening, and between its items."""

    opening: str
    items: tuple[Code, ...] = ()
    closing: str = ""

    def __str__(self) -> str:
        return self.opening + ", ".join(map(str, self.items)) + self.closing

    def within(self, before: str = "", after: str = "") -> Code:
        return replace(self, opening=before + self.opening, closing=self.closing + after)


class Name(Code):
    """This takes the place of a module or a function, and writes each use of it as source."""

    def __getattr__(self, attribute: str) -> Name:
        return Name(f"{self.opening}.{attribute}")

    def __call__(self, /, *arguments: Any, **named: Any) -> Code:
        return call(self.opening, *arguments, **named)


def call(function: str, /, *arguments: Any, **named: Any) -> Code:
    keywords = [code(value).within(f"{name}=") for name, value in named.items()]
    return Code(f"{function}(", (*map(code, arguments), *keywords), ")")


def code(value: Any) -> Code:
    """Return plain data as code. The data may itself hold `Code`."""
    if isinstance(value, Code):
        return value
    if isinstance(value, Mapping):
        return Code("{", tuple(code(item).within(f"{python(key)}: ") for key, item in value.items()), "}")
    if isinstance(value, list):
        return Code("[", tuple(map(code, value)), "]")
    if isinstance(value, tuple) and len(value) == 1:
        return code(value[0]).within("(", ",)")
    if isinstance(value, tuple):
        return Code("(", tuple(map(code, value)), ")")
    if isinstance(value, float) and not math.isfinite(value):
        return Code(f"{'-' if value < 0 else ''}np.{abs(value)}")
    return Code(python(value))


def array(values: Array) -> Code:
    if values.size == 0:
        return call("np.zeros", list(values.shape), values.dtype.name)
    return call("np.array", numbers(values), values.dtype.name)


def numbers(values: Array) -> Any:
    """Floats get the fewest digits that give them back in their own dtype."""
    return (values.astype(str).astype(float) if values.dtype.kind == "f" else widen(values)).tolist()


def statement(indent: int, before: str, value: Any, after: str = "") -> str:
    return "\n".join(_lines(code(value).within(before, after), " " * indent))


def string(indent: int, text: str) -> str:
    """Return text as string literals, one on each line, for use between brackets."""
    return "\n".join(" " * indent + python(piece) for piece in _pieces(text))


def comment(indent: int, text: str) -> str:
    # Linters refuse full-width punctuation in a comment.
    pieces = _pieces(unicodedata.normalize("NFKC", text))
    return "\n".join(f"{' ' * indent}# {python(piece)[1:-1]}".rstrip() for piece in pieces)


def _pieces(text: str) -> list[str]:
    """Joined, the pieces are exactly the text. Escapes and wide characters make them shorter."""
    width = _PIECE * (len(text) + 2) // len(python(text).encode())
    return textwrap.wrap(text, width, expand_tabs=False, replace_whitespace=False, drop_whitespace=False)


def _lines(whole: Code, indent: str) -> list[str]:
    if not whole.items or len(indent + str(whole)) <= _WIDTH:
        return [indent + str(whole)]
    inner = indent + _STEP
    items = [item.within(after=",") for item in whole.items]
    if all(item.opening.lstrip("-")[:1].isdigit() for item in items):
        row = " ".join(map(str, items))
        body = [inner + line for line in textwrap.wrap(row, _WIDTH - len(inner), break_on_hyphens=False)]
    else:
        body = [line for item in items for line in _lines(item, inner)]
    return [indent + whole.opening, *body, indent + whole.closing]
