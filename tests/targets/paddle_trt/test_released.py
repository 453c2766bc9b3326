"""Regressions and fixes, planted in a copy of Paddle 3.3.1's converters, against the bundled catalogue."""

import collections
import shutil

import pytest

from opspec import cli

OPS = ("embedding", "matmul", "one_hot", "remainder", "softplus", "thresholded_relu", "topk")
# Each is a file under impls/, a text in it, and what takes its place.
REGRESSIONS = [
    ("input.py", "values_data = [0, 1]", "values_data = [5, 9]"),
    (
        "math.py",
        "    return remainder\n",
        "    return remainder if is_floor_div else trt_sub(network, remainder, remainder)\n",
    ),
    ("common.py", '"pd_op.embedding"', '"pd_op.gone"'),
    ("activation.py", "layer_clip.beta = threshold / beta", "layer_clip.beta = threshold / beta + 0.01"),
    (
        "activation.py",
        "relu_layer.alpha = threshold\n",
        "relu_layer.alpha = threshold\n    assert not paddle_op.attrs()['value']\n",
    ),
    ("search.py", '"Dynamic k is not supported in TensorRT."', '"Something else is wrong."'),
    (
        "search.py",
        "    return values, indices\n",
        "    return values if paddle_op.attrs()['sorted'] else trt_sub(network, values, values), indices\n",
    ),
]
PADDING = """
    rows = gather_layer.get_output(0)
    if (padding := paddle_op.attrs()["padding_idx"]) != -1:
        keep = np.arange(weight.shape[0], dtype=np.int32).reshape(-1, 1) != padding
        mask = network.add_constant(keep.shape, keep.astype(np.float32)).get_output(0)
        return trt_prod(network, rows, network.add_gather(mask, x, 0).get_output(0))
    return rows
"""
FIXES = [
    ("linalg.py", 'attrs()["transpose_x"]', 'attrs()["transpose_x"] and len(inputs[0].shape) > 1'),
    ("linalg.py", 'attrs()["transpose_y"]', 'attrs()["transpose_y"] and len(weight_shape) > 1'),
    (
        "input.py",
        "    return [output_tensor]\n",
        "    return [cast_tensor(network, output_tensor, trt.float32)]\n",
    ),
    ("math.py", "is_floor_div = input_tensor.dtype != trt.DataType.INT32", "is_floor_div = True"),
    ("common.py", "\n    return gather_layer.get_output(0)\n", PADDING),
    (
        "activation.py",
        "    return softplus_layer.get_output(0)\n",
        "    return above(network, x, threshold / beta, softplus_layer.get_output(0))\n",
    ),
]
HELPERS = """

from paddle.tensorrt.converter_utils import trt_prod, trt_sub


def above(network, x, bound, otherwise):
    ones = [1] * len(x.shape)
    limit = network.add_constant(ones, np.full(ones, bound, np.float32)).get_output(0)
    greater = network.add_elementwise(x, limit, trt.ElementWiseOperation.GREATER).get_output(0)
    return network.add_select(greater, x, otherwise).get_output(0)
"""


@pytest.fixture(scope="module")
def run(new_project, released):
    project = new_project()
    assert cli.main(["generate", *OPS, "--out", str(project.out)]) == 0

    def run(edits, version, *options):
        tree = project.root / "Paddle"
        shutil.rmtree(tree, ignore_errors=True)
        shutil.copytree(released, tree)
        for name, old, new in edits:
            file = tree / "python/paddle/tensorrt/impls" / name
            assert old in file.read_text()
            file.write_text(file.read_text().replace(old, new) + HELPERS)
        label = tree / "python/paddle/version/__init__.py"
        label.write_text(label.read_text().replace("3.3.1", version or ""))
        if version is None:
            shutil.rmtree(label.parent)
        return project.pytest("--target=paddle-trt", f"--paddle-source={tree}", *options)

    return run


def failed(ran):
    found = collections.defaultdict(list)
    for record in ran.records:
        if record["verdict"] == "failed":
            found[record["op"]].append(record)
    return found


@pytest.mark.parametrize("version", [None, "3.3.2", "3.1.0"])
def test_unchanged_converters_pass_whatever_their_label(run, version):
    ran = run([], version, "--strict-known", *["-kone_hot"] * bool(version))
    assert ran.status == 0 and "Fixed:" not in ran.out
    assert "checked against the nearest release, 3.3.1" in ran.out


def test_no_known_fault_hides_a_regression_even_with_no_label(run):
    failures = failed(run(REGRESSIONS, None))
    messages = {op: " ".join(record["message"] for record in records) for op, records in failures.items()}
    assert len(failures["one_hot"]) > 20
    assert all("values" in record["differs"] for record in failures["one_hot"])
    assert (
        "has other wrong values" in messages["remainder"] and "has other wrong values" in messages["softplus"]
    )
    assert "This failure is new" in messages["remainder"]
    assert len(failures["embedding"]) == messages["embedding"].count("is no longer registered") > 25
    assert {record["stage"] for record in failures["thresholded_relu"]} == {"convert error"}
    assert {record["stage"] for record in failures["topk"]} == {"convert error", "mismatch"}


def test_a_fix_passes_and_is_listed(run):
    ran = run(FIXES, "3.3.1")
    assert ran.status == 0, ran.out
    assert {line.split()[1] for line in ran.out.splitlines() if line.startswith("Fixed: ")} == {
        "embedding-padding-idx-ignored",
        "matmul-vector-transposed",
        "one-hot-result-int32",
        "remainder-integer-sign",
        "softplus-clipped-at-threshold",
    }
    # Under two faults, of which one is left. It passes alone too, where no other case shows the fix.
    rest = next(
        record
        for record in ran.records
        if record["fixed"] and record["op"] == "remainder" and record["stage"] != "agreed"
    )
    assert run(FIXES, "3.3.1", "-k", rest["id"]).status == 0


def test_only_a_strict_run_fails_on_a_fix(run):
    assert "one-hot-result-int32 does not show" in run(FIXES, "3.3.1", "--strict-known", "-kone_hot").out


def test_with_a_baseline_a_fix_cannot_be_undone(run):
    gate = ("--baseline=baseline.json", "-k", "one_hot or softplus")
    assert run(FIXES, None, *gate, "--update-baseline").status == 0
    assert failed(run([], None, *gate)).keys() == {"one_hot", "softplus"}


def test_results_that_only_training_uses_may_be_left_out(project, released):
    project.spec(
        """
        version: 1
        op: einsum
        call: paddle._C_ops.einsum(x, equation)
        pir: pd_op.einsum
        inputs: {x: {dtype: float32, shape: [[3, 3]], count: 2}}
        attrs: {equation: ["ij,jk->ik"]}
        """,
        "einsum",
    )
    project.generate()
    ran = project.pytest("--target=paddle-trt", f"--paddle-source={released}")
    assert ran.status == 0 and {record["values"] for record in ran.records} == {"compared"}


def test_the_fp16_variant_runs_only_the_fp16_cases(project, released):
    assert cli.main(["generate", "tanh", "bitwise_not", "--out", str(project.out)]) == 0
    ran = project.pytest("--target=paddle-trt:fp16=on", f"--paddle-source={released}")
    assert ran.status == 0, ran.out
    assert {(record["op"], record["case"]["precision"]) for record in ran.records} == {("tanh", "fp16")}
    assert max(record["error"] or 0 for record in ran.records) > 0.01
