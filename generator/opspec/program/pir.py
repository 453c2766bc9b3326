"""Reading PIR ops and values."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np

from opspec.program.program import Array
from opspec.teller.view import Operand, OpView

_PASS_THROUGH = ("pd_op.cast", "pd_op.reshape", "pd_op.assign")


def dtype_name(dtype: Any) -> str:
    """NumPy's name for one of Paddle's dtypes."""
    return str(dtype.name).lower().replace("fp", "float")


def combined(value: Any) -> list[Any] | None:
    """The values that a list operand holds."""
    op = value.get_defining_op()
    return list(op.operands_source()) if op is not None and op.name() == "builtin.combine" else None


def constant(value: Any) -> Array | None:
    """What a value holds, if the program alone fixes it."""
    op = value.get_defining_op() if value.initialized() else None
    if op is None:
        return None
    name = op.name()
    if name == "pd_op.full":
        attrs = op.attrs()
        return np.full(attrs["shape"], attrs["value"]).astype(dtype_name(value.dtype))
    if name == "pd_op.full_int_array":
        return np.array(op.attrs()["value"], dtype_name(value.dtype))
    if name in ("pd_op.assign_value", "pd_op.assign_value_"):
        return np.array(op.attrs()["values"]).astype(dtype_name(value.dtype)).reshape(value.shape)
    if name in _PASS_THROUGH and -1 not in value.shape:
        source = constant(op.operand_source(0))
        return None if source is None else source.astype(dtype_name(value.dtype)).reshape(value.shape)
    if name == "pd_op.stack":
        parts = [constant(item) for item in combined(op.operand_source(0)) or []]
        known = [part for part in parts if part is not None]
        return np.stack(known, op.attrs()["axis"]) if known and len(known) == len(parts) else None
    return None


def ops_behind(values: Iterable[Any]) -> list[Any]:
    """The ops that these values depend on, each after those that feed it."""
    found: dict[int, Any] = {}

    def visit(value: Any) -> None:
        if value.initialized() and (op := value.get_defining_op()).id() not in found:
            for operand in op.operands_source():
                visit(operand)
            found[op.id()] = op

    for value in values:
        visit(value)
    return list(found.values())


def view(op: Any) -> OpView:
    """An op as the teller sees it."""
    operands = zip(op.get_input_names(), op.operands_source(), strict=False)
    return OpView(op.name(), {name: _operand(value) for name, value in operands}, attributes(op))


def attributes(op: Any) -> dict[str, Any]:
    """As plain data."""
    attrs = op.attrs()
    return {name: _plain(attrs[name]) for name in op.get_attr_names() if name in attrs}


def _operand(value: Any) -> Operand | list[Operand] | None:
    if not value.initialized():
        return None
    if (items := combined(value)) is not None:
        return [_tensor(item) for item in items]
    return _tensor(value) if value.is_dense_tensor_type() else None


def _tensor(value: Any) -> Operand:
    op = value.get_defining_op()
    source = "" if op is None else op.name()
    dtype, shape = dtype_name(value.dtype), list(value.shape)
    if source == "builtin.parameter":
        return Operand(dtype, shape, "parameter")
    if (held := constant(value)) is not None:
        # Paddle carries a scalar argument as a `full` of shape [1].
        scalar = source != "pd_op.full_int_array" and source != "pd_op.stack" and held.size == 1
        return Operand(dtype, shape, "literal", held.item() if scalar else held.tolist())
    if source == "pd_op.stack" and len(shape) == 1:
        parts = [constant(item) for item in combined(op.operand_source(0)) or []]
        return Operand(dtype, shape, "items", [None if part is None else part.item() for part in parts])
    return Operand(dtype, shape, "feed")


def _plain(attr: Any) -> Any:
    if type(attr).__name__ in ("DataType", "VarType"):
        return dtype_name(attr)
    return attr if isinstance(attr, bool | int | float | str | list) else str(attr)
