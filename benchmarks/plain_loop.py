"""What one would write without opspec: save, export and run each case of a suite of `scale` by itself."""

import runpy
import sys
import tempfile

import numpy as np
import onnxruntime
import paddle
import paddle2onnx

from opspec.core.case import at

paddle.enable_static()
executor, random = paddle.static.Executor(paddle.CPUPlace()), np.random.default_rng(0)
options = onnxruntime.SessionOptions()
options.intra_op_num_threads = options.inter_op_num_threads = 1

for case in runpy.run_path(sys.argv[1])["SUITE"].cases:
    program, tensor = paddle.static.Program(), case.inputs["x"]
    with paddle.static.program_guard(program), tempfile.TemporaryDirectory() as folder:
        x = paddle.static.data("x", tensor.declared, "float32")
        y = paddle.scale(x, case.attrs["scale"].value, case.attrs["bias"].value)
        paddle.static.save_inference_model(f"{folder}/model", [x], [y], executor, program=program)
        model = paddle2onnx.export(f"{folder}/model.json", "", save_file=None, opset_version=21)
    session = onnxruntime.InferenceSession(model, options)
    for point in ("opt", "min", "max") if -1 in tensor.declared else ("opt",):
        feed = {"x": random.standard_normal(at(tensor.shape, point), np.float32)}
        np.testing.assert_allclose(
            session.run(None, feed)[0], executor.run(program, feed, [y])[0], 1e-5, 1e-5
        )
