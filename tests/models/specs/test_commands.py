"""From a model to a suite that fails, or passes, as a user runs it."""

import paddle
import pytest
from paddle.nn import functional

from opspec.core.terms import ProgramFormat
from opspec.graph import executor, files


def test_a_guilty_use_fails_alone_and_shrinks(project, model, specs_of, opspec, repository):
    with model:
        x = model.floats([2, 8, 6], [1, 8, 4], [3, 8, 9])
        outputs = [functional.elu(x, alpha) for alpha in (1.0, 0.5)]
    _, (_, guilty) = specs_of(model.uses(*outputs))["elu"]
    project.generate()
    # Its converter of elu ignores alpha.
    planted = f"--converters={repository / 'tests/judge/planted.py'}"
    ran = project.pytest(planted)
    assert [(record["verdict"], record["stage"]) for record in ran.records] == [
        ("passed", "agreed"),
        ("failed", "mismatch"),
    ]
    ran = opspec("run", guilty.id, project.specs, planted, "--shrink")
    assert ran.status == 1 and "static fp32 x=float32[1, 1, 1] alpha=0.5" in ran.out.partition("Shrunk")[2]


def test_a_saved_model_gets_specs_that_right_converters_pass(project, model, opspec):
    with model:
        x, ones = model.floats([2, 4, 6], [1, 4, 5]), model.weight([1, 1, 1, 1])
        normal = functional.batch_norm(x, ones, ones, ones, ones, data_format="NCL")
        turned = functional.layer_norm(normal.transpose([0, 2, 1]), 4, ones, ones)
        positions = functional.dropout(turned + 0.5, training=False).argmax(2)
        outputs = [
            functional.embedding(positions, model.weight([[1, 2]] * 4)),
            paddle.full([paddle.shape(x)[0], 3], 2.0),
            paddle.full_like(x, 2.0),
            paddle.static.nn.cond(model.floats([1]) > 0, x.sin, x.tanh),
        ]
    scope = executor.scope_of(model.weights)
    path = files.save(model.program, ProgramFormat.PIR, list(model.fed), outputs, scope, project.root)
    path.with_suffix(".pdiparams").unlink()
    ran = opspec("new", "--from", path)
    assert (ran.status, ran.err) == (
        0,
        "warning: pd_op.if has no spec: it is control flow, and a spec describes one call\n",
    )
    wanted = (
        "batch_norm",
        "layer_norm",
        "scale",
        "argmax",
        "embedding",
        "full_with_tensor",
        "full_like",
        "sin",
    )
    assert {f"specs/{name}.yaml" for name in wanted} <= set(ran.out.split())
    project.generate()
    ran = project.pytest("--target=tensorrt")
    assert ran.status == 0 and {record["verdict"] for record in ran.records} == {"passed"}
    # Paddle's save would drop this op if it were the last.
    assert project.pytest("--target=onnx", "-k=test_scale").status == 0


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [(["--from=none.json"], "no such file"), (["--from=none.json", "--out=one.yaml"], "give --out a folder")],
)
def test_bad_input_is_one_line(project, opspec, arguments, expected):
    ran = opspec("new", *arguments)
    assert ran.status == 2 and expected in ran.err and not project.specs.exists()


@pytest.mark.parametrize("arguments", [[], ["paddle.tanh", "--from=model.json"]])
def test_it_takes_a_function_or_a_model(opspec, arguments):
    with pytest.raises(SystemExit, match="2"):
        opspec("new", *arguments)
