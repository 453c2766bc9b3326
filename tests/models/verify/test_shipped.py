"""Models as they are shipped: a folder, a .pdmodel, and inference.yml."""

import json
import shutil

import numpy as np
import pytest

from opspec.core.errors import OpspecError
from opspec.core.terms import ProgramFormat
from opspec.graph.saved.folder import program_file
from opspec.graph.saved.nodes import TensorType
from opspec.models.verify import sizes

YML = """
Global:
  model_name: 检测
Hpi:
  backend_configs:
    paddle_infer:
      trt_dynamic_shapes: &id001
        image: [[1, 3, 32, 32], [1, 3, 64, 64], [4, 3, 96, 96]]
        scale_factor: [[1, 2], [1, 2], [4, 2]]
      trt_dynamic_shape_input_data:
        scale_factor: [[2, 2], [1, 1], [0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.25]]
    tensorrt:
      dynamic_shapes: *id001
PostProcess:
  character_dict:
  - =
  - !!python/tuple [1]
"""
DETECTOR = {"image": TensorType("float32", (-1, 3, -1, -1)), "scale_factor": TensorType("float32", (-1, 2))}
ONE_INPUT = "Hpi: {{backend_configs: {{tensorrt: {{dynamic_shapes: {{x: {}}}}}}}}}"


def chosen(project, text, *texts, inputs=DETECTOR):
    data = text if isinstance(text, bytes) else text.encode()
    (project.root / "inference.yml").write_bytes(data)
    return sizes.choose(project.root / "inference.json", texts, inputs, builds=True)


def ship(project, source, name, yml=None):
    folder = project.root / "shipped"
    folder.mkdir()
    for path in source.glob(f"{name}.*"):
        shutil.copy(path, folder / path.name.replace(name, "inference"))
    project.write("shipped/config.json", "{}")
    if yml:
        project.write("shipped/inference.yml", yml)
    return "shipped"


@pytest.mark.parametrize("text", [YML, YML.replace("\n", "\r\n").encode("utf-8-sig"), YML.encode("utf-16")])
def test_shapes_and_small_values_come_from_the_yml(project, text):
    found = chosen(project, text)
    assert found.points["max"] == {"image": (4, 3, 96, 96), "scale_factor": (4, 2)}
    drawn = {"image": np.ones(1), "scale_factor": np.zeros((4, 2), np.float32)}
    assert found.shipped.with_values(drawn, "max")["scale_factor"].tolist() == [[0.5, 0.5]] * 3 + [
        [0.5, 0.25]
    ]


def test_a_given_shape_wins_and_the_other_inputs_follow_its_batch(project):
    assert chosen(project, YML, "image:2x3x8x8").points == {
        "opt": {"image": (2, 3, 8, 8), "scale_factor": (2, 2)}
    }


def test_a_max_that_is_too_large_is_built_for_and_run_at_a_multiple_of_32(project):
    yml = ONE_INPUT.format([[1, 3, 32, 32], [1, 3, 736, 736], [1, 3, 4000, 4000]])
    found = chosen(project, yml, inputs={"x": DETECTOR["image"]})
    assert (found.points["max"], found.largest) == ({"x": (1, 3, 1024, 1024)}, {"x": (1, 3, 4000, 4000)})
    assert "(x [1, 3, 4000, 4000]) are too large to run" in found.notes[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (YML.replace("[4, 2]]", "[4, 2]"), "damaged at line"),
        (YML.encode("gbk"), "not UTF-8"),
        ("<html>Not found</html>", "where a mapping belongs"),
        (YML.replace("image:", "imge:"), "no input 'imge'"),
        (YML.replace("[1, 3, 32, 32], ", ""), "three lists"),
        (YML.replace("[1, 3, 32, 32]", "[1, 4, 32, 32]"), "cannot be [1, 4, 32, 32]"),
        (YML.replace(", 0.25]", "]"), "7 values for the shape [4, 2]"),
    ],
)
def test_a_damaged_yml_says_what_to_do_and_is_not_needed_once_the_shapes_are_given(project, text, words):
    with pytest.raises(OpspecError, match=r"inference\.yml.*give the shapes with --shape") as caught:
        chosen(project, text)
    assert words in str(caught.value)
    assert "not used" in chosen(project, text, "image:1x3x8x8,scale_factor:1x2").notes[0]


@pytest.mark.parametrize(
    ("files", "given", "words"),
    [
        (
            ["m/a.pdmodel", "m/b.json", "m/b.pdiparams"],
            "m",
            "several models; give one of them: m/a.pdmodel, m/b.json",
        ),
        (["m/config.json"], "m", "no Paddle model"),
        (["m/best.pdparams"], "m", "export the model"),
        (["m/det/inference.pdmodel"], "m", "give a folder inside it: m/det"),
        (["m/inference.onnx"], "m", "--against m/inference.onnx"),
        (["m.onnx"], "m.onnx", "--against m.onnx"),
        (["m.tar"], "m.tar", "unpack"),
    ],
)
@pytest.mark.parametrize("command", [["verify"], ["tell"], ["new", "--from"]])
def test_what_is_not_one_model_says_what_to_do(project, opspec, command, files, given, words):
    for name in files:
        project.write(name, "x")
    ran = opspec(*command, given)
    assert (ran.status, ran.err.count("\n")) == (2, 1) and words in ran.err


def test_a_model_in_both_formats_is_one_model(project):
    for name in ("inference.json", "inference.pdmodel", "inference.pdiparams", "._inference.pdmodel"):
        project.write(name, "x")
    assert [program_file(project.root, format).suffix for format in ProgramFormat] == [".json", ".pdmodel"]


def test_a_folder_needs_no_options_and_several_targets_end_in_a_table(project, opspec, models):
    folder = ship(project, models, "conv", ONE_INPUT.format([[1, 3, 8, 8], [1, 3, 9, 9], [2, 3, 12, 12]]))
    ran = opspec("verify", folder, "--target=tensorrt", "--target=onnx-trt", "--target=lite")
    assert ran.status == 2 and "max: x [2, 3, 12, 12]" in ran.out
    assert ran.out.count("The converters are opspec's own") == 1
    assert [" ".join(line.split()) for line in ran.out.splitlines()[-4:]] == [
        "target verdict to blame way round",
        "tensorrt agrees",
        "onnx-trt:opset=auto differs 1 x pd_op.leaky_relu",
        "lite no verdict",
    ]
    assert json.loads(opspec("tell", folder, "--json").out)["model"] == "shipped/inference.json"


@pytest.mark.parametrize("target", ["tensorrt", "onnx-trt"])
def test_the_engine_is_built_for_the_largest_shapes(project, opspec, models, target):
    """The model needs an even batch, and only its max is odd."""
    folder = ship(project, models, "pairs", ONE_INPUT.format([[2, 8], [2, 8], [2**26 + 1, 8]]))
    found = json.loads(opspec("verify", folder, f"--target={target}", "--json").out)
    assert (found["problem"]["kind"], found["run_points"]) == ("build error", {"opt": {"x": [2, 8]}})


def test_a_pdmodel_is_taken_by_each_target_that_reads_pir(project, opspec, legacy_models, repository):
    folder = ship(project, legacy_models, "flatten")
    targets = [
        f"--target={name}" for name in ("tensorrt", "paddle-trt", "onnx", "onnx-trt", "paddle-inference")
    ]
    source = f"--paddle-source={repository / 'build/paddle-3.3.1'}"
    ran = opspec("verify", folder, "--shape=x=1x2x8:2x2x8:3x2x8", *targets, source, "--json")
    found = list(map(json.loads, ran.out.splitlines()))
    assert [one["verdict"] for one in found] == ["agrees"] * 5
    assert [one["errors"][-1]["op"] for one in found] == ["pd_op.flatten"] * 4 + ["flatten_contiguous_range"]
    assert opspec("new", "--from", folder).status == 0 and (project.specs / "relu6.yaml").exists()
