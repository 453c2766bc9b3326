"""The `onnx` target: paddle2onnx, then ONNX Runtime."""

from collections.abc import Callable
from typing import Any

from opspec.core.arrays import Array, Feed
from opspec.targets import About, Failure, Graph, Outputs, Stage
from opspec.targets.exporter import Exporter

# This comes last, because the exporter sets ONNX Runtime up.
import onnxruntime  # isort: skip


class Onnx(Exporter):
    def about(self) -> About:
        return About("CPU, ONNX Runtime", {**self.versions, "onnxruntime": onnxruntime.__version__})

    def run(self, graph: Graph) -> Outputs:
        return list(map(self.runtime(graph), graph.feeds))

    def runtime(self, graph: Graph) -> Callable[[Feed], list[Array]]:
        session = _session(self.exported(graph), bool(graph.settings and graph.settings.optimised))
        names = [given.name for given in session.get_inputs()]

        def run(feed: Feed) -> list[Array]:
            given = {name: feed[name] for name in names}
            try:
                return self.returned(graph, session.run(None, given))
            except Exception as error:
                raise Failure(Stage.CRASH, f"ONNX Runtime failed to run the model: {error}") from error

        return run


def _session(model: bytes, optimised: bool) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    if not optimised:
        # The converter's nodes are under test, not what ONNX Runtime would rewrite them to.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.log_severity_level = 4
    try:
        return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], enable_fallback=False)
    except Exception as error:
        raise Failure(Stage.BUILD_ERROR, f"ONNX Runtime refuses the model: {error}") from error
