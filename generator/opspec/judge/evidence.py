"""The values at the run point where a case first differs, for people."""

from collections.abc import Sequence

import numpy as np

from opspec.core.arrays import Array, lod_of, widen
from opspec.core.case import at
from opspec.core.dtypes import DType
from opspec.core.terms import FED_FORMS, DataKind, Form
from opspec.graph.cases.program import CaseProgram, Reference, tensor_name
from opspec.judge.attempt import Attempt

_MOST_ELEMENTS = 12
# From here on, float32 skips whole numbers.
_LARGEST_ORDINARY = 2**24
# Paddle writes these for a slice that has no end.
_OPEN_ENDS = (2**31 - 1, 2**63 - 1)


def evidence(attempt: Attempt, target: str) -> dict[str, str]:
    """Return each argument by name, then Paddle's outputs and the target's, if there are any."""
    program, run_point = attempt.program, attempt.outcome.run_point
    if program is None or attempt.reference is None:
        return {}
    case, arrays = program.case, program.feeds[run_point] | program.parameters
    shown = {}
    for name, item, tensor in case.tensors():
        array = arrays.get(tensor_name(case, name, item))
        text = "the same tensor as an earlier input" if array is None else _arrays([array])
        if lod := lod_of(arrays, tensor_name(case, name, item)):
            text += f" with the LoD {lod!s:.200}"
        if tensor.form is Form.PARAMETER:
            text += " (parameter)"
        elif -1 in tensor.declared:
            text += " (dynamic)"
        shown[name if item is None else f"{name}[{item}]"] = text
    for name, attr in case.attrs.items():
        text = repr(at(attr.value, program.points[run_point]))
        shown[name] = text if attr.form is Form.LITERAL else f"{text} ({attr.form})"
    shown["Paddle"] = _arrays(attempt.reference.outputs[run_point])
    return shown | ({target: _arrays(attempt.outputs[run_point])} if attempt.outputs else {})


def is_ordinary(program: CaseProgram, reference: Reference | None = None) -> bool:
    """Say whether a usual model could hold the case: nothing is empty, huge, or of a rare dtype or form."""
    case, results = program.case, reference.outputs[0] if reference else []
    arrays = [array for feed in [*program.feeds, program.parameters] for array in feed.values()]
    tensors = [tensor for _, _, tensor in case.tensors()]
    return (
        case.stress.data is DataKind.ORDINARY
        and not any(attr.form in FED_FORMS or _is_huge(at(attr.value, "opt")) for attr in case.attrs.values())
        and all(tensor.declared and tensor.dtype is not DType.BOOL for tensor in tensors[:1])
        and all(tensor.dtype in (DType.FLOAT32, DType.INT32, DType.INT64, DType.BOOL) for tensor in tensors)
        and all(array.size and np.all(np.abs(widen(array)) < _LARGEST_ORDINARY) for array in arrays)
        and all(array.size for array in results)
    )


def _is_huge(value: object) -> bool:
    if isinstance(value, list):
        return any(map(_is_huge, value))
    return isinstance(value, int | float) and abs(value) >= _LARGEST_ORDINARY and value not in _OPEN_ENDS


def _arrays(arrays: Sequence[Array]) -> str:
    return "; ".join(f"{array.dtype}{list(array.shape)} {_values(array)}" for array in arrays)


def _values(array: Array) -> str:
    text = np.array2string(
        widen(array),
        separator=", ",
        threshold=_MOST_ELEMENTS,
        edgeitems=3 if array.ndim < 2 else 1,
        formatter={"float_kind": "{:.7g}".format, "int_kind": str, "bool": str},
    )
    return " ".join(text.split())
