"""Whether a stress means anything for a case."""

from __future__ import annotations

from opspec.core.call import Call
from opspec.core.case import Case, Stress
from opspec.core.chain import is_chain
from opspec.core.dtypes import DType
from opspec.core.operator import DEFAULT_TOLERANCE, Operator
from opspec.core.terms import DataKind, Form, Neighbours, Precision

_ROUNDING = (Neighbours.ACTIVATION_AFTER, Neighbours.SHARED_INPUT, Neighbours.AFTER_ITSELF)
_INTEGER_DTYPES = [dtype for dtype in DType if "int" in dtype]


def unsuited(operator: Operator, case: Case, stress: Stress, precision: Precision) -> str | None:
    """Return why the stress would mean nothing for a case with these arguments, if that is so."""
    if stress.data is not DataKind.ORDINARY:
        fed = [(name, t) for name, _, t in case.tensors() if t.form is Form.FEED and t.dtype.is_float]
        if not any(operator.inputs[name].takes(stress.data) and 0 not in t.declared for name, t in fed):
            return f"{stress.data} values need a fed float input whose `values` allow them"
        overflows = stress.data is DataKind.LARGE and precision is Precision.FP16
        if is_chain(operator.call) and (overflows or stress.data is DataKind.INFINITE):
            return f"with {stress.data} values, the results inside a chain may not be defined"
        fits = stress.data in (DataKind.TIES, DataKind.TINY)
        if not fits and any(attr.value in _INTEGER_DTYPES for attr in case.attrs.values()):
            return f"an integer result may not hold {stress.data} values"
    tensor = first[2] if (first := case.first_input()) else None
    is_float32 = tensor is not None and tensor.dtype is DType.FLOAT32
    is_strict = any(
        given.rtol < DEFAULT_TOLERANCE[Precision.FP32].rtol for given in operator.stated_tolerances.values()
    )
    if stress.neighbours in _ROUNDING and is_strict:
        return "an activation after the op rounds more than its tolerance allows"
    is_legacy = Call.parse(operator.call).legacy
    is_read = is_float32 and not is_legacy, "a first fed input of float32, and no legacy op"
    data = operator.inputs[first[0]] if first else None
    both = [operator.inputs[name] for name, _, _ in case.alike_inputs() or ()]
    needs = {
        Neighbours.ACTIVATION_BEFORE: (is_float32, "a first fed input of float32"),
        Neighbours.ACTIVATION_AFTER: is_read,
        Neighbours.TRANSPOSE_AFTER: is_read,
        Neighbours.TRANSPOSE_BEFORE: (
            tensor and len(tensor.declared) > 1 and data and not data.lod,
            "a first fed input of rank 2 or more, with no LoD",
        ),
        Neighbours.TWICE: (tensor and not is_legacy, "a fed input, and no legacy op"),
        Neighbours.IN_PLACE: (
            operator.in_place and [first] == case.tensors()[:1],
            "`in_place`, and a fed first input",
        ),
        Neighbours.SAME_OPERAND: (
            any(one.is_free for one in both)
            or (both and both[0] == both[1] and "item" not in str(both[0].range)),
            "two fed inputs of one dtype and shape, which allow the same values",
        ),
        Neighbours.SHARED_INPUT: is_read,
        Neighbours.AFTER_ITSELF: (
            is_read[0] and data and data.is_free and operator.is_exact(case),
            f"{is_read[1]}, with no `values`, and only one right result",
        ),
        Neighbours.SHARED_WEIGHT: (
            case.plain_weights() and not is_legacy and precision is Precision.FP32,
            "a float32 weight, fp32, and no legacy op",
        ),
    }
    met, what = needs.get(stress.neighbours, (True, ""))
    return None if met else f"{stress.neighbours} needs {what}"
