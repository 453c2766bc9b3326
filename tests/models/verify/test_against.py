"""`verify --against`: a file that someone has already converted."""

import json
import subprocess

import onnx
import pytest

EXPORT = """
import paddle2onnx
for name in ("flatten", "conv", "tanh"):
    paddle2onnx.export(f"{name}.json", f"{name}.pdiparams", f"{name}.onnx", optimize_tool=None)
"""
OPTIMISE = """
import sys
from paddlelite.lite import Opt
opt = Opt()
opt.set_model_file(f"{sys.argv[1]}/conv.pdmodel")
opt.set_param_file(f"{sys.argv[1]}/conv.pdiparams")
opt.set_valid_places("x86")
opt.set_model_type("naive_buffer")
opt.set_optimize_out("conv")
opt.run()
"""


@pytest.fixture(scope="module")
def exported(models, new_project):
    project = new_project()
    for path in models.iterdir():
        (project.root / path.name).symlink_to(path)
    assert project.process("-c", EXPORT).status == 0
    return project.root


def changed(path, change):
    model = onnx.load(path)
    change(model.graph)
    onnx.save(model, "changed.onnx")
    return "changed.onnx"


@pytest.mark.parametrize("target", [[], ["--target=onnx-trt"]])
def test_a_right_file_agrees_and_one_with_another_op_does_not(verify, exported, target):
    found = verify("tanh", "--against", exported / "tanh.onnx", *target)
    assert (found["verdict"], found["against"]["fresh_export"], found["errors"]) == ("agrees", None, [])
    assert 0 <= found["error"] < 1e-5

    def spoil(graph):
        next(node for node in graph.node if node.op_type == "Tanh").op_type = "Sigmoid"

    found = verify("tanh", "--against", changed(exported / "tanh.onnx", spoil), *target)
    assert (found["verdict"], found["against"]["fresh_export"], found["blamed"]) == ("differs", "agrees", [])
    assert "A fresh export agrees" in found["summary"] and "No op could be blamed" not in found["summary"]


def test_if_a_fresh_export_is_bad_too_its_op_is_blamed(verify, exported):
    found = verify("conv", "--against", exported / "conv.onnx")
    assert (found["verdict"], found["against"]["fresh_export"]) == ("differs", "differs")
    assert [blame["op"] for blame in found["blamed"]] == ["pd_op.leaky_relu"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (
            lambda graph: setattr(graph.input[0], "name", "image"),
            "its inputs are image, and the model's are x",
        ),
        (lambda graph: setattr(graph.input[0].type.tensor_type.shape.dim[0], "dim_value", 1), "x as [1, 8]"),
        (lambda graph: setattr(graph.input[0].type.tensor_type, "elem_type", 2), "x as uint8"),
        (lambda graph: graph.output.append(graph.input[0]), "it has 2 outputs"),
    ],
)
def test_inputs_that_do_not_match_are_bad_input(verify, exported, change, words):
    ran = verify("tanh", "--against", changed(exported / "tanh.onnx", change), text=True)
    assert (ran.status, ran.out) == (2, "") and words in ran.err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--against=cut.onnx"], "cannot read this file"),
        (["--against=none.onnx"], "no such file"),
        (["--against=model.engine"], "ends in .onnx or .nb"),
        (["--against=cut.onnx", "--target=tensorrt"], "choose from onnx, onnx-trt"),
    ],
)
def test_a_file_that_cannot_be_run_says_why(verify, project, exported, options, words):
    (project.root / "cut.onnx").write_bytes((exported / "tanh.onnx").read_bytes()[:-20])
    ran = verify("tanh", *options, text=True)
    assert ran.status == 2 and words in ran.err


def test_a_file_for_lite(project, opspec, legacy_models, lite_python):
    subprocess.run([lite_python, "-c", OPTIMISE, legacy_models], check=True, capture_output=True)
    options = [legacy_models / "conv.pdmodel", "--shape=x=2x3x9x9", f"--python=lite={lite_python}", "--json"]
    found = json.loads(opspec("verify", *options, "--against=conv.nb").out)
    assert (found["target"], found["verdict"]) == ("lite", "agrees")
    project.write("cut.nb", "no model")
    ran = opspec("verify", *options, "--against=cut.nb")
    assert ran.status == 2 and "cut.nb: lite cannot read this file" in ran.err
