"""`verify` on the converters that people ship, and the specs that it saves."""

import json
import os
import subprocess

import numpy as np
import pytest

from opspec.spec.load import load


def test_paddle2onnx_has_its_known_fault_named(verify):
    found = verify("conv", "--target", "onnx")
    [blame] = found["blamed"]
    assert (found["verdict"], blame["op"]) == ("differs", "pd_op.leaky_relu")
    assert blame["known_fault"] == "double-attributes-not-read"


def test_an_op_that_aborts_paddle2onnx_is_named(verify):
    found = verify("celu", "--target", "onnx")
    assert (found["verdict"], [blame["op"] for blame in found["blamed"]]) == (
        "does not convert",
        ["pd_op.celu"],
    )
    assert found["way_round"] is None


def test_paddle2onnx_takes_control_flow_whole(verify):
    found = verify("flow", "--target", "onnx")
    assert (found["verdict"], found["in_paddle"]) == ("agrees", [])


def test_paddles_driver_has_the_last_word_on_what_converts(verify, repository):
    found = verify("declined", "--target", "paddle-trt", "--paddle-source", repository / "build/paddle-3.3.1")
    assert found["verdict"] == "agrees"
    assert "pd_op.lgamma" in [op["op"] for op in found["in_paddle"]]


def test_a_wide_image_and_a_tall_one_share_an_engine(verify, repository):
    for name, shape in {"wide": (1, 3, 8, 16), "tall": (1, 3, 17, 9)}.items():
        np.savez(name, x=np.random.default_rng(0).random(shape, np.float32))
    source = ["--paddle-source", repository / "build/paddle-3.3.1"]
    found = verify("conv", "--inputs", "wide.npz", "--inputs", "tall.npz", "--target", "paddle-trt", *source)
    assert found["verdict"] == "agrees"
    assert [point["x"][2:] for point in found["run_points"].values()] == [[8, 16], [17, 9], [8, 9], [17, 16]]


def test_a_fault_becomes_a_regression_test(verify, plant, project, opspec):
    converters = plant(conv2d="network.add_activation(good(), trt.ActivationType.RELU).get_output(0)")
    [saved] = verify("conv", *converters, "--save-specs", "specs")["saved_specs"]["specs"]
    assert (saved["path"], saved["cases"], len(saved["failing"])) == ("specs/conv2d.yaml", 2, 2)
    assert load(project.specs / "conv2d.yaml").operator.call.startswith("paddle.")
    project.generate()
    assert "2 failed" in project.pytest(*converters).out
    assert "2 passed" in project.pytest().out
    shrunk = opspec("run", saved["failing"][0], "specs/conv2d.yaml", *converters, "--shrink")
    assert shrunk.status == 1 and "tensorrt: float32[1, 1, 1, 1] [[[[0]]]]" in shrunk.out


def test_lite_reads_a_legacy_model(verify, project, opspec, saver, lite_python):
    subprocess.run([lite_python, saver, "legacy"], env=os.environ | {"FLAGS_enable_pir_api": "0"}, check=True)
    lite = ["--target", "lite", "--python", f"lite={lite_python}"]
    assert "reads only .pdmodel" in verify("conv", *lite, text=True).err
    assert opspec("verify", "conv.pdmodel", "--shape", "x=2x3x9x9", *lite).status == 0
    ran = opspec("verify", "flatten.pdmodel", "--shape", "x=2x2x8", *lite, "--save-specs", "specs", "--json")
    found = json.loads(ran.out)
    # Each crashes for something that Paddle leaves out of the file, so a part must leave it out too.
    assert [(blame["op"], blame["known_fault"]) for blame in found["blamed"]] == [
        ("relu6", "activation-needs-attribute-not-saved"),
        ("flatten_contiguous_range", "flatten-needs-xshape-output"),
    ]
    assert [len(saved["failing"]) for saved in found["saved_specs"]["specs"]] == [1, 1]


def keys(value, path=""):
    if isinstance(value, list):
        return {key for item in value for key in keys(item, path)}
    if isinstance(value, dict):
        return {path}.union(*(keys(item, f"{path}.{name}") for name, item in value.items()))
    return {path}


@pytest.mark.parametrize("version", [1])
def test_the_json_keeps_every_field_that_a_release_printed(verify, plant, repository, version):
    stored = json.loads((repository / f"tests/stored/verify-{version}/verify.json").read_text())
    found = verify("conv", *plant(leaky_relu="inputs[0]"), "--save-specs", "specs")
    assert keys(stored) <= keys(found)
    assert [found[key] for key in ("verdict", "subgraphs")] == [stored["verdict"], stored["subgraphs"]]
