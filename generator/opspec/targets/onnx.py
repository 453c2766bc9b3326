"""The `onnx` target: paddle2onnx, then ONNX Runtime."""

import multiprocessing
import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import IO, Any

# ONNX Runtime reads this once, when it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import onnxruntime
import paddle
import paddle2onnx

from opspec.core.registry.bundled import FIRST_AUTO_OPSET
from opspec.targets import About, Failure, Graph, Outputs, Stage, Target

# It names the opset that a model needs in a line that is not marked as an error.
_COMPLAINT = re.compile(r"(?:\[ERROR\]\[Paddle2ONNX\] |(?=Please set the opset_version))(.*)")
_PROGRESS = re.compile(r"^(\x1b\[|\[Paddle2ONNX\] (Start|Use opset)).*\n?", re.MULTILINE)
_PICKED_OPSET = re.compile(rb"Use opset_version = (\d+)")
_REFUSAL = re.compile(
    r"unsupported|not support|only support|cannot be exported|opset[ _]version|opset must", re.IGNORECASE
)


def export(model: Path, opset: int | str) -> bytes:
    """Convert a saved Paddle model to ONNX. paddle2onnx aborts the process if it cannot."""
    try:
        exported: bytes = paddle2onnx.export(
            str(model),
            str(model.with_suffix(".pdiparams")),
            # With a file to save to, it would install packages to fold constants with.
            save_file=None,
            opset_version=FIRST_AUTO_OPSET if opset == "auto" else opset,
            auto_upgrade_opset=opset == "auto",
        )
    except SystemExit as exit:
        # It exits from the handler of the real error.
        raise Failure(Stage.CONVERT_ERROR, f"paddle2onnx failed: {exit.__context__}") from exit
    if not exported:
        raise Failure(Stage.CONVERT_ERROR, "paddle2onnx gave no model")
    return exported


class Onnx(Target):
    def __init__(self, options: Mapping[str, Any]) -> None:
        super().__init__(options)
        # A model gets the newest opset that any of its ops needs, so a case would depend on its pack.
        self.takes_packs = options["opset"] != "auto"

    def about(self) -> About:
        versions = {"paddle2onnx": paddle2onnx.__version__, "onnxruntime": onnxruntime.__version__}
        return About("CPU, ONNX Runtime", versions)

    def converts(self, ops: Sequence[str]) -> Mapping[str, bool]:
        # It names an op as its kernel was named in Paddle 2, and reads an in-place op as its twin.
        listed = paddle2onnx.paddle2onnx_cpp2py_export.get_all_supported_operators_pir()
        taken = {*listed, *map(paddle.base.core._get_phi_kernel_name, listed), "if", "while"}
        return {op: op.removeprefix("pd_op.").removesuffix("_") in taken for op in ops}

    def options_for(self, graph: Graph) -> Mapping[str, Any]:
        """It prints the opset that it picks before it converts any op, and may abort after that."""
        if self.options["opset"] != "auto":
            return {}
        with tempfile.TemporaryFile() as log:
            child = multiprocessing.get_context("fork").Process(target=self._export_to, args=(graph, log))
            child.start()
            child.join()
            log.seek(0)
            picked = _PICKED_OPSET.search(log.read())
        return {"opset": int(picked[1])} if picked else {}

    def run(self, graph: Graph) -> Outputs:
        session = _session(self._exported(graph), bool(graph.settings and graph.settings.optimised))
        names = [given.name for given in session.get_inputs()]
        feeds = [{name: feed[name] for name in names} for feed in graph.feeds]
        try:
            return [session.run(None, feed) for feed in feeds]
        except Exception as error:
            raise Failure(Stage.CRASH, f"ONNX Runtime failed to run the model: {error}") from error

    def died(self, how: str, log: str) -> Failure:
        # Its failed assertions abort in the same way as its refusals. Only the last message differs.
        complaints = list(dict.fromkeys(_COMPLAINT.findall(log)))
        if how.endswith("SIGABRT") and complaints and _REFUSAL.search(complaints[-1]):
            return Failure(Stage.DECLINED, "\n".join(complaints))
        return super().died(how, _PROGRESS.sub("", log))

    def describe(self, graph: Graph) -> str:
        import onnx  # Only here, so that a run does not wait for it at start-up.

        return str(onnx.printer.to_text(onnx.load_from_string(self._exported(graph)).graph))

    def _export_to(self, graph: Graph, log: IO[bytes]) -> None:
        for descriptor in (1, 2):
            os.dup2(log.fileno(), descriptor)
        self._exported(graph)

    def _exported(self, graph: Graph) -> bytes:
        with tempfile.TemporaryDirectory() as folder:
            return export(graph.save(folder), self.options["opset"])


def _session(model: bytes, optimised: bool) -> onnxruntime.InferenceSession:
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
