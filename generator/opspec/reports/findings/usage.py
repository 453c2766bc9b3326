"""The kinds of argument that real models give each op. `make findings` writes usage.json from its models."""

import functools
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opspec.core.op_view import OpView

FILE = Path(__file__).with_name("usage.json")
# A longer constant is data, and not an argument.
_LONGEST_ARGUMENT = 8


def is_in_models(op: str) -> bool:
    return op in _usage()


def unusual(view: OpView) -> set[str]:
    """Return the kinds of argument that no model gives this op. If none has the op, that is all of them."""
    return set(kinds(view)).difference(_usage().get(view.name, ()))


def kinds(view: OpView) -> Iterator[str]:
    """Yield texts such as "groups: above 1". Exact numbers would hardly ever be those of a model."""
    for name, value in view.attrs.items():
        yield f"{name}: {_kind(value)}"
    for name, given in view.operands.items():
        if not given:
            yield f"{name}: None"
        for operand in given if isinstance(given, list) else filter(None, [given]):
            yield f"{name}: {operand.form} {operand.dtype} of rank {len(operand.shape)}"
            if (
                operand.value is not None
                and len(operand.shape) < 2
                and sum(operand.shape) <= _LONGEST_ARGUMENT
            ):
                yield f"{name}: {_kind(operand.value)}"


def _kind(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(sorted(set(map(_kind, value))))}]"
    if isinstance(value, bool) or not isinstance(value, int | float):
        return str(value)
    if value in (-1, 0, 1):
        return str(int(value))
    return "negative" if value < 0 else "fraction" if value < 1 else "above 1"


@functools.cache
def _usage() -> dict[str, list[str]]:
    return dict(json.loads(FILE.read_bytes()))
