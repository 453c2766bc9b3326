"""The `onnx` target below opset 21, and at the opset that paddle2onnx chooses by itself."""

import numpy as np
import pytest

from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule

MATRIX = np.float32([[1, 2], [3, 4]])


@pytest.fixture(scope="module")
def auto(start_bench):
    return start_bench("onnx:opset=auto")


@pytest.fixture(scope="module")
def eleven(start_bench):
    return start_bench("onnx:opset=11")


def test_the_mean_of_all_elements_aborts_at_auto(auto, program):
    failure = auto.failure(program("paddle.mean", "mean", x=MATRIX))
    assert failure.stage is Stage.CRASH and "Can not get input 'axis(dim)'" in failure.message


def test_squeeze_of_a_longer_axis_is_an_invalid_model_at_11(eleven, program):
    failure = eleven.failure(program("paddle.squeeze", "squeeze", x=MATRIX[:, :1], axis=0))
    assert failure.stage is Stage.BUILD_ERROR and "Squeeze" in failure.message


def test_an_op_that_needs_a_newer_opset_is_declined_unless_the_opset_may_rise(auto, eleven, program):
    absolute = program("paddle.abs", "abs", x=MATRIX)
    failure = eleven.failure(absolute)
    assert failure.stage is Stage.DECLINED and "opset_version to 13" in failure.message
    auto.assert_agrees(absolute)


def test_at_auto_a_case_does_not_get_the_opset_of_its_neighbour(auto, program):
    # The first is invalid before opset 11, and the second raises the opset of its model to 11.
    needs, raises = (
        program("paddle.sort", "argsort", x=np.int32([2, 1, 3]), descending=way) for way in (True, False)
    )
    auto.assert_agrees(raises)
    assert auto.failure(needs).stage is Stage.BUILD_ERROR
    with pytest.raises(Failure) as caught:
        auto.worker.service.run([raises, needs])
    assert caught.value.stage is Stage.BUILD_ERROR


@pytest.mark.parametrize(
    ("condition", "opsets"),
    [
        ("opset >= 20", ["21"]),
        ("opset < 13", ["9", "11", "auto"]),
        ("opset in [9, 21]", ["9", "21", "auto"]),
        ("opset % 2 == 1 and opset + 1 == 10", ["9", "auto"]),
        ("opset == 'auto'", ["auto"]),
        ("opset < 13 and opset != 'auto'", ["9", "11"]),
    ],
)
def test_in_a_condition_auto_is_both_9_and_its_own_name(condition, opsets):
    rule = Rule(target="onnx", kind="crash", reason="r", options=condition, file="f", line=1)
    variants = {opset: Variant.parse(f"onnx:opset={opset}") for opset in ("9", "11", "21", "auto")}
    assert [opset for opset, variant in variants.items() if rule.holds_with(variant.options)] == opsets
