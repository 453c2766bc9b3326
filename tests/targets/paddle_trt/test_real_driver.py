"""Paddle 3.3.1's own driver, with its passes, on the stand-ins."""

import shutil

import numpy as np
import pytest

from opspec.core.outcome import Stage

X = np.array([[-2.5, 1.25, 3.75], [0.5, -1.5, 2.0]], np.float32)
IMAGE = np.random.default_rng(0).normal(size=(3, 2, 4, 4)).astype(np.float32)
CONV2D = "paddle.nn.functional.conv2d"
# The driver reads the fault's name from a file, so that one worker serves them all.
FAULTS = {
    "raises": (
        "        trt_params = paddle",
        "        assert not FAULT('raises'), 'planted'\n        trt_params = paddle",
    ),
    "swaps operands": (
        "trt_outs = self.convert(network, op, operands)",
        "trt_outs = self.convert(network, op, operands[::-1] if FAULT('swaps operands') else operands)",
    ),
    "narrows the profile": (
        "trt_params.max_input_shape = max_shape_map",
        "trt_params.max_input_shape = min_shape_map if FAULT('narrows the profile') else max_shape_map",
    ),
    "misnames an output": (
        "out_names.append(output_tensor.name)",
        "out_names.append('other' if FAULT('misnames an output') else output_tensor.name)",
    ),
    "skips the group": (
        '            if op.name() == "cinn_op.group" or op.name() == "builtin.group":',
        '            if op.name() == "builtin.group" and not FAULT("skips the group"):',
    ),
}


@pytest.fixture(scope="module")
def tree(released, tmp_path_factory):
    tree = shutil.copytree(released, tmp_path_factory.mktemp("planted") / "Paddle")
    file = tree / "python/paddle/tensorrt/converter.py"
    text = file.read_text()
    for old, new in FAULTS.values():
        assert text.count(old) == 1
        text = text.replace(old, new)
    file.write_text(
        f"{text}\nimport pathlib\nFAULT = lambda name: pathlib.Path({str(tree)!r}, name).exists()\n"
    )
    return tree


@pytest.fixture(scope="module")
def real(bench_on, tree):
    return bench_on(tree)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_in_the_driver_shows(real, tree, program, fault):
    subtract = program("paddle.subtract", "subtract", x=(X, X[:1]), y=(X * 2, X[:1]))
    real.assert_agrees(subtract)
    (tree / fault).touch()
    try:
        if fault == "swaps operands":
            assert real.outputs(subtract)[0][0].tolist() == X.tolist()
        else:
            assert real.failure(subtract).stage in (Stage.CONVERT_ERROR, Stage.CRASH)
    finally:
        (tree / fault).unlink()
    real.assert_agrees(subtract)


def test_a_biased_convolution_is_fused(real, program):
    pack = [
        program(CONV2D, "conv2d", ["weight", "bias"], x=(IMAGE, IMAGE[:1]), weight=IMAGE[:n], bias=X[0, :n])
        for n in (2, 3)
    ]
    real.assert_agrees(*pack)
    assert "ElementWise" not in real.worker.service.describe(pack[0])


def test_constants_are_folded(real, program):
    """The weight is reshaped on its way to the op, whose converter takes only a weight."""
    x, weight = X.reshape(1, 2, 3), X[None, :, :2]
    real.assert_agrees(program("paddle.nn.functional.conv1d", "conv2d", ["weight"], x=x, weight=weight))


def test_an_empty_list_of_axes_is_folded_too(real, program):
    assert "count > 0" in real.failure(program("paddle.max", "max", x=X)).message


def test_the_op_under_test_is_never_folded(real, program):
    unfed = program("paddle.cosh", "cosh", ["x"], x=X)
    real.assert_agrees(unfed, program("paddle.cosh", "cosh", x=X))
    assert "unary.cosh" in real.worker.service.describe(unfed)


def test_stack_mixes_two_widths_of_integer_on_tensorrt_10(real, bench_on, tree, program):
    stack = program("paddle.stack", "stack", x=[X[0, :2], X[1, :2]])
    real.assert_agrees(stack)
    failure = bench_on(tree, "paddle-trt:tensorrt=10.5").failure(stack)
    # This is how TensorRT-RTX refuses int32 beside int64 within a shape.
    assert failure.stage == Stage.CONVERT_ERROR and "isInFlight" in failure.message
