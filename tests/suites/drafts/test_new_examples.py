"""`opspec new` where no guess runs: examples that are traced, and the skeleton."""

import pytest

from opspec.core.call import Call
from opspec.core.errors import OpspecError, SpecError
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.suites.drafts import examples
from opspec.suites.drafts.scaffold import scaffold
from opspec.suites.reference_check import check_reference
from opspec.suites.rewrite_check import RewriteCheck
from opspec.workers.runner import Runner


@pytest.fixture(scope="module")
def runner():
    with Runner() as started:
        yield started


def checked(project, runner, text):
    spec = load(project.write("new.yaml", text))
    assert check_reference(runner, spec, plan(spec), RewriteCheck(runner))[0] == []
    return plan(spec)


def test_the_docstring_gives_a_spec_for_a_function_of_star_args(project, runner):
    text = scaffold(runner, "paddle.meshgrid")
    assert "call: paddle.meshgrid(args)" in text and "pir: pd_op.meshgrid" in text
    cases = checked(project, runner, text)
    assert {len(case.inputs["args"]) for case in cases} >= {2}
    assert {tensor.dtype for case in cases for tensor in case.inputs["args"]} >= {"int64", "float32"}
    assert any(case.mode == "dynamic" for case in cases)


def test_a_script_gives_its_first_call_and_writes_nothing_here(project, runner):
    project.write("sizes.py", "INNER = 5")
    script = """
        import paddle
        from paddle import einsum
        from sizes import INNER

        open("litter.txt", "w").close()
        if __name__ == "__main__":
            einsum("ij,jk->ik", paddle.ones([2, INNER]), paddle.ones([INNER, 3]))
            einsum("i->", paddle.ones([2]))
    """
    text = scaffold(runner, "paddle.einsum", project.write("example.py", script))
    assert "call: 'paddle.einsum(equation, operands_0, operands_1)'" in text and "ij,jk->ik" in text
    assert "shape: [[size_0, size_1]]" in text and "shape: [[size_1, 3]]" in text
    # The example's ones would test nothing.
    assert "range" not in text
    checked(project, runner, text)
    assert not (project.root / "litter.txt").exists()


def test_a_script_that_fails_is_reported_with_its_line(project):
    script = project.write("example.py", "import paddle\n1 / 0\n")
    with pytest.raises(OpspecError, match=r"example\.py: .* line 2 with ZeroDivisionError"):
        examples.of_script(Call.parse("paddle.tanh"), script)


@pytest.mark.parametrize(
    "statement",
    ["# doctest: +REQUIRES(env:GPU)", "# doctest: +SKIP('slow')", "download(url)", "paddle.load('x')"],
)
def test_an_example_ends_where_it_needs_more_than_the_cpu(statement):
    docstring = f"""
        .. code-block:: python

            >>> {statement}
            >>> f(0)

        .. code-block:: python

            >>> for x in [1]:
            ...     f(x)
            [1,
             ...
            >>> {statement}
            >>> f(2)
    """
    assert examples.sources(docstring) == ["for x in [1]:\n    f(x)"]


def test_where_nothing_runs_there_is_a_skeleton_to_fill_in(project, opspec, runner):
    script = project.write("example.py", "import paddle\npaddle.topk(paddle.ones([2]), k=-5)\n")
    ran = opspec("new", "paddle.topk", "--example", script)
    assert (ran.status, ran.out) == (1, "")
    assert "Paddle rejects it" in ran.err and "specs/topk.yaml is only a skeleton" in ran.err
    with pytest.raises(SpecError):
        load(project.specs / "topk.yaml")
    text = (project.specs / "topk.yaml").read_text()
    for value in ("blank", "pd_op.topk", "float32", "[[2, 3]]", "2", "-1", "false", "true"):
        text = text.replace("TODO", value, 1)
    assert "TODO" not in text
    checked(project, runner, text)


def test_an_example_does_not_go_with_a_model(project, opspec):
    ran = opspec("new", "--from", "model.json", "--example", "example.py")
    assert ran.status == 2 and "--example goes with a function" in ran.err
