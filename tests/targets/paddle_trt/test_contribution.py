"""What a contributor to Paddle does: add a converter or fix one, and export tests that prove it."""

import re
import shutil
from pathlib import Path

import pytest

from opspec import cli

HERE = Path(__file__).parent
NEW = ("softsign", "square", "hardtanh", "log_softmax", "add_n", "dot", "unstack")
# Each is a file under impls/, a text in it, and what takes its place.
FIXES = {
    "softplus": (
        "activation.py",
        "    return softplus_layer.get_output(0)\n",
        "    limit = number(network, x, threshold / beta)\n"
        "    is_above = binary(network, x, limit, 'GREATER')\n"
        "    return network.add_select(is_above, x, softplus_layer.get_output(0)).get_output(0)\n",
    ),
    "one_hot": (
        "input.py",
        "    return [output_tensor]\n",
        "    return [cast_tensor(network, output_tensor, trt.float32)]\n",
    ),
    "embedding": (
        "common.py",
        "\n    return gather_layer.get_output(0)\n",
        "\n    keep = np.arange(weight.shape[0]).reshape(-1, 1) != paddle_op.attrs()['padding_idx']\n"
        "    mask = network.add_constant(keep.shape, keep.astype(np.float32)).get_output(0)\n"
        "    rows = gather_layer.get_output(0), network.add_gather(mask, x, 0).get_output(0)\n"
        "    return network.add_elementwise(*rows, trt.ElementWiseOperation.PROD).get_output(0)\n",
    ),
    "remainder": (
        "math.py",
        "is_floor_div = input_tensor.dtype != trt.DataType.INT32",
        "is_floor_div = True",
    ),
}


def tree(project, released, name, edits=(), added=""):
    root = project.root / name
    shutil.copytree(released, root)
    impls = root / "python/paddle/tensorrt/impls"
    for file, old, new in edits:
        assert old in (impls / file).read_text()
        (impls / file).write_text((impls / file).read_text().replace(old, new))
    with (impls / "activation.py").open("a") as file:
        file.write(added)
    project.write(f"{name}/test/tensorrt/tensorrt_test_base.py", (HERE / "tensorrt_test_base.py").read_text())
    return root


@pytest.fixture
def contributed():
    return (HERE / "contributed.py").read_text()


def run(project, root, *options):
    return project.pytest("--target=paddle-trt", f"--paddle-source={root}", *options)


def test_right_converters_for_ops_that_the_release_lacks_pass(project, released, contributed):
    assert cli.main(["generate", *NEW]) == 0
    ran = run(project, tree(project, released, "Paddle", added=contributed))
    assert ran.status == 0, ran.out
    assert {record["op"] for record in ran.records if record["values"] == "compared"} == set(NEW)
    excused = [record for record in ran.records if record["verdict"] == "xfailed"]
    assert {record["rules"][record["rule"]]["fault"] for record in excused} == {
        "empty-input-refused",
        "input-dtype-not-mapped",
        "int64-narrowed-to-int32",
        "integer-output-taken-for-shape",
    }


@pytest.mark.parametrize("has_record", [True, False])
def test_a_wrong_one_fails(project, released, contributed, has_record):
    """With no record of its cases, only the rule that the release has no converter matches them."""
    if has_record:
        assert cli.main(["generate", "square"]) == 0
    else:
        project.spec("extends: not_in_paddle_trt\ninputs: {x: {dtype: int64, shape: [[7]]}}", "square")
        project.generate()
    wrong = contributed.replace('inputs[0], inputs[0], "PROD"', 'inputs[0], inputs[0], "SUM"')
    ran = run(project, tree(project, released, "Paddle", added=wrong))
    assert {record["stage"] for record in ran.records if record["verdict"] == "failed"} == {"mismatch"}


def test_each_exported_test_fails_before_its_fix_and_passes_after(project, released, contributed, opspec):
    ops = [*FIXES, "softsign", "add_n"]
    before = tree(project, released, "before")
    after = tree(project, released, "after", FIXES.values(), contributed)
    assert cli.main(["generate", *ops]) == 0
    assert run(project, before, "--baseline=baseline.json", "--update-baseline").status == 0
    options = [
        "--format=pir-test",
        "--fixed-since=baseline.json",
        f"--paddle-source={after}",
        "--max-cases=8",
    ]
    assert opspec("export", *ops, *options, "--out=out").status == 0
    texts = [(project.root / f"out/test_converter_{op}_generated.py").read_text() for op in ops]
    count = sum(text.count("    def test_") for text in texts)
    assert count > 4 * len(ops)
    for root, outcome in ((before, "failed"), (after, "passed")):
        shutil.copytree("out", root / "test/tensorrt", dirs_exist_ok=True)
        ran = project.opspec("paddle-tests", f"--paddle-source={root}", "-q")
        assert re.findall(r"(\d+) (failed|passed|skipped|error)", ran.out.splitlines()[-1]) == [
            (str(count), outcome)
        ], ran.out
