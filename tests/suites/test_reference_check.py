def test_paddle_alone_shows_rejected_cases_and_a_constant_output(project, opspec):
    project.spec("inputs: {x: {dtype: float32, shape: [[4]], values: {range: [20, 30]}}}")
    project.spec("inputs: {x: {dtype: float32, shape: [[4]]}}", op="sin")
    ran = opspec("check", "--paddle")
    assert ran.status == 0
    assert (
        ran.err.startswith("specs/tanh.yaml:3:1: warning: a constant output would pass")
        and ran.err.count("\n") == 1
    )
    path = project.spec("inputs: {x: {dtype: float32, shape: [[4]]}}\nattrs: {axis: [[0], [3]]}", op="flip")
    ran = opspec("check", "--paddle", path)
    assert ran.status == 1 and "axis=[3]" in ran.err and "axis=[0]" not in ran.err


def test_paddle_shows_a_tolerance_under_which_the_input_itself_would_pass(project, opspec):
    project.spec(
        "inputs: {x: {dtype: float32, shape: [[9]]}}\nattrs: {scale: 1.01}\ntolerance: {fp32: {atol: 0.05}}",
        op="scale",
    )
    assert opspec("check").err == ""
    assert "a converter that returns its input" in opspec("check", "--paddle").err
