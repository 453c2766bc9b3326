"""The stress cases that the planner adds by itself catch slips that ordinary cases miss."""

from pathlib import Path

import pytest

from opspec import cli

# For each op, the stress that must show its slip.
SHOWN_BY = {
    "abs": ("data", "large"),
    "relu": ("data", "large"),
    "max": ("data", "large"),
    "mean": ("data", "large"),
    "softmax": ("data", "infinite"),
    "layer_norm": ("data", "offset"),
    "silu": ("neighbours", "activation_before"),
    "sin": ("neighbours", "transpose_before"),
    "cos": ("neighbours", "transpose_after"),
    "subtract": ("neighbours", "same_operand"),
    "erf": ("neighbours", "shared_input"),
    "atan": ("neighbours", "after_itself"),
    "multiply": ("neighbours", "shared_weight"),
    "expand_as": ("narrow", "x"),
    "log_softmax": ("real_size", 6000),
    "argmax": ("real_size", 6000),
    "gather": ("real_size", 6000),
}
BROKEN_NEIGHBOUR = """
from opspec.tensorrt import converter


@converter("pd_op.leaky_relu")
def ignored(network, paddle_op, inputs):
    return inputs[0]
"""


def stress(record):
    return record["case"].get("stress", {})


@pytest.fixture(scope="module")
def records(new_project):
    project = new_project()
    assert cli.main(["generate", *SHOWN_BY, "--out", str(project.out)]) == 0
    return project.pytest(f"--converters={Path(__file__).with_name('slips.py')}").records


@pytest.mark.parametrize("op", SHOWN_BY)
def test_a_slip_fails_a_stress_case_of_its_kind(records, op):
    failed = [record for record in records if record["op"] == op and record["verdict"] == "failed"]
    assert any(SHOWN_BY[op] in stress(record).items() and record["stage"] == "mismatch" for record in failed)


@pytest.mark.parametrize("op", [op for op in SHOWN_BY if op != "layer_norm"])
def test_no_ordinary_case_shows_it(records, op):
    assert [r["id"] for r in records if r["op"] == op and r["verdict"] == "failed" and not stress(r)] == []


def test_a_broken_neighbour_is_not_blamed_on_the_op(project):
    project.spec("extends: unary", op="sin", stress=True)
    project.generate()
    ran = project.pytest(f"--converters={project.write('broken.py', BROKEN_NEIGHBOUR)}")
    skipped = [record for record in ran.records if record["verdict"] != "passed"]
    assert (ran.status, [record["verdict"] for record in skipped]) == (0, ["skipped"] * 2)
    assert all("Its neighbour, leaky_relu, fails on tensorrt even alone" in one["message"] for one in skipped)


def test_a_size_that_paddle_rejects_is_skipped_and_check_warns(project, opspec):
    project.spec(
        """
        dims: {n: {min: 1, opt: 2, max: 4}}
        inputs:
          x: {dtype: float32, shape: [[8]]}
          index: {dtype: int64, shape: [[n]], values: {range: [0, n]}, edges: [n]}
        """,
        op="index_select",
        stress=True,
    )
    project.generate()
    ran = project.pytest()
    assert ran.status == 0
    skipped = [stress(record) for record in ran.records if record["verdict"] == "skipped"]
    assert {one.get("neighbours") or "real_size" in one for one in skipped} == {True, "after_itself"}
    assert "Paddle gives no result for" in opspec("check", "--paddle").err
