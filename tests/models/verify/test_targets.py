"""`verify` on the converters that people ship, and the specs that it saves."""

import json
import shutil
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


def test_a_sigmoid_that_is_rounded_as_a_half_is_no_fault(verify, plant):
    """A detector that finds nothing gives such values."""
    found = verify("unlikely", "--target", "onnx")
    assert found["verdict"] == "agrees" and found["widened"] > 1
    found = verify("unlikely", *plant(sigmoid="times(network, good(), 1.01)"))
    assert [blame["op"] for blame in found["blamed"]] == ["pd_op.sigmoid"]


def test_outputs_below_the_rounding_of_a_sigmoid_show_nothing(verify):
    found = verify("impossible", "--target", "onnx")
    assert (found["verdict"], found["inconclusive"]) == ("inconclusive", "rounding")


def test_what_is_joined_to_a_sigmoid_does_not_get_its_allowance(verify, plant):
    found = verify("beside_sigmoid", *plant(tanh="times(network, good(), 1.01)"))
    assert found["problem"] and found["problem"]["kind"] == "values"


def test_paddle2onnx_takes_control_flow_whole(verify):
    found = verify("flow", "--target", "onnx")
    assert (found["verdict"], found["in_paddle"]) == ("agrees", [])


def test_paddles_driver_has_the_last_word_on_what_converts(verify, repository):
    found = verify("declined", "--target", "paddle-trt", "--paddle-source", repository / "build/paddle-3.3.1")
    assert found["verdict"] == "agrees"
    assert "pd_op.lgamma" in [op["op"] for op in found["in_paddle"]]


def test_an_integer_inside_an_engine_is_not_blamed_for_what_the_driver_does_to_outputs(verify, repository):
    source = ["--paddle-source", repository / "build/paddle-3.3.1"]
    found = verify("integers", "--shape", "x=2x8:16x8:64x8", "--target", "paddle-trt", *source)
    assert found["verdict"] == "does not convert"
    assert [blame["op"] for blame in found["blamed"]] == ["pd_op.maximum"]


def test_an_op_is_judged_though_no_run_point_is_the_smallest_for_all_its_inputs(verify, repository):
    found = verify("seesaw", "--target", "paddle-trt", "--paddle-source", repository / "build/paddle-3.3.1")
    assert (found["verdict"], found["not_judged"]) == ("agrees", [])
    assert "pd_op.concat" in [op["op"] for op in found["errors"]]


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


def test_lite_reads_a_legacy_model(verify, project, opspec, legacy_models, lite_python):
    shutil.copytree(legacy_models, project.root, dirs_exist_ok=True)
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


def test_a_model_must_also_work_under_onnx_runtimes_default_options(verify):
    found = verify("untaken", "--target", "onnx")
    assert (found["verdict"], found["problem"]["kind"]) == ("does not convert", "build error")
    assert "Only ONNX Runtime's default options break it." in found["summary"]
    assert "default options" not in verify("celu", "--target", "onnx")["summary"]


def test_the_parts_of_an_older_file_are_as_that_file_has_them(project, opspec, lite_python, saver):
    """Paddle 3.3 reads the slope of leaky_relu as a double, which paddle2onnx cannot read."""
    subprocess.run([lite_python, saver, "legacy"], check=True, capture_output=True)
    assert json.loads((project.root / "conv.json").read_text())["base_code"]["version"] < 4
    found = json.loads(opspec("verify", "conv.json", "--shape=x=1x3x8x8", "--target=onnx", "--json").out)
    assert found["verdict"] == "agrees" and "pd_op.leaky_relu" in [op["op"] for op in found["errors"]]


def test_no_op_is_blamed_for_the_lack_of_a_plugin(verify, repository):
    found = verify("circular", "--target", "paddle-trt", "--paddle-source", repository / "build/paddle-3.3.1")
    [unjudged] = found["not_judged"]
    assert (found["verdict"], found["way_round"], unjudged["op"]) == ("agrees", None, "pd_op.pad3d")
    assert "needs a plugin" in unjudged["why"]


def test_a_fused_op_that_stays_in_paddle_is_no_pass(verify, repository):
    found = verify("one_conv", "--target", "paddle-trt", "--paddle-source", repository / "build/paddle-3.3.1")
    assert (found["verdict"], found["subgraphs"]) == ("does not convert", [])


@pytest.mark.parametrize(
    ("name", "targets", "verdicts", "status"),
    [
        ("conv", ["onnx", "tensorrt"], ["differs", "agrees"], 1),
        ("all_zero", ["tensorrt", "onnx"], ["inconclusive"] * 2, 3),
        ("tanh", ["lite", "tensorrt"], ["agrees"], 2),
    ],
)
def test_each_target_is_run_and_the_worst_gives_the_status(verify, name, targets, verdicts, status):
    ran = verify(name, *(f"--target={target}" for target in targets), "--json", text=True)
    assert ([json.loads(line)["verdict"] for line in ran.out.splitlines()], ran.status) == (verdicts, status)


@pytest.mark.parametrize(
    ("name", "planted", "has_edges"),
    [
        ("vanishing", {"tanh": "times(network, good(), 1.005)"}, False),
        ("kinked", {"tanh": "at_zero(network, inputs[0], good())"}, True),
        ("masked", {"scale": "unless_masked(network, inputs[0], good())"}, True),
    ],
)
def test_a_saved_spec_fails_wherever_its_op_failed_alone(verify, plant, project, name, planted, has_edges):
    converters = plant(**planted)
    [saved] = verify(name, *converters, "--save-specs", "specs")["saved_specs"]["specs"]
    assert [path.stem for path in project.specs.glob("*.yaml")] == list(planted)
    assert saved["failing"] and ("edges:" in (project.root / saved["path"]).read_text()) is has_edges
    project.generate()
    assert (project.pytest(*converters).status, project.pytest().status) == (1, 0)


def test_an_overflow_of_float16_gets_no_spec_that_would_pass(verify, project):
    saved = verify("overflow", "--precision", "fp16", "--save-specs", "specs")["saved_specs"]
    assert saved["specs"] == [] and "past the range of float16" in saved["left_out"]["pd_op.square"]


def test_the_verdict_is_printed_though_the_specs_cannot_be_written(verify, plant, project):
    project.write("file", "")
    ran = verify("tanh", *plant(tanh="inputs[0]"), "--save-specs", "file/specs", text=True)
    assert ran.status == 2 and "To blame: 1 x pd_op.tanh." in ran.out and "file/specs" in ran.err
