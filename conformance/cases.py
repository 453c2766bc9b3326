"""ONNX's node test cases, as plain data."""

import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
from onnx import numpy_helper
from onnx.backend.test.case.node import collect_testcases

from opspec.core.arrays import Array


@dataclass(frozen=True)
class NodeCase:
    name: str
    published: bytes
    # Here every input but the first is a constant, because the parser needs arguments such as axes to be so.
    with_constants: bytes
    feed: dict[str, Array]
    expected: dict[str, Array]
    rtol: float
    atol: float


def node_cases() -> Iterator[NodeCase]:
    """Return the cases whose inputs and outputs are all tensors. TensorRT has no sequences or optionals."""
    with warnings.catch_warnings(action="ignore"):  # Some expected values overflow on purpose.
        cases = collect_testcases(None)
    for case in cases:
        graph, (inputs, outputs) = case.model.graph, case.data_sets[0]
        if all(value.type.HasField("tensor_type") for value in (*graph.input, *graph.output)):
            feed, expected = _named(graph.input, inputs), _named(graph.output, outputs)
            yield NodeCase(
                case.name.removeprefix("test_"),
                case.model.SerializeToString(),
                _with_constants(case.model, feed).SerializeToString(),
                _narrowed(feed),
                _narrowed(expected),
                case.rtol,
                case.atol,
            )


def _named(declared: Any, values: Any) -> dict[str, Array]:
    return {
        info.name: numpy_helper.to_array(value) if isinstance(value, onnx.TensorProto) else np.asarray(value)
        for info, value in zip(declared, values, strict=True)
    }


def _narrowed(arrays: dict[str, Array]) -> dict[str, Array]:
    """The parser turns float64 into float32."""
    with np.errstate(over="ignore"):
        return {name: a.astype(np.float32) if a.dtype == np.float64 else a for name, a in arrays.items()}


def _with_constants(model: Any, feed: dict[str, Array]) -> Any:
    copy = onnx.ModelProto()
    copy.CopyFrom(model)
    copy.graph.initializer.extend(numpy_helper.from_array(feed[name], name) for name in list(feed)[1:])
    del copy.graph.input[1:]
    return copy
