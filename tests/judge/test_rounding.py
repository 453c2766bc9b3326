"""A long sum in another order is right, and a wrong one is still wrong."""

import numpy as np
import pytest

from opspec.core.outcome import Stage
from opspec.core.registry.variant import Variant
from opspec.judge.attempt import SpecOnTarget, references
from opspec.judge.compare import compare
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.workers.runner import Runner

TENSORRT = Variant.parse("tensorrt")

SPECS = {
    "matmul": "inputs: {x: {dtype: float32, shape: [[16, 768]]}, "
    "y: {dtype: float32, shape: [[768, 16]], form: parameter}}",
    "sum": "inputs: {x: {dtype: float32, shape: [[4, 65536]]}}\nattrs: {axis: 1}",
    "floor": "inputs: {x: {dtype: float32, shape: [[8]], edges: [2000, 3000]}}",
    "exp": "inputs: {x: {dtype: float32, shape: [[8]], edges: [80]}}",
}


def one_by_one(terms, dtype=np.float32):
    return np.cumsum(terms.astype(dtype), axis=1, dtype=dtype)[:, -1].astype(np.float32)


def halved(array):
    return array.astype(np.float16).astype(np.float32)


@pytest.fixture(scope="module")
def runner():
    with Runner() as started:
        yield started


@pytest.fixture
def outcomes(project, runner):
    """Of a function that stands for the target: by the tolerance alone, and with the bound on rounding."""

    def of(op, function, rest=""):
        spec = load(project.spec(f"{SPECS[op]}\n{rest}", op))
        [(program, reference)] = references(runner, spec.operator, plan(spec)[:1])
        actual = [[function(*(feed | program.parameters).values())] for feed in program.feeds]
        plain = compare(spec.operator, TENSORRT, program, reference.outputs, actual)
        return plain.stage, SpecOnTarget(runner, spec.operator, TENSORRT).compared(
            program, reference, actual
        ).outcome.stage

    return of


@pytest.mark.parametrize(
    ("op", "function"),
    [
        ("sum", lambda x: x.sum(1)),
        ("sum", lambda x: one_by_one(x[:, ::-1])),
        ("matmul", lambda x, y: one_by_one((x[:, :, None] * y)[:, ::-1])),
    ],
)
def test_another_order_is_right(outcomes, op, function):
    tight = "tolerance: {fp32: {atol: 1e-6, rtol: 1e-6}}"
    assert outcomes(op, function, tight) == (Stage.MISMATCH, Stage.AGREED)


@pytest.mark.parametrize(
    ("op", "function"),
    [
        pytest.param("sum", lambda x: x[:, 1:].sum(1), id="a term is left out"),
        pytest.param("sum", lambda x: one_by_one(x, np.float16), id="the sum is kept in fp16"),
        pytest.param("matmul", lambda x, y: halved(x) @ halved(y), id="the inputs go through fp16"),
        pytest.param("matmul", lambda x, y: x @ y * np.float32(1.0002), id="a small factor"),
        pytest.param("floor", lambda x: np.where(x > 9, x - 1, np.floor(x)), id="the other side of a jump"),
        pytest.param("exp", lambda x: np.exp(x) + np.float32(1e-3), id="beside a huge element"),
    ],
)
def test_a_wrong_result_is_not_put_down_to_rounding(outcomes, op, function):
    assert outcomes(op, function) == (Stage.MISMATCH, Stage.MISMATCH)


def test_a_run_says_by_how_much_a_tolerance_was_widened(project):
    project.spec(f"{SPECS['sum']}\ntolerance: {{fp32: {{atol: 1e-6, rtol: 1e-6}}}}", "sum")
    project.generate()
    ran = project.pytest("-kfp32")
    most = max(record["widened"] or 0 for record in ran.records)
    assert ran.status == 0 and most > 1 and f"at most {most:.3g} times" in ran.out


def test_a_tolerance_of_zero_stays_exact(outcomes):
    assert outcomes("sum", lambda x: x.sum(1), "tolerance: {fp32: {atol: 0, rtol: 0}}")[1] is Stage.MISMATCH


def test_long_sums_pass_on_the_real_targets(project):
    project.spec(SPECS["matmul"], "matmul", stress=True)
    project.spec(
        "inputs: {x: {dtype: float32, shape: [[4, 65536], [65536, 4]]}}\nattrs: {axis: [0, 1]}", "sum"
    )
    project.generate()
    assert project.pytest("--target=tensorrt", "--target=onnx").status == 0
