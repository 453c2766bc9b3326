"""ONNX's cases of 8-bit quantisation have uint8 and zero points, which NVIDIA's parser and builder refuse.

So the layer is added here, with every uint8 moved down by 128 into int8. The evaluator runs it unbuilt.
"""

from dataclasses import replace

import numpy as np
import onnx

from conformance.cases import NodeCase
from opspec.core.arrays import Array
from opspec.tensorrt.engine.network import Network
from opspec.tensorrt.library import add_constant, to_trt

_LAYERS = {"QuantizeLinear": "quantize", "DequantizeLinear": "dequantize"}


def as_int8(case: NodeCase) -> tuple[NodeCase, Network] | None:
    """Return None unless the case is one such op, on uint8."""
    node, *others = onnx.load_from_string(case.published).graph.node
    arrays = case.feed | case.expected
    if others or node.op_type not in _LAYERS or not any(a.dtype == np.uint8 for a in arrays.values()):
        return None
    x, scale, *zero_point, y = (_signed(arrays[name]) for name in (*node.input, *node.output))
    axis = next((attribute.i for attribute in node.attribute if attribute.name == "axis"), 1)
    # TensorRT has blocks only along the last two axes.
    if scale.ndim > 1 and axis < x.ndim - 2:
        return None
    definition = (network := Network()).definition
    given = definition.add_input("x", to_trt(x.dtype), x.shape)
    add = getattr(definition, f"add_{_LAYERS[node.op_type]}")
    layer = add(given, add_constant(definition, scale), to_trt(y.dtype))
    if zero_point:
        layer.set_input(2, add_constant(definition, *zero_point))
    if scale.ndim:
        layer.axis = axis
    layer.get_output(0).name = "y"
    definition.mark_output(layer.get_output(0))
    return replace(case, feed={"x": x}, expected={"y": y}), network


def _signed(array: Array) -> Array:
    if array.dtype == np.uint8:
        return np.asarray(array.astype(np.int16) - 128, np.int8)
    # TensorRT does not know a dtype that has been pickled.
    return array.astype(array.dtype.name)
