"""The catalogue proves a rewrite: against Paddle with `check --paddle`, and on a target with --repair."""

import pytest

SPEC = """
version: 1
op: gelu
call: paddle.nn.functional.gelu
pir: pd_op.gelu
dims: {rows: {min: 1, opt: 2, max: 3}}
inputs: {x: {dtype: float32, shape: [[rows]]}}
attrs: {approximate: [false, true]}
targets:
  onnx:
    skip: [{when: approximate, kind: wrong_result, reason: It ignores the flag., rewrites: [gelu-by-tanh]}]
"""
RIGHT = "return 0.5 * x * (1 + paddle.tanh(0.7978845608 * (x + 0.044715 * x * x * x)))"


def with_rewrite(project, chain, when="approximate"):
    project.spec(SPEC, op="gelu")
    entry = f"{{does: It helps., ops: [pd_op.gelu], when: '{when}', chain: '{chain}'}}"
    project.write("specs/rewrites/mine.yaml", f"version: 1\nrewrites:\n  gelu-by-tanh: {entry}\n")


@pytest.mark.parametrize(
    ("chain", "when", "status", "message"),
    [
        (RIGHT, "approximate", 0, ""),
        (RIGHT, "x.rank == 1", 1, "the rewrite gelu-by-tanh (rewrites/mine.yaml:3) is wrong in"),
        ("return paddle.unsqueeze(paddle.nn.functional.gelu(x, approximate), 0)", "True", 1, "shape is"),
        (RIGHT, "aproximate", 1, "no operand or attribute 'aproximate'; did you mean 'approximate'?"),
        ("return paddle.matmul(x)", "approximate", 1, "gelu-by-tanh fails on pd_op.gelu"),
        (RIGHT, "x.rank == 5", 0, "no case of these specs meets the condition of gelu-by-tanh"),
    ],
)
def test_a_rewrite_must_give_paddles_result(project, opspec, chain, when, status, message):
    with_rewrite(project, chain, when)
    ran = opspec("check", "--paddle")
    assert ran.status == status and message in ran.err and bool(message) == bool(ran.err)


@pytest.mark.parametrize(
    ("chain", "when", "verdicts", "message"),
    [
        (RIGHT, "approximate", ["passed", "passed"], "that got round 1 fault."),
        (RIGHT, "False", ["passed", "xfailed"], "New: nothing."),
        (RIGHT, "True", ["failed", "passed"], "The case must still agree after gelu-by-tanh."),
        ("return paddle.nn.functional.gelu(x, True)", "approximate", ["passed", "failed"], "must be gone."),
        ("return paddle.matmul(x)", "approximate", ["passed", "failed"], "gelu-by-tanh fails on pd_op.gelu"),
    ],
)
def test_a_fault_must_be_gone_and_what_agreed_must_still_agree(project, chain, when, verdicts, message):
    """`verdicts` are those of the exact cases and of the approximate ones."""
    with_rewrite(project, chain, when)
    project.generate()
    ran = project.pytest("--target=onnx", "--repair")
    found = {(record["case"]["attrs"]["approximate"], record["verdict"]) for record in ran.records}
    assert found == set(zip([False, True], verdicts, strict=True)) and message in ran.out
    for record in (record for record in ran.records if record["verdict"] == "failed"):
        assert record["command"].endswith("--repair")


@pytest.mark.parametrize(
    ("options", "verdict"), [("opset >= 13", "xfailed"), ("opset < 13", "passed"), ("onednn", "passed")]
)
def test_a_rewrite_may_need_some_options_of_the_target(project, options, verdict):
    with_rewrite(project, RIGHT)
    file = project.specs / "rewrites/mine.yaml"
    file.write_text(file.read_text().replace("when:", f"options: '{options}', when:"))
    project.generate()
    ran = project.pytest("--target=onnx:opset=11", "--repair")
    assert {record["verdict"] for record in ran.records if record["case"]["attrs"]["approximate"]} == {
        verdict
    }


def test_ops_in_place_stay_as_they_were_beside_a_rewritten_op(project):
    """paddle2onnx loses an output if the second assignment is made to read the result of the first."""
    call = """|
  y = paddle.nn.functional.leaky_relu(x, 0.25)
  return [paddle._C_ops.assign_out_(y, output), paddle._C_ops.assign_out_(y, output)]"""
    tensor = "{dtype: float32, shape: [[4]]}"
    spec = f"version: 1\nop: both\ncall: {call}\npir: pd_op.leaky_relu\n"
    project.spec(f"{spec}inputs: {{x: {tensor}, output: {tensor}}}\n", op="both")
    project.generate()
    ran = project.pytest("--target=onnx", "--repair")
    assert {(r["verdict"], *r["rewrites"]) for r in ran.records} == {("passed", "doubles-as-floats")}


def test_a_neighbour_that_a_rewrite_cures_is_no_excuse(project):
    """As it is, paddle2onnx gets the leaky_relu before the op wrong."""
    with_rewrite(project, "return paddle.nn.functional.gelu(x, True)")
    project.spec(SPEC.replace("[false, true]", "[true]"), op="gelu", stress=True)
    project.generate()
    ran = project.pytest("--target=onnx", "--repair")
    after = [r for r in ran.records if r["case"].get("stress", {}).get("neighbours") == "activation_before"]
    assert after and {record["verdict"] for record in after} == {"failed"}


def test_a_chain_can_slice_an_operand_of_a_pdmodel(project, lite_python):
    """Paddle names a slice after its tensor."""
    project.spec("dims: {rows: {min: 2, opt: 3, max: 4}}\ninputs: {x: {dtype: float32, shape: [[rows, 2]]}}")
    chain = "return paddle.concat([paddle.tanh(x[:1]), paddle.tanh(x[1:])])"
    entry = f"{{does: It splits., ops: [pd_op.tanh], chain: '{chain}'}}"
    project.write("specs/rewrites/mine.yaml", f"version: 1\nrewrites:\n  in-parts: {entry}\n")
    project.generate()
    ran = project.pytest("--target=lite", f"--python=lite={lite_python}", "--repair")
    assert {(record["verdict"], *record["rewrites"]) for record in ran.records} == {("passed", "in-parts")}


def test_a_baseline_is_not_recorded_through_rewrites(project):
    ran = project.process("-m", "pytest", "--repair", "--update-baseline", "--baseline=b.json")
    assert ran.status == 4 and "leave out --repair" in ran.err
