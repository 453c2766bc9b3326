"""What is filled in when only the program is known."""

import paddle

from opspec.models.specs.observe import observe_all


def test_an_axis_that_paddle_calls_dynamic_gets_the_size_that_the_op_needs(model, specs_of):
    with model:
        x = paddle.static.data("x", [-1, -1, 5])
        x.reshape([-1, 3, 4, 5])
        paddle.matmul(model.weight([[1] * 11]), x)
        x + model.weight([[1] * 5] * 13)
    specs = specs_of(observe_all(model.program))
    assert "x=float32[1:2:3, 12, 5]" in str(specs["reshape"][1][0])
    assert "y=float32[1:2:3, 11, 5]" in str(specs["matmul"][1][0])
    assert "x=float32[1:2:3, 13, 5]" in str(specs["add"][1][0])


def test_a_pinned_plan_needs_a_case(project):
    [problem] = project.problems("extends: unary\ncover: pinned")
    assert "no case is pinned" in problem
