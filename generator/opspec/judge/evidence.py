"""The values at the run point where a case first differs, for people."""

from collections.abc import Sequence
from itertools import chain, repeat

import numpy as np

from opspec.core.arrays import Array, lod_of, widen
from opspec.core.case import at
from opspec.core.dtypes import DType
from opspec.core.operator import Operator, Tolerance
from opspec.core.registry.variant import Variant
from opspec.core.terms import FED_FORMS, DataKind, Form
from opspec.graph.cases.program import CaseProgram, Reference, tensor_name
from opspec.judge.attempt import Attempt
from opspec.judge.elements import atol_for, multiples

Places = list[tuple[int, ...]]

_MOST_ELEMENTS, _MOST_PLACES = 12, 3
# From here on, float32 skips whole numbers.
_LARGEST_ORDINARY = 2**24
# Paddle writes these for a slice that has no end.
_OPEN_ENDS = (2**31 - 1, 2**63 - 1)


def evidence(attempt: Attempt, operator: Operator, target: Variant) -> dict[str, str]:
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
    expected = attempt.reference.outputs[run_point]
    if not attempt.outputs:
        return shown | {"Paddle": _arrays(expected)}
    actual = attempt.outputs[run_point]
    tolerance = operator.tolerance_for(target.name, attempt.outcome.precision or case.precision)
    places = [_worst_places(*pair, tolerance) for pair in zip(expected, actual, strict=False)]
    return shown | {"Paddle": _arrays(expected, places), target.label: _arrays(actual, places)}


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


def _worst_places(expected: Array, actual: Array, tolerance: Tolerance) -> Places:
    """The two ends of a long result may be equal on both sides, so its worst elements are shown instead."""
    if expected.shape != actual.shape or expected.size <= _MOST_ELEMENTS:
        return []
    errors = multiples(expected, actual, atol_for(tolerance, [expected]), tolerance.rtol).ravel()
    worst = np.argsort(-errors, kind="stable")[:_MOST_PLACES]
    return [tuple(map(int, np.unravel_index(k, expected.shape))) for k in sorted(worst) if errors[k] > 1]


def _arrays(arrays: Sequence[Array], places: Sequence[Places] = ()) -> str:
    texts = []
    for array, chosen in zip(arrays, chain(places, repeat([])), strict=False):
        elements = ", ".join(f"{_values(np.asarray(array[place]))} at {list(place)}" for place in chosen)
        texts.append(f"{array.dtype}{list(array.shape)} {f'with {elements}' if chosen else _values(array)}")
    return "; ".join(texts)


def _values(array: Array) -> str:
    text = np.array2string(
        widen(array),
        separator=", ",
        threshold=_MOST_ELEMENTS,
        edgeitems=3 if array.ndim < 2 else 1,
        formatter={"float_kind": "{:.7g}".format, "int_kind": str, "bool": str},
    )
    return " ".join(text.split())
