"""A spec's call may be a chain of calls."""

import textwrap
from types import SimpleNamespace

import numpy as np
import pytest

from opspec.core.call import Call
from opspec.core.errors import OpspecError
from opspec.judge.attempt import references
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.workers.runner import Runner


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
        ("return x.shape.__class__", "can use only"),
        ("return [j for j in x if j]", "can use only"),
        ("return [open for paddle in x]", "cannot be the name"),
        ("return (lambda: 1)()", "can use only"),
        ("return f'{x}'", "can use only"),
        ("return " + "+".join(["x"] * 2900), "nested too deeply|not valid Python"),
        ("return x" + " " * 6000, "past the limit of 6,000"),
        ("return paddle.tanh(x", "not valid Python"),
        ("if x:\n    y = paddle.tanh(x)\nreturn y", "both of its branches"),
        ("if not x: x = k\nreturn x", "take no tensors"),
        ("k = paddle.tanh(x)\nif 0 < k < 1: x = k\nreturn x", "take no tensors"),
        ("return x if x > 0 else k", "take no tensors"),
        ("if k == open('file'): x = k\nreturn x", "not `open`"),
        ("if k.__class__ == 1: x = k\nreturn x", "can use only"),
        ("if (j := k): x = k\nreturn x", "can use only"),
        ("if paddle == 1: x = k\nreturn x", "cannot be the name"),
        ("if k: import os\nreturn x", "cannot have `import os`"),
        ("if k: x = paddle.save(x, 'file')\nreturn x", "reaches outside"),
        ("while x:\n    y = paddle.tanh(x)\nreturn y", "must change a name"),
    ],
)
def test_anything_else_is_refused(text, message):
    with pytest.raises(OpspecError, match=message):
        Call.parse(text, frozenset({"x"}))


def called(text, tensors=(), **given):
    """Run a chain on a stand-in for Paddle, whose functions return their own names."""
    functions = SimpleNamespace(tanh=lambda x: "tanh", abs=lambda x: "abs", exp=lambda x: "exp")
    functions.static = SimpleNamespace(nn=SimpleNamespace(cond=lambda test, then, otherwise: then()))
    exec(Call.parse(text, frozenset({"x", *tensors})).chain.source, names := {"paddle": functions})
    return names["chain"](x="x", **given)


@pytest.mark.parametrize(
    ("kind", "size", "expected"),
    [("a", 0, "tanh"), ("b", 0, "abs"), ("c", -1, "abs"), ("b", 2, "exp"), (None, 0, "exp")],
)
def test_an_if_on_attrs_is_decided_by_python(kind, size, expected):
    text = """
if kind == 'a': y = paddle.tanh(x)
elif kind in ['b', 'c'] and (not size or -2 < size < 0): y = paddle.abs(x)
else: y = paddle.exp(x)
return y"""
    assert called(text, kind=kind, size=size) == expected


def test_a_bare_name_is_paddles_own_if_only_where_it_is_a_tensor():
    text = "if flag: x = paddle.tanh(x)\nreturn x"
    assert [called(text, flag=flag) for flag in (True, False)] == ["tanh", "x"]
    assert called(text, ["flag"], flag=False) == "tanh"
    assert called(f"flag = paddle.abs(x)\n{text}") == "tanh"


def test_a_name_that_holds_a_python_value_is_decided_by_python():
    text = "many = size * 2 > 3\nif many and x is not None: x = paddle.tanh(x)\nreturn x"
    assert [called(text, size=size) for size in (1, 2)] == ["x", "tanh"]


REFERENCES = {
    "rms_norm": """
        # It stands for an op that the CPU cannot run.
        call: return paddle.multiply(x, scale) + epsilon
        pir: pd_op.multiply
        reference: |
          m = paddle.mean(x * x, -1, keepdim=True)
          return x * paddle.rsqrt(m + epsilon) * scale
        inputs:
          x: {dtype: float32, shape: [[batch, 5, 8]]}
          scale: {dtype: float32, shape: [[8]], form: parameter}
        attrs: {epsilon: [1.0e-3]}
        """,
    "halves": """
        call: |
          y = paddle.reshape(x[..., 1::2] - x[..., ::2], [x.shape[0] * x.shape[1], -1])
          return paddle.where((y > 0) & ~(y > 1), y, -y) / paddle.full([1], x.shape[0], x.dtype)
        pir: pd_op.where
        inputs: {x: {dtype: float32, shape: [[batch, 5, 8]]}}
        """,
}
EXPECTED = {
    "rms_norm": lambda x, scale: x / np.sqrt((x * x).mean(-1, keepdims=True) + 1e-3) * scale,
    "halves": lambda x: (
        np.where(((y := (x[..., 1::2] - x[..., ::2]).reshape(-1, 4)) > 0) & (y <= 1), y, -y) / len(x)
    ),
}


@pytest.mark.parametrize("name", REFERENCES)
def test_operators_slices_and_run_time_sizes_give_what_numpy_gives(project, name):
    head = f"version: 1\nop: {name}\ndims: {{batch: {{min: 1, opt: 2, max: 3}}}}"
    spec = load(project.spec(head + textwrap.dedent(REFERENCES[name]), op=name))
    with Runner() as runner:
        found = references(runner, spec.operator, [case for case in plan(spec) if case.precision == "fp32"])
    assert any(len(program.feeds) > 1 for program, _ in found)
    for program, reference in found:
        for feed, [output] in zip(program.feeds, reference.outputs, strict=True):
            expected = EXPECTED[name](*feed.values(), *program.parameters.values())
            np.testing.assert_allclose(output, expected, rtol=1e-5, atol=1e-6)


def test_a_chain_may_have_more_branches_than_python_nests():
    branches = "".join(f"elif k=={k}:x={k}\n" for k in range(1, 105))
    assert called(f"if k==0:x=0\n{branches}return x", k=104) == 104


@pytest.mark.parametrize(
    ("attr", "steps", "message"),
    [
        ("[1, 2]", "if k == 1: y = paddle.tanh(x)", "passes 'y', which is not declared"),
        (
            "{values: [1], form: [literal, feed]}",
            "y = x\\nif k in [1]: y = paddle.tanh(x)",
            "take no tensors",
        ),
        ("[1, 2]", "y = x\\nif k == 1 and x: y = paddle.tanh(x)", "take no tensors"),
    ],
)
def test_an_if_is_checked_against_the_spec(project, attr, steps, message):
    head = f"version: 1\nop: two\npir: pd_op.tanh\nextends: unary\nattrs: {{k: {attr}}}\n"
    [problem] = project.problems(f'{head}call: "{steps}\\nreturn y"')
    assert message in problem


def test_a_chain_must_pass_what_is_declared(project):
    head = "version: 1\nop: two\npir: pd_op.tanh\nextends: unary\n"
    problems = project.problems(f"{head}call: return paddle.tanh(z)")
    assert sorted(problem.partition(": ")[2][:26] for problem in problems) == [
        "the call does not pass 'x'",
        "the call passes 'z', which",
    ]


@pytest.mark.parametrize(
    ("name", "word"),
    [
        ("if_else", "twice"),
        ("linear_relu", "activation_after"),
        ("bmm", "transpose_after"),
        ("matmul_add", "shared=True"),
    ],
)
def test_a_script_holds_the_whole_program(project, opspec, name, word):
    case = next(line for line in opspec("cases", name).out.splitlines() if word in line).split()[0]
    project.opspec("run", case, name, "--target", "onnx", "--repro", "show.py")
    ran = project.process("show.py")
    assert (ran.status, ran.out.splitlines()[-1:]) == (0, ["They agree."]), ran.err
