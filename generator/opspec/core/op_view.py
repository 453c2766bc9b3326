"""All that a graph shows of an op, as plain data."""

from dataclasses import dataclass
from typing import Any

from opspec.core.terms import Form

# A larger constant is data, not an argument, and a model's may fill gigabytes.
SHOWN_ELEMENTS = 4096


@dataclass(frozen=True)
class Operand:
    dtype: str
    # A dynamic axis has the size -1.
    shape: list[int]
    # A graph shows every constant as a literal.
    form: Form
    # None where it is fed, or larger than SHOWN_ELEMENTS.
    value: Any = None


@dataclass(frozen=True)
class OpView:
    name: str
    operands: dict[str, Operand | list[Operand] | None]
    attrs: dict[str, Any]
