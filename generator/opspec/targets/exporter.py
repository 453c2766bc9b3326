"""paddle2onnx, which is the first step of both `onnx` and `onnx-trt`."""

import contextlib
import importlib
import os
import re
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from opspec.core.arrays import Array
from opspec.graph.saved.nodes import TensorType
from opspec.targets.target import Interface

# ONNX Runtime reads this once, when it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnx
import paddle
import paddle2onnx

from opspec.core.registry.bundled import FIRST_AUTO_OPSET
from opspec.targets import Failure, Graph, OpspecError, Stage, Target
from opspec.targets.child import log_of

# It names the opset that a model needs in a line that is not marked as an error.
_COMPLAINT = re.compile(r"(?:\[ERROR\]\[Paddle2ONNX\] |(?=Please set the opset_version))(.*)")
_PROGRESS = re.compile(r"^(\x1b\[|\[Paddle2ONNX\] (Start|Use opset)).*\n?", re.MULTILINE)
_PICKED_OPSET = re.compile(r"Use opset_version = (\d+)")
_REFUSAL = re.compile(
    r"unsupported|not support|only support|cannot be exported|opset[ _]version|opset must", re.IGNORECASE
)


class Exporter(Target):
    """A target that starts from the ONNX model of a graph. It has the option `opset`."""

    # A model is made float16 as a whole.
    mixes_precisions = False

    def __init__(self, options: Mapping[str, Any]) -> None:
        super().__init__(options)
        # A model gets the newest opset that any of its ops needs, so a case would depend on its pack.
        self.takes_packs = options["opset"] != "auto"
        self.versions = {"paddle2onnx": paddle2onnx.__version__}
        # It takes a second to load, which each forked process would spend again. Not every run needs it.
        with contextlib.suppress(OpspecError):
            _graph_surgeon()

    def exported(self, graph: Graph) -> bytes:
        """Return the ONNX model. paddle2onnx aborts the process if it cannot make one.

        A saved model is treated as by the `paddle2onnx` command, which folds constants. A case is not folded,
        so that the converter's own nodes are tested.
        """
        if graph.settings and graph.settings.converted:
            return bytes(onnx.load(graph.settings.converted).SerializeToString())
        with tempfile.TemporaryDirectory() as folder:
            model = self._export(graph, folder, folds=graph.settings is not None)
        return _in_float16(model) if graph.float16 else model

    def write(self, graph: Graph, converted: Path) -> None:
        converted.write_bytes(self.exported(graph))

    def returned(self, graph: Graph, arrays: Sequence[Array]) -> list[Array]:
        """A model in float16 keeps its outputs in float32, though they hold float16 values."""
        with np.errstate(over="ignore"):
            return [a.astype(np.float16) if graph.float16 and a.dtype == np.float32 else a for a in arrays]

    def interface_of(self, converted: Path) -> Interface:
        try:
            graph = onnx.load(converted).graph
        except Exception as error:
            raise Failure(Stage.BUILD_ERROR, str(error)) from error
        weights = {weight.name for weight in graph.initializer}
        inputs = {given.name: _declared(given) for given in graph.input if given.name not in weights}
        return Interface(inputs, len(graph.output))

    def converts(self, ops: Sequence[str]) -> Mapping[str, bool]:
        # It names an op as its kernel was named in Paddle 2, and reads an in-place op as its twin.
        listed = paddle2onnx.paddle2onnx_cpp2py_export.get_all_supported_operators_pir()
        taken = {*listed, *map(paddle.base.core._get_phi_kernel_name, listed), "if", "while"}
        return {op: op.removeprefix("pd_op.").removesuffix("_") in taken for op in ops}

    def options_for(self, graph: Graph) -> Mapping[str, Any]:
        """It prints the opset that it picks before it converts any op, and may abort after that."""
        if self.options["opset"] != "auto":
            return {}
        with tempfile.TemporaryDirectory() as folder:
            picked = _PICKED_OPSET.search(log_of(lambda: self._export(graph, folder)))
        return {"opset": int(picked[1])} if picked else {}

    def died(self, how: str, log: str) -> Failure:
        # Its failed assertions abort in the same way as its refusals. Only the last message differs.
        complaints = list(dict.fromkeys(_COMPLAINT.findall(log)))
        if how.endswith("SIGABRT") and complaints and _REFUSAL.search(complaints[-1]):
            return Failure(Stage.DECLINED, "\n".join(complaints))
        return super().died(how, _PROGRESS.sub("", log))

    def describe(self, graph: Graph) -> str:
        return str(onnx.printer.to_text(onnx.load_from_string(self.exported(graph)).graph))

    def _export(self, graph: Graph, folder: str, folds: bool = False) -> bytes:
        model, opset, folded = graph.save(folder), self.options["opset"], Path(folder, "model.onnx")
        weights = model.with_suffix(".pdiparams")
        if model.suffix == ".pdmodel" and not graph.weights:
            # It cannot translate a model whose file of weights is empty.
            weights.unlink()
        if folds:
            _prepare_folding()
        try:
            exported: bytes = paddle2onnx.export(
                str(model),
                str(weights),
                # It folds constants only if it has a file to save to.
                save_file=str(folded) if folds else None,
                opset_version=FIRST_AUTO_OPSET if opset == "auto" else opset,
                auto_upgrade_opset=opset == "auto",
            )
        except SystemExit as exit:
            # It exits from the handler of the real error.
            raise Failure(Stage.CONVERT_ERROR, f"paddle2onnx failed: {exit.__context__}") from exit
        if not (exported := folded.read_bytes() if folds else exported):
            raise Failure(Stage.CONVERT_ERROR, "paddle2onnx gave no model")
        return exported


def _declared(value: Any) -> TensorType:
    tensor = value.type.tensor_type
    shape = tuple(axis.dim_value if axis.dim_value > 0 else -1 for axis in tensor.shape.dim)
    return TensorType(onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type).name, shape)


def _prepare_folding() -> None:
    """paddle2onnx lets Polygraphy install what it lacks, and goes on without folding if that fails."""
    _graph_surgeon()
    config: Any = importlib.import_module("polygraphy.config")
    config.AUTOINSTALL_DEPS = False


def _in_float16(exported: bytes) -> bytes:
    """paddle2onnx 2.1.0 ignores its option for this, and its script raises. So ONNX Runtime does it."""
    from onnxruntime.transformers.float16 import convert_float_to_float16

    surgeon = _graph_surgeon()
    try:
        model = convert_float_to_float16(onnx.load_from_string(exported), keep_io_types=True)
        # The tool puts its casts last, and TensorRT's parser needs each node after those that it reads.
        model = surgeon.export_onnx(surgeon.import_onnx(model).toposort(), do_type_check=False)
    except Exception as error:
        raise Failure(Stage.CONVERT_ERROR, f"the ONNX model cannot be made float16: {error}") from error
    return bytes(model.SerializeToString())


def _graph_surgeon() -> Any:
    try:
        return importlib.import_module("onnx_graphsurgeon")
    except ImportError as error:
        raise OpspecError(f"{error}: install opspec's [onnx] extra again, which brings it") from error
