"""An op as an older checkout defines it. Paddle turns attributes into operands from time to time."""

import re
from pathlib import Path
from typing import Any

from opspec.core.errors import Unsupported
from opspec.graph import pir

_FOLDER = "paddle/phi/ops/yaml"


class Signatures:
    def __init__(self, root: Path) -> None:
        self._ops = _entries(root / _FOLDER / "ops.yaml")
        self._compatibility = _entries(root / _FOLDER / "op_compat.yaml")

    def restore(self, op: Any, inputs: list[Any]) -> tuple[Any, list[Any]]:
        """Return the op and its inputs. An operand that the checkout has as an attribute becomes one."""
        attributes = self._attributes(op.name().partition(".")[2].rstrip("_"))
        names = op.get_input_names()
        moved = {name: op.operand_source(at) for at, name in enumerate(names) if name in attributes}
        if not moved:
            return op, inputs
        return _OlderOp(op, moved), [
            made for name, made in zip(names, inputs, strict=True) if name not in moved
        ]

    def _attributes(self, op: str) -> list[str]:
        # These sections are what makes an operand of a Scalar or an IntArray.
        if re.search(r"^ +(scalar|int_array) *:", self._compatibility.get(op, ""), re.MULTILINE):
            return []
        return re.findall(r"\b(?:IntArray|Scalar)(?:\(\w+\))? +(\w+)", self._ops.get(op, ""))


class _OlderOp:
    def __init__(self, op: Any, moved: dict[str, Any]) -> None:
        self._op = op
        self._attrs = {name: _literal(name, value) for name, value in moved.items()}

    def __getattr__(self, name: str) -> Any:
        return getattr(self._op, name)

    def attrs(self) -> dict[str, Any]:
        return {**self._op.attrs(), **self._attrs}


def _literal(name: str, value: Any) -> Any:
    held = pir.constant(value)
    if held is None:
        raise Unsupported(f"in this checkout {name} is an attribute, which cannot be fed")
    return held.item() if value.get_defining_op().name() == "pd_op.full" else held.tolist()


def _entries(file: Path) -> dict[str, str]:
    """Return each op's text. A tree from a wheel has no such file, so its ops are taken as they are."""
    parts = re.split(
        r"^- op *: *(\w+)", file.read_text("utf-8") if file.is_file() else "", flags=re.MULTILINE
    )
    return dict(zip(parts[1::2], parts[2::2], strict=True))
