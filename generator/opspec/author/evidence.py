"""The values at the run point where a case first differs, for people."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from opspec.case import at
from opspec.program.program import Array, tensor_name
from opspec.run.attempt import Attempt

_MOST_ELEMENTS = 12


def evidence(attempt: Attempt, target: str) -> dict[str, str]:
    """Each argument by name, then Paddle's outputs and the target's, as far as there are any."""
    program, turn = attempt.program, attempt.outcome.turn
    if program is None or attempt.reference is None:
        return {}
    case, arrays = program.case, program.feeds[turn] | program.parameters
    shown = {}
    for name, item, tensor in case.tensors():
        aside = " (parameter)" if tensor.form == "parameter" else " (dynamic)" * (-1 in tensor.declared)
        shown[name if item is None else f"{name}[{item}]"] = (
            _arrays([arrays[tensor_name(case, name, item)]]) + aside
        )
    for name, attr in case.attrs.items():
        shown[name] = f"{at(attr.value, program.points[turn])!r}" + f" ({attr.form})" * (
            attr.form != "literal"
        )
    shown["Paddle"] = _arrays(attempt.reference.outputs[turn])
    return shown | ({target: _arrays(attempt.outputs[turn])} if attempt.outputs else {})


def _arrays(arrays: Sequence[Array]) -> str:
    return "; ".join(f"{array.dtype}{list(array.shape)} {_values(array)}" for array in arrays)


def _values(array: Array) -> str:
    text = np.array2string(
        array,
        separator=", ",
        threshold=_MOST_ELEMENTS,
        edgeitems=3 if array.ndim < 2 else 1,
        formatter={"float_kind": "{:.7g}".format, "int_kind": str, "bool": str},
    )
    return " ".join(text.split())
