"""`verify` with the settings of the routes that people deploy on."""

import os

import onnx
import pytest

AS_VERIFY_EXPORTS = """
import dataclasses, pathlib, sys
import numpy as np
from opspec.graph.graph import Graph, ModelSettings
from opspec.targets.onnx import Onnx

model = pathlib.Path(sys.argv[1])
graph = Graph.load(model, [{"x": np.ones((1, 1, 1, 2), "float32")}])
graph = dataclasses.replace(graph, saved=model, settings=ModelSettings(whole=True))
pathlib.Path("ours.onnx").write_bytes(Onnx({"opset": "auto"}).exported(graph))
"""


def test_a_model_is_exported_as_by_the_command_with_its_constants_folded(project, models):
    assert project.process("-c", AS_VERIFY_EXPORTS, models / "one_conv.json").status == 0
    files = ["--model_dir", models, "--model_filename=one_conv.json", "--params_filename=one_conv.pdiparams"]
    # The command would try to install what Polygraphy could use.
    offline = os.environ | {"PIP_NO_INDEX": "1"}
    assert project.process("-m", "paddle2onnx.command", *files, "-s", "theirs.onnx", env=offline).status == 0
    ours, theirs = (onnx.load(f"{name}.onnx") for name in ("ours", "theirs"))
    assert ours == theirs and "Reshape" not in [node.op_type for node in ours.graph.node]


def test_the_guilty_pass_is_named_and_deleted(verify):
    found = verify("conv_plus_row", "--target=paddle-inference")
    [blame] = found["blamed"]
    assert (found["verdict"], blame["op"]) == ("differs", "pd_op.add")
    assert "conv2d_bias_fuse_pass" in blame["passes"] and "conv2d_bias_fuse_pass" in found["summary"]
    assert (found["way_round"]["way"], found["way_round"]["names"]) == ("delete passes", blame["passes"])
    for options in ("onednn=off", f"delete_pass={'+'.join(blame['passes'])}"):
        assert verify("conv_plus_row", f"--target=paddle-inference:{options}")["verdict"] == "agrees"


def test_a_pass_that_segfaults_is_named(verify):
    found = verify("conv", "--target=paddle-inference")
    assert (found["verdict"], found["problem"]["kind"]) == ("does not convert", "crash")
    assert found["way_round"]["names"] == ["conv_activation_onednn_fuse_pass"]


@pytest.mark.parametrize("target", ["onnx:opset=7", "onnx-trt"])
def test_float16_is_really_used_after_paddle2onnx(verify, target):
    found = verify("tanh", f"--target={target}", "--precision=fp16")
    assert (found["verdict"], found["precision"]) == ("agrees", "fp16") and 1e-5 < found["error"] < 1e-2


def test_the_users_own_settings_reach_paddles_driver(verify, repository):
    target = ["--target=paddle-trt", f"--paddle-source={repository / 'build/paddle-3.3.1'}"]
    found = verify("pair", *target, "--disable-ops", "['pd_op.exp', 'gelu']")
    assert (found["verdict"], [op["op"] for op in found["in_paddle"]]) == ("agrees", ["pd_op.exp"])
    assert "no pd_op.gelu" in found["notes"][0]
    broken = verify("ratio", *target, "--precision=fp16")
    assert (broken["verdict"], broken["way_round"]["way"]) == ("differs", "keep in float32")
    kept = ",".join(broken["way_round"]["names"])
    assert verify("ratio", *target, "--precision=fp16", f"--ops-run-float={kept}")["verdict"] == "agrees"


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--target=onnx", "--disable-ops=relu"], "--target paddle-trt"),
        (["--ops-run-float=relu"], "--precision fp16"),
    ],
)
def test_a_setting_that_would_do_nothing_is_refused(verify, options, words):
    ran = verify("tanh", *options, text=True)
    assert ran.status == 2 and words in ran.err


def test_no_op_is_blamed_for_a_plugin_that_only_tensorrt_rtx_lacks(verify):
    found = verify("nonzero", "--target=onnx-trt")
    assert (found["verdict"], found["inconclusive"], found["blamed"]) == ("inconclusive", "library", [])
    assert [op["op"] for op in found["not_judged"]] == ["pd_op.nonzero"]
