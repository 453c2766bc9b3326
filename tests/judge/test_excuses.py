"""A rule of a spec excuses what it states and no more, and the summary says what was not tested."""

import pytest

CONVERTERS = """
import numpy as np
from opspec.tensorrt import constant, converter, trt

def unary(network, x, name):
    return network.add_unary(x, getattr(trt.UnaryOperation, name)).get_output(0)

def by_length(network, x, right):
    return unary(network, x, right if x.shape[0] == 3 else "COS")

@converter("pd_op.floor")
def gives_int32(network, paddle_op, inputs):
    return network.add_cast(by_length(network, inputs[0], "FLOOR"), trt.int32).get_output(0)

@converter("pd_op.sin")
def gives_a_column(network, paddle_op, inputs):
    layer = network.add_shuffle(by_length(network, inputs[0], "SIN"))
    layer.reshape_dims = [-1, 1]
    return layer.get_output(0)

@converter("pd_op.p_norm")
def always_the_2_norm(network, paddle_op, inputs):
    squares = network.add_elementwise(inputs[0], inputs[0], trt.ElementWiseOperation.PROD).get_output(0)
    total = network.add_reduce(squares, trt.ReduceOperation.SUM, 2, False).get_output(0)
    return unary(network, total, "SQRT")

@converter("pd_op.leaky_relu")
def returns_its_input(network, paddle_op, inputs):
    return inputs[0]

@converter("pd_op.topk")
def in_reverse(network, paddle_op, inputs):
    \"\"\"Right for 2 columns. For 3 the values are zeros, and for 4 they do not go with their indices.\"\"\"
    k, columns = int(constant(paddle_op.operand_source(1)).item()), inputs[0].shape[1]
    layer = network.add_topk(inputs[0], trt.TopKOperation.MAX, k, 1)
    flips = [network.add_slice(layer.get_output(n), [k - 1, 0], [k, columns], [-1, 1]) for n in (0, 1)]
    values, indices = (flip.get_output(0) for flip in flips)
    zeros = network.add_elementwise(values, values, trt.ElementWiseOperation.SUB).get_output(0)
    chosen = {2: values, 3: zeros, 4: layer.get_output(0)}[columns]
    return chosen, network.add_cast(indices, trt.int64).get_output(0)
"""


def spec(op, call, rest, shapes="[[3], [4]]", pir=None):
    return (
        f"version: 1\nstress: false\nop: {op}\n"
        f"call: paddle.{call}\npir: {pir or 'pd_op.' + call.rpartition('.')[2]}\n"
        f"inputs: {{x: {{dtype: float32, shape: {shapes}, values: {{distinct: true}}}}}}\n"
        f"require: [case.precision == 'fp32']\n{rest}\n"
    )


def rule(text, section="skip"):
    return f"targets: {{tensorrt: {{{section}: [{{reason: Why., {text}}}]}}}}"


SPECS = [
    spec("dtype", "floor", rule("kind: wrong_dtype")),
    spec("shape", "sin", rule("kind: wrong_shape")),
    spec("other_kind", "sin", rule("kind: wrong_dtype")),
    spec("any_result", "sin", rule("kind: wrong_result")),
    spec("unruled", "floor", "", "[[3]]"),
    spec(
        "norm",
        "linalg.norm",
        "attrs: {p: [1.0, 2.0, 3.0], axis: 1}\n" + rule("when: p != 2, kind: not_implemented", "teller"),
        "[[3, 1], [3, 4]]",
        "{pd_op.p_norm: {p: porder}}",
    ),
    spec("stale", "tanh", rule("when: 'x.shape == [3]', kind: not_implemented", "teller")),
    spec("wide", "nn.functional.leaky_relu", "tolerance: {fp32: {atol: 1e5}}"),
    spec("excused", "nn.functional.leaky_relu", rule("kind: wrong_result, partial: true")),
    spec(
        "unordered",
        "topk",
        "attrs: {k: 3, axis: 0, sorted: false}\ncompare: {is: \"'unordered'\", axis: axis}",
        "[[7, 2], [7, 3], [7, 4]]",
    ),
]


@pytest.fixture(scope="module")
def excuses(new_project):
    project = new_project()
    for index, text in enumerate(SPECS):
        project.write(f"specs/{index}.yaml", text)
    project.write("mine.py", CONVERTERS)
    project.generate()
    return project


@pytest.fixture(scope="module")
def ran(excuses):
    return excuses.pytest("--converters=mine.py")


def verdicts(ran, op):
    return {
        record["case"]["inputs"]["x"]["opt"][-1]: record["verdict"]
        for record in ran.records
        if record["op"] == op
    }


@pytest.mark.parametrize(
    ("op", "by_length"),
    [
        ("dtype", {3: "xfailed", 4: "failed"}),
        ("shape", {3: "xfailed", 4: "failed"}),
        ("other_kind", {3: "failed", 4: "failed"}),
        ("any_result", {3: "xfailed", 4: "xfailed"}),
        ("stale", {3: "failed", 4: "passed"}),
        ("unordered", {2: "passed", 3: "failed", 4: "failed"}),
    ],
)
def test_what_is_excused(ran, op, by_length):
    assert verdicts(ran, op) == by_length


def test_a_teller_rule_excuses_wrong_values_and_is_not_stale_where_they_agree_by_chance(excuses, ran):
    norms = [record for record in ran.records if record["op"] == "norm"]
    assert {record["verdict"] for record in norms} == {"passed", "xfailed", "xpassed"}
    lucky = next(record["id"] for record in norms if record["verdict"] == "xpassed")
    assert excuses.pytest("--converters=mine.py", "-k", lucky).status == 0


def test_the_summary_names_what_was_not_tested(ran):
    assert "zeros or the input would pass, in cases of: wide\n" in ran.out
    assert "No value was compared with Paddle's, or each was excused, in: excused, wide\n" in ran.out


def test_a_narrower_kind_is_suggested(ran):
    assert "the kind wrong_dtype would go on comparing the values" in ran.out
