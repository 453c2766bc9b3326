"""Any index of an equal value, and a value on the edge of a step."""

import numpy as np
import pytest

from opspec.judge.elements import first_equal

VALUES = np.array([[5, 1, 5, 1], [2, 2, 2, 0]])
PLANTED = """
    from opspec.tensorrt import converter, registry
    from opspec.tensorrt.converters.helpers.value import Value

    right = dict(registry.load())

    @converter("pd_op.{op}")
    def planted(network, op, inputs):
        x, *others = (tensor and Value(network, tensor) for tensor in inputs)
        good = lambda x: right["pd_op.{op}"](network, op, [x.tensor, *inputs[1:]])
        return {result}
"""
ARGSORT = """
    inputs: {x: {dtype: int32, shape: [[3, 6]], values: {range: [0, 2]}}}
    compare: %s
"""
# It sorts the row reversed, so of equal values the last comes first.
LAST_FIRST = "[good(x)[0], (5 - Value(network, good(x.take([5, 4, 3, 2, 1, 0], 1))[1])).tensor]"
QUANTIZE = """
    version: 1
    op: quantize_linear
    call: return paddle._C_ops.quantize_linear(x, s, s, s, s, -1, 8, -128, 127, 0, True, False)[0]
    pir: pd_op.quantize_linear
    inputs:
      x: {dtype: float32, shape: [[200]], form: [feed, parameter], edges: [0.5, 1.5, 2.5, -0.5]}
      s: {dtype: float32, shape: [[]], form: parameter, values: {range: [127, 127]}}
    require: [case.precision == 'fp32']
    compare: %s
"""


@pytest.mark.parametrize(
    ("indices", "axis", "expected"),
    [
        ([[2, 0], [2, 1]], 1, [[0, 2], [0, 1]]),
        ([3, 2], -1, [1, 0]),
        ([[1, 0, 1, 0]], 0, [[1, 0, 1, 0]]),
        (6, 1, 4),
        # An index that comes twice, or is out of range, is never made right.
        ([[2, 2], [4, 1]], 1, [[2, 2], [4, 1]]),
        ([[-2], [1]], 1, [[-2], [0]]),
    ],
)
def test_an_index_becomes_the_first_of_an_equal_value(indices, axis, expected):
    assert first_equal(np.array(indices), VALUES, axis).tolist() == expected


def test_two_orders_get_one_form_exactly_if_they_pick_the_same_values():
    random = np.random.default_rng(0)
    for _ in range(300):
        values = random.integers(0, 3, (4, 2))
        one, other = (np.argsort(random.random((4, 2)), 0)[:2] for _ in range(2))
        is_same = (np.take_along_axis(values, one, 0) == np.take_along_axis(values, other, 0)).all()
        assert (first_equal(one, values, 0) == first_equal(other, values, 0)).all() == is_same


def stages(project, op, spec, result):
    project.spec(spec, op=op)
    project.generate()
    planted = project.write("planted.py", PLANTED.format(op=op, result=result))
    return {record["stage"] for record in project.pytest("--converters", planted).records}


@pytest.mark.parametrize(
    ("compare", "result", "stage"),
    [
        ("{indices_of: x}", LAST_FIRST, "agreed"),
        ("values", LAST_FIRST, "mismatch"),
        ("{indices_of: x}", "good(-x)", "mismatch"),
    ],
)
def test_another_order_of_ties_is_right_only_if_the_spec_says_so(project, compare, result, stage):
    assert stages(project, "argsort", ARGSORT % compare, result) == {stage}


@pytest.mark.parametrize(
    ("compare", "result", "stage"),
    [
        ("steps", "(x + 0.5).unary('FLOOR').tensor", "agreed"),
        ("values", "(x + 0.5).unary('FLOOR').tensor", "mismatch"),
        ("steps", "(x + 0.4).unary('FLOOR').tensor", "mismatch"),
    ],
)
def test_only_a_value_on_the_edge_of_a_step_may_fall_on_either_side(project, compare, result, stage):
    assert stages(project, "quantize_linear", QUANTIZE % compare, result) == {stage}


def test_indices_must_be_of_the_first_input(project):
    [problem] = project.problems(
        "inputs: {x: &x {dtype: float32, shape: [[3]]}, y: *x}\ncompare: {indices_of: y}"
    )
    assert "indices_of must name the first fed input" in problem
