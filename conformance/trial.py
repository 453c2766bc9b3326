"""One case through NVIDIA's parser and builder, then the evaluator, and the GPU where there is one."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from conformance.cases import NodeCase
from conformance.quantization import as_int8
from opspec.core.arrays import Array, is_float, widen
from opspec.core.errors import Unsupported
from opspec.core.outcome import Failure
from opspec.tensorrt.engine.network import EVALUATOR, Network, device
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.evaluator.layer import kind_of
from opspec.tensorrt.library import trt

Outputs = Mapping[str, Array]


@dataclass(frozen=True)
class Difference:
    kind: str
    detail: str


@dataclass(frozen=True)
class Trial:
    name: str
    published: bool
    layers: frozenset[str]
    # This says how the evaluator differs from "ONNX" and from the "GPU", if it does.
    differences: dict[str, Difference | None]


def attempt(case: NodeCase) -> list[Trial]:
    """Try the published model if it builds, and also the one with constants if that has other layers."""
    trials: list[Trial] = []
    for published, model in ((True, case.published), (False, case.with_constants)):
        network = Network()
        definition = network.definition
        # The parser owns the weights, so it must live as long as the network is in use.
        parser = trt.OnnxParser(definition, definition.builder.logger)
        if not parser.parse(model):
            continue
        layers = _layers(network)
        if trials and layers <= trials[0].layers | {"CONSTANT"}:
            continue
        if differences := _differences(case, network):
            name = case.name if published else f"{case.name}+constants"
            trials.append(Trial(name, published, layers, differences))
    if not trials and (made := as_int8(case)):
        signed, network = made
        (evaluated,) = evaluate(network.definition, [signed.feed])
        difference = _difference(evaluated, signed.expected, case.rtol, case.atol)
        trials.append(Trial(f"{case.name}+int8", False, _layers(network), {"ONNX": difference}))
    return trials


def _layers(network: Network) -> frozenset[str]:
    return frozenset(kind_of(network.definition.get_layer(i)) for i in range(network.definition.num_layers))


def _differences(case: NodeCase, network: Network) -> dict[str, Difference | None]:
    """Return nothing if TensorRT builds no engine."""
    try:
        network.build([case.feed])
    except Unsupported as error:  # The dtype of an input.
        return {"ONNX": Difference("not covered", str(error))}
    except Failure:
        return {}
    try:
        (evaluated,) = evaluate(network.definition, [case.feed])
    except Failure as failure:
        kind = "not covered" if "does not cover" in failure.message else "error"
        return {"ONNX": Difference(kind, failure.message)}
    differences = {"ONNX": _difference(evaluated, case.expected, case.rtol, case.atol)}
    if device() != EVALUATOR:
        try:
            differences["GPU"] = _difference(evaluated, network.run([case.feed])[0], case.rtol, case.atol)
        except Failure as failure:
            differences["GPU"] = Difference("error", failure.message)
    return differences


def _difference(evaluated: Outputs, reference: Outputs, rtol: float, atol: float) -> Difference | None:
    for name, wanted in reference.items():
        got = evaluated[name]
        if got.dtype != wanted.dtype:
            return Difference("dtype", f"{name} is {got.dtype}, not {wanted.dtype}")
        if got.shape != wanted.shape:
            return Difference("shape", f"{name} is {list(got.shape)}, not {list(wanted.shape)}")
        got, wanted = widen(got), widen(wanted)
        close = np.isclose(got, wanted, rtol, atol, equal_nan=True) if is_float(got.dtype) else got == wanted
        if not close.all():
            count = f"{np.count_nonzero(~close)} of {close.size}"
            return Difference(
                "values", f"{name} has {got[~close][0]} for {wanted[~close][0]} ({count} differ)"
            )
    return None
