"""The `onnx-trt` target: paddle2onnx, then TensorRT's own ONNX parser and its builder."""

import contextlib
import importlib
import re
from collections.abc import Container, Iterator, Mapping
from typing import Any

import numpy as np
import onnx

from opspec.targets import About, Failure, Graph, NeedsOtherLibrary, Outputs, Stage
from opspec.targets.exporter import Exporter
from opspec.tensorrt import Network, about_tensorrt, trt

# This line comes before the cause of an error. A node's name depends on its pack.
_NODE = re.compile(r"^Invalid Node - .*\n")
_NOT_IN_RTX = re.compile(r"[Pp]lugin.* not found|NonMaxSuppression\S* has no runners")
# With no GPU, this line follows every real error.
_NO_DRIVER = re.compile(r"\n.*catchCudaError.*")
_FRAME = re.compile(r", line \d+ in (\w+)$", re.MULTILINE)
# A process that dies prints its stack. These functions in it tell which step it was in.
_STEPS = {
    "_export": "paddle2onnx",
    "_in_float16": "the float16 tool",
    "_parse": "TensorRT's ONNX parser",
    "build": "TensorRT's builder",
    "execute": "the engine",
}


class OnnxTrt(Exporter):
    def __init__(self, options: Mapping[str, Any]) -> None:
        super().__init__(options)
        # Each forked process would load it again for its first fp16 case.
        importlib.import_module("onnxruntime.transformers.float16")

    def about(self) -> About:
        return about_tensorrt(self.versions)

    def run(self, graph: Graph) -> Outputs:
        network, model = Network(), self.exported(graph)
        # The parser owns the weights, so it must live for as long as the network is used.
        parser = trt.OnnxParser(network.definition, network.logger)
        _parse(parser, model)
        names = [output.name for output in onnx.load_from_string(model).graph.output]
        feeds = [_as_taken(feed, names) for feed in graph.feeds]
        with _step("TensorRT's builder refuses the network"):
            plan = network.build([*feeds, _as_taken(graph.profile.max, names)])
        with _step("the engine fails"):
            results = network.execute(plan, feeds)
        return [self.returned(graph, [result[name] for name in names]) for result in results]

    def died(self, how: str, log: str) -> Failure:
        failure = super().died(how, log)
        if failure.stage is Stage.DECLINED:
            return Failure(failure.stage, f"paddle2onnx declines: {failure}")
        step = next((_STEPS[name] for name in _FRAME.findall(log) if name in _STEPS), None)
        return super().died(f"{how} in {step}", log) if step else failure

    def describe(self, graph: Graph) -> str:
        network = Network()
        parser = trt.OnnxParser(network.definition, network.logger)
        # The layers made before a failure are still worth seeing.
        with contextlib.suppress(Failure):
            _parse(parser, self.exported(graph))
        return f"{super().describe(graph)}\n\n{network.describe()}"


def _as_taken(feed: Mapping[str, Any], outputs: Container[str]) -> dict[str, Any]:
    """The parser declares an input of float64 as float32, and renames one that is also an output."""
    with np.errstate(over="ignore"):
        return {
            f"__{name}" if name in outputs else name: a.astype(np.float32) if a.dtype == np.float64 else a
            for name, a in feed.items()
        }


@contextlib.contextmanager
def _step(failing: str) -> Iterator[None]:
    try:
        yield
    except Failure as failure:
        raise _failure(failure.stage, f"{failing}: {failure}") from None


def _failure(stage: Stage, message: str) -> Failure:
    """What only TensorRT-RTX lacks says nothing about the user's TensorRT."""
    is_lacking = trt.__name__ == "tensorrt_rtx" and _NOT_IN_RTX.search(message)
    return (NeedsOtherLibrary if is_lacking else Failure)(stage, _NO_DRIVER.sub("", message))


def _parse(parser: Any, model: bytes) -> None:
    if not parser.parse(model):
        errors = map(parser.get_error, range(parser.num_errors))
        words = "\n".join(
            f"{error.node_operator() or 'the model'}: {_NODE.sub('', error.desc())}" for error in errors
        )
        raise _failure(Stage.BUILD_ERROR, f"TensorRT's ONNX parser refuses {words or 'the model'}")
