"""`opspec repair`. Each file that it writes is checked here by a program that does not use opspec."""

import json
import re
import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest

from opspec.models.repair import final_check
from opspec.models.verify import inputs

IMAGES = "--shape=x=1x3x8x8:2x3x12x12:3x3x16x16"
ROWS = "--shape=x=1x8:16x8:64x8"
SHIPPED = """
Hpi:
  backend_configs:
    paddle_infer:
      trt_dynamic_shapes: {x: [[1, 3, 8, 8], [2, 3, 12, 12], [3, 3, 16, 16]]}
"""
# It takes the original, the repaired file and a shape, and prints the largest difference.
COMPARE = """
import sys, numpy as np, paddle
original, file, shape = sys.argv[1], sys.argv[2], list(map(int, sys.argv[3:]))
x = np.random.default_rng(5).standard_normal(shape).astype("float32")
paddle.enable_static()
executor = paddle.static.Executor()
with (paddle.pir_utils.OldIrGuard if original.endswith("pdmodel") else paddle.pir_utils.IrGuard)():
    program, _, outputs = paddle.static.load_inference_model(original.rpartition(".")[0], executor)
    [expected] = executor.run(program, {"x": x}, outputs)
if file.endswith(".onnx"):
    import onnxruntime
    [actual] = onnxruntime.InferenceSession(file).run(None, {"x": x})
elif file.endswith(".nb"):
    from paddlelite import lite
    config = lite.MobileConfig()
    config.set_model_from_file(file)
    predictor = lite.create_paddle_predictor(config)
    predictor.get_input_by_name("x").from_numpy(x)
    predictor.run()
    actual = predictor.get_output(0).numpy()
else:
    config = paddle.inference.Config(file, file.rpartition(".")[0] + ".pdiparams")
    predictor = paddle.inference.create_predictor(config)
    predictor.get_input_handle("x").copy_from_cpu(x)
    predictor.run()
    actual = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
assert actual.shape == expected.shape
print(np.abs(actual - expected).max())
"""
OLDER = """
import paddle
layers = [paddle.nn.Conv2D(3, 4, 3), paddle.nn.LeakyReLU(0.25), paddle.nn.GELU(True)]
paddle.jit.save(paddle.nn.Sequential(*layers), "older", [paddle.static.InputSpec([-1, 3, -1, -1], name="x")])
"""
BY_SIGMOID = "return paddle.nn.functional.sigmoid(x * 2) * 2 - 1"


def difference(project, original, file, *shape, python=sys.executable):
    words = [python, "-c", COMPARE, original, file, *shape]
    ran = subprocess.run(list(map(str, words)), cwd=project.root, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return float(ran.stdout.split()[-1])


def own_rewrites(project, op, **chains):
    entries = {name: {"does": "It helps.", "ops": [op], "chain": chain} for name, chain in chains.items()}
    project.write("specs/rewrites/mine.yaml", json.dumps({"version": 1, "rewrites": entries}))


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def count(file, op):
    return file.read_text().count(f'"1.{op}"')


@pytest.fixture
def downloaded(project, models):
    project.write("model/inference.yml", SHIPPED)
    for suffix in (".json", ".pdiparams"):
        shutil.copy(models / f"conv{suffix}", f"model/inference{suffix}")
    return project.root / "model"


def test_a_downloaded_folder_becomes_a_file_that_works(project, downloaded, opspec):
    before = contents(downloaded)
    ran = opspec("repair", downloaded, "--target=onnx", "--out=out")
    assert ran.status == 0, ran.out + ran.err
    assert re.search(r"1 x pd_op.leaky_relu \(#\d+\): doubles-as-floats", ran.out)
    assert "Reason: the known fault double-attributes-not-read" in ran.out
    assert re.search(r"Run time at opt, on one thread: \S+ ms before, and \S+ ms after", ran.out)
    written = contents(project.root / "out")
    assert written.keys() == {"inference.onnx", "inference.yml"}
    assert written["inference.yml"] == before["inference.yml"] and contents(downloaded) == before
    graph = onnx.load("out/inference.onnx").graph
    assert [value.name for value in (*graph.input, *graph.output)] == ["x", "fetch_name_0"]
    # No run point had this shape.
    assert difference(project, "model/inference.json", "out/inference.onnx", 5, 3, 9, 20) < 1e-5

    again = opspec("repair", downloaded, "--target=onnx", "--out=out")
    assert again.status == 2 and "inference.onnx is in the way" in again.err
    assert contents(project.root / "out") == written


@pytest.mark.parametrize(
    ("out", "message"),
    [
        ("model", "inference.json is in the way"),
        ("model/inference.yml/x", "is a file"),
        ("other", "inference.yml is in"),
    ],
)
def test_nothing_is_written_over(project, downloaded, opspec, out, message):
    before = contents(downloaded)
    project.write("other/inference.yml", "mine")
    ran = opspec("repair", downloaded, "--target=paddle-inference", "--out", out)
    assert (ran.status, ran.out) == (2, "") and message in ran.err
    assert contents(downloaded) == before and contents(project.root / "other") == {"inference.yml": b"mine"}


def test_a_wrong_fusion_is_taken_apart_for_a_default_config(project, models, opspec):
    model = models / "conv_plus_row.json"
    assert difference(project, model, model, 1, 2, 2, 2) > 0.1
    ran = opspec("repair", model, "--target=paddle-inference", "--out=out")
    assert ran.status == 0 and "row-after-conv-subtracted" in ran.out and "delete" not in ran.out
    assert difference(project, model, "out/conv_plus_row.json", 1, 2, 2, 2) < 1e-5
    assert str(project.root) not in (text := (project.root / "out/conv_plus_row.json").read_text())
    assert "opspec" not in text


def test_lite_gets_its_own_file(project, legacy_models, lite_python, opspec):
    model = legacy_models / "flatten.pdmodel"
    ran = opspec(
        "repair", model, "--target=lite", f"--python=lite={lite_python}", "--shape=x=2x2x8", "--out=out"
    )
    assert ran.status == 0 and "relu6-with-threshold" in ran.out and "flatten-with-xshape" in ran.out
    assert difference(project, model, "out/flatten.nb", 3, 2, 8, python=lite_python) < 1e-5


def test_a_pdmodel_keeps_its_names_in_onnx(project, legacy_models, opspec):
    model = legacy_models / "flatten.pdmodel"
    ran = opspec("repair", model, "--target=onnx", "--shape=x=2x2x8", "--out=out")
    assert ran.status == 0 and "No change was needed." in ran.out
    [output] = onnx.load("out/flatten.onnx").graph.output
    assert output.name.encode() in model.read_bytes()


@pytest.mark.parametrize(
    ("target", "file", "changed"),
    [("onnx", "older.onnx", "gelu-by-tanh"), ("paddle-inference", "older.json", "fused-leaky-relu-as-where")],
)
def test_the_other_ops_of_an_older_file_stay_as_they_were(
    project, lite_python, opspec, target, file, changed
):
    """Paddle 3.3 would write the slope as a double, which paddle2onnx cannot read."""
    subprocess.run([lite_python, "-c", OLDER], check=True)
    ran = opspec("repair", "older.json", "--target", target, IMAGES, "--out=out")
    assert ran.status == 0 and re.findall(r"\): (\S+) \(rewrites/", ran.out) == [changed], ran.out
    assert difference(project, "older.json", f"out/{file}", 2, 3, 7, 7) < 1e-5


def test_only_the_guilty_op_is_rewritten_and_a_wrong_rewrite_is_passed_over(project, models, opspec, plant):
    wrong = plant(tanh="times(network, good(), 2) if before == 'pd_op.leaky_relu' else good()")
    own_rewrites(project, "pd_op.tanh", **{"a-wrong-one": "return x", "by-sigmoid": BY_SIGMOID})
    ran = opspec("repair", models / "conv.json", "--target=tensorrt", IMAGES, *wrong, "--out=out")
    assert ran.status == 0 and "by-sigmoid" in ran.out and "a-wrong-one" not in ran.out, ran.out
    repaired = project.root / "out/conv.json"
    assert (count(models / "conv.json", "tanh"), count(repaired, "tanh"), count(repaired, "sigmoid")) == (
        2,
        1,
        1,
    )


@pytest.mark.parametrize(
    ("model", "op", "chain"),
    [
        ("flow", "softsign", "return x / (paddle.abs(x) + 1)"),
        ("in_place", "relu", "return (x + paddle.abs(x)) * 0.5"),
    ],
)
def test_an_op_in_a_loop_or_in_place_is_rewritten_too(project, models, opspec, plant, model, op, chain):
    own_rewrites(project, f"pd_op.{op}", mine=chain)
    wrong = plant(**{op: "times(network, good(), 2)"})
    ran = opspec("repair", models / f"{model}.json", "--target=tensorrt", ROWS, *wrong, "--out=out")
    assert ran.status == 0, ran.out
    assert f'"1.{op}' not in (project.root / f"out/{model}.json").read_text()


def test_with_no_rewrite_it_names_what_is_left_and_writes_nothing(project, models, opspec, plant):
    own_rewrites(project, "pd_op.cos", mine="return paddle.sin(x)")
    options = [models / "pair.json", "--target=tensorrt", ROWS, *plant(cos="times(network, good(), 2)")]
    ran = opspec("repair", *options, "--out=out")
    assert ran.status == 1 and "To blame: 1 x pd_op.cos." in ran.out
    assert "Only a setting helps: keep pd_op.cos out of TensorRT." in ran.out
    assert not (project.root / "out").exists()
    assert "opspec repair" not in opspec("verify", *options).out


def test_verify_points_to_a_rewrite_that_it_has_tried(verify):
    assert [blame["rewrite"] for blame in verify("celu", "--target=onnx")["blamed"]] == ["celu-as-elu"]
    assert "run `opspec repair`" in verify("celu", "--target=onnx", text=True).out


def test_a_model_that_shows_nothing_gets_no_file(project, models, opspec):
    ran = opspec("repair", models / "all_zero.json", "--target=onnx", ROWS, "--out=out")
    assert ran.status == 3 and not (project.root / "out").exists()


def test_the_last_check_is_of_the_file_itself(project, downloaded, opspec, monkeypatch):
    def after_damage(state, file, check=final_check.check):
        model = onnx.load(file)
        next(node for node in model.graph.node if node.op_type == "Tanh").op_type = "Sigmoid"
        onnx.save(model, file)
        return check(state, file)

    monkeypatch.setattr(final_check, "check", after_damage)
    ran = opspec("repair", downloaded, "--target=onnx", "--out=out")
    assert ran.status == 1 and "it failed its last check" in ran.out
    assert not (project.root / "out").exists()


def test_new_data_is_other_data_that_is_still_valid():
    chance = np.random.default_rng(0)
    given = {
        "x": chance.random([2, 50], np.float32),
        "ids": np.arange(8)[None],
        "im_shape": np.array([[4.5, 6]]),
    }
    new = inputs.varied(given, 0)
    assert len(np.intersect1d(new["x"], given["x"])) <= 2 and 0 <= new["x"].min() < new["x"].max() < 1
    assert sorted(new["ids"][0]) == list(range(8)) and not np.array_equal(new["ids"], given["ids"])
    assert new["im_shape"].tolist() == [[4.5, 6]] and new["x"].dtype == np.float32
