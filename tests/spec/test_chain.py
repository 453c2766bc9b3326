"""A spec's call may be a chain of calls."""

import pytest

from opspec.core.call import Call
from opspec.core.errors import OpspecError


def test_a_chain_takes_the_names_that_it_reads_first():
    call = Call.parse("y = paddle.add(x, bias)\nx = paddle.tanh(y)\nreturn paddle.scale(x, scale=factor)")
    assert call.arguments == ("x", "bias", "factor")
    assert call.chain.functions == ("paddle.add", "paddle.tanh", "paddle.scale")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("y = paddle.tanh(x)", "ends with `return`"),
        ("import os\nreturn x", "cannot have `import os`"),
        ("return open('file')", "not `open`"),
        ("return x.numpy()", "not `x.numpy`"),
        ("return x.__class__", "can use only"),
        ("return paddle.tanh(*x)", "can use only"),
        ("return paddle.tanh(**x)", "can use only"),
        ("return [paddle][0]", "cannot be the name"),
        ("x[0] = 1\nreturn x", "cannot be the name"),
        ("return paddle.save(x, 'file')", "reaches outside"),
        ("return paddle.utils.download.get_path_from_url(x)", "not one of Paddle's ops"),
        ("return x + 1", "can use only"),
        ("return paddle.tanh(x", "not valid Python"),
        ("if x:\n    y = paddle.tanh(x)\nreturn y", "both of its branches"),
        ("while x:\n    y = paddle.tanh(x)\nreturn y", "must change a name"),
    ],
)
def test_anything_else_is_refused(text, message):
    with pytest.raises(OpspecError, match=message):
        Call.parse(text)


def test_a_chain_must_pass_what_is_declared(project):
    head = "version: 1\nop: two\npir: pd_op.tanh\nextends: unary\n"
    problems = project.problems(f"{head}call: return paddle.tanh(z)")
    assert sorted(problem.partition(": ")[2][:26] for problem in problems) == [
        "the call does not pass 'x'",
        "the call passes 'z', which",
    ]


@pytest.mark.parametrize(
    ("name", "stress"),
    [("if_else", "twice"), ("linear_relu", "activation_after"), ("bmm", "transpose_after")],
)
def test_a_script_holds_the_whole_program(project, opspec, name, stress):
    case = next(line for line in opspec("cases", name).out.splitlines() if stress in line).split()[0]
    project.opspec("run", case, name, "--target", "onnx", "--repro", "show.py")
    ran = project.process("show.py")
    assert (ran.status, ran.out.splitlines()[-1:]) == (0, ["They agree."]), ran.err
