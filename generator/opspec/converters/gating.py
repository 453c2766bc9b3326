"""Activations in which one tensor decides how much of another gets through."""

from opspec.converters.activation import activate
from opspec.converters.helpers.definition import defines
from opspec.converters.helpers.value import Value


@defines("swiglu")
def swiglu(x: Value, y: Value | None) -> Value:
    if y is None:
        half = x.size(-1) // 2
        x, y = x.narrow(-1, 0, half), x.narrow(-1, half, half)
    # A gate that is tiny in half precision may still matter once it is multiplied.
    gate = x.in_float32()
    return (gate * activate(gate, "SIGMOID") * y.in_float32()).cast(x.dtype)
