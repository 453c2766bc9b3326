"""An operation on constants adds no layer, and gives what the layer would give."""

import numpy as np
import pytest

from opspec.core.arrays import numpy_dtype, widen
from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers.value import Value, concat, constant
from opspec.tensorrt.engine.network import Network
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.library import to_trt

OF_NUMBERS = {
    "arithmetic": lambda x: (x * x - 3 + x.take(0)) * 37,
    "extremes": lambda x: abs(x).binary("MAX", 2).binary("MIN", -x),
    "choice": lambda x: ((x < 0) & ~x.equals(-7) | (x > 4)).binary("XOR", x > 2).where(x, 9),
    "casts": lambda x: x.cast("int32").cast("bool").cast("float16"),
    "layout": lambda x: concat([x, x], -1).transpose([1, 0]).reshape([-1, 4]).raised(3),
    "slice": lambda x: x.slice([1, 0], [1, 2], [1, 2]),
    "scalar": lambda x: x.take(1).take(2) + 1,
    "empty": lambda x: x.take([], 1).reshape([0, 5]) * 2,
}
OF_FLOATS = {
    "quotients": lambda x: 1 / x + x.unary("RECIP") / 3,
    "roots": lambda x: x.unary("SQRT"),
    "rounding": lambda x: concat([x.unary(way) for way in ("FLOOR", "CEIL", "ROUND")], 0),
}
OF_INTEGERS = {"floor": lambda x: x // -2}
FORMULAS = OF_NUMBERS | OF_FLOATS | OF_INTEGERS
CASES = [
    *((name, dtype) for name in OF_NUMBERS | OF_FLOATS for dtype in ("float32", "float16", "bfloat16")),
    *((name, dtype) for name in OF_NUMBERS | OF_INTEGERS for dtype in ("int32", "int64")),
]


@pytest.fixture
def definition():
    return Network().definition


@pytest.mark.parametrize(("name", "dtype"), CASES)
def test_a_folded_result_is_the_layers_result(definition, name, dtype):
    array = np.array([[-7, -2.5, 0], [0.3, 3.5, 100]]).astype(numpy_dtype(dtype))
    folded = FORMULAS[name](constant(definition, array, dtype)).known()
    assert definition.num_layers == 0
    fed = FORMULAS[name](Value(definition, definition.add_input("x", to_trt(dtype), array.shape)))
    definition.mark_output(fed.tensor)
    (computed,) = evaluate(definition, [{"x": array}])[0].values()
    assert folded.dtype == computed.dtype
    np.testing.assert_array_equal(widen(folded), widen(computed), strict=True)


@pytest.mark.parametrize(
    "formula",
    [
        lambda x: x // 0,
        lambda x: (x.cast("float32") * 1e10).cast("int32"),
        lambda x: x.take([2]),
        lambda x: x.take([-1]),
        lambda x: x.slice([0], [3], mode="WRAP"),
        lambda x: x.slice([0], [1000], [0]),
        lambda x: x + x.cast("int64"),
    ],
)
def test_what_numpy_might_do_otherwise_is_left_to_a_layer(definition, formula):
    assert formula(constant(definition, [1, 2], "int32")).held is None


def test_a_constant_becomes_one_layer_however_often_it_is_read(definition):
    x, two = (
        Value(definition, definition.add_input("x", to_trt("int32"), [1])),
        constant(definition, [2], "int32"),
    )
    assert (x * two + two).held is None
    assert definition.num_layers == 3


def test_a_dtype_that_tensorrt_lacks_is_declined(definition):
    with pytest.raises(Unsupported, match="float64"):
        constant(definition, 1, "float32").cast("float64")
