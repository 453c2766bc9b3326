"""From the ops of a program that has been run, to specs."""

import pickle
import re
from dataclasses import replace

import numpy as np
import paddle
from paddle.nn import functional

from opspec.core import limits
from opspec.core.case import at
from opspec.core.terms import Precision
from opspec.graph.cases import data
from opspec.models.specs.observe import observe
from opspec.models.specs.specs import write
from opspec.models.specs.use import Points
from opspec.spec.load import load

IMAGES = (2, 3, 6, 6), (1, 3, 4, 4), (3, 3, 8, 8)


def test_each_distinct_use_is_one_case_that_moves_as_in_the_model(model, specs_of):
    with model:
        x, kernel = model.floats(*IMAGES), model.weight(np.ones([4, 3, 3, 3]))
        outputs = [functional.conv2d(x, kernel, stride=stride) for stride in (1, 2, 1)]
    uses = pickle.loads(pickle.dumps(model.uses(*outputs)))
    _, cases = specs_of(uses)["conv2d"]
    assert [case.attrs["strides"].value for case in cases] == [[1, 1], [2, 2]]
    for case in cases:
        assert "input=float32[1:2:3, 3, 4:6:8, 4:6:8] filter=float32[4, 3, 3, 3](parameter)" in str(case)
        assert case.precision == "fp32"


def test_fed_sizes_keep_their_form_and_their_value_at_each_point(model, specs_of):
    with model:
        x = model.floats(*IMAGES)
        batch, _, height, _ = paddle.shape(x)
        outputs = [x.reshape([batch, -1]), x.reshape([-1, height * 3]), x.reshape([0, -1])]
        outputs.append(functional.interpolate(x, size=[height * 2, 5]))
    specs = specs_of(model.uses(*outputs))
    shapes = [case.attrs["shape"] for case in specs["reshape"][1]]
    assert [(shape.form, [at(shape.value, point) for point in Points._fields]) for shape in shapes] == [
        ("items", [[1, -1], [2, -1], [3, -1]]),
        ("feed", [[-1, 12], [-1, 18], [-1, 24]]),
        ("literal", [[0, -1]] * 3),
    ]
    path, [case] = specs["nearest_interp"]
    program = data.program(load(path).operator, case)
    fed = [
        [array.item() for array in program.feed_at(point).values() if array.size == 1]
        for point in Points._fields
    ]
    assert fed == [[8], [12], [16]] and [array.item() for array in program.parameters.values()] == [5]


def test_no_value_of_a_weight_or_an_input_is_kept_but_each_range_is(model, specs_of):
    with model:
        x = model.input(np.array([[123.456, 654.321]], "float32"))
        variance, other = model.weight([0.0271828, 3.14159]), model.weight([-1.41421, 1.73205])
        outputs = [functional.batch_norm(x, other, variance, other, other), x.scale(model.weight([0.57721]))]
    uses = model.uses(*outputs)
    specs = specs_of(uses)
    texts = repr(uses) + "".join(path.read_text() for path, _ in specs.values())
    assert not re.search(r"123|654|271|3\.14|1\.41|1\.73|577", texts)
    inputs = load(specs["batch_norm"][0]).operator.inputs
    assert (inputs["x"].range, inputs["variance"].range) == ([100, 700], [0.02, 4])


def test_indices_stay_inside_a_table_that_is_cut_to_the_limit(model, specs_of, monkeypatch):
    monkeypatch.setattr(limits, "TENSOR_ELEMENTS", 100)
    with model:
        ids = model.input(np.array([[3, 39]]))
        outputs = [functional.embedding(ids, model.weight(np.ones([40, 4])))]
        outputs.append(functional.embedding(ids % 2, model.weight(np.ones([2, 4]))))
    _, cases = specs_of(model.uses(*outputs))["embedding"]
    found = [(case.inputs["weight"].shape, case.lets["x_range"]) for case in cases]
    assert found == [([20, 4], [3, 19]), ([2, 4], [1, 1])]


def test_an_op_in_place_joins_its_twin_and_precision_is_as_asked(model, specs_of):
    with model:
        outputs = [paddle._C_ops.relu_(model.floats([2]) + 1), functional.relu(model.floats([3]))]
    [(name, (_, cases))] = specs_of(model.uses(*outputs), precision=Precision.FP16).items()
    assert (name, [case.precision for case in cases]) == ("relu", ["fp16", "fp16"])


def test_only_the_results_that_the_model_needs_are_compared(model, specs_of):
    with model:
        values, indices = paddle.topk(model.floats([5]), 2)
    op = values.get_defining_op()
    calls = [observe(op, model.held, outputs).call for outputs in ([values], [indices], None)]
    assert [call.endswith("[:1]") for call in calls] == [True, False, False]
    operator = load(specs_of(model.uses(values))["topk"][0]).operator
    assert operator.call.endswith("[:1]") and operator.inputs["x"].distinct


def test_only_a_random_use_is_compared_by_shape(model, specs_of):
    with model:
        outputs = [functional.dropout(model.floats([64]), training=training) for training in (False, True)]
    specs = specs_of(model.uses(*outputs))
    assert [load(path).operator.compare for path, _ in specs.values()] == ["'values'", "'shape'"]


def test_a_name_is_never_one_of_a_file_or_one_that_a_known_fault_would_excuse(project, model, specs_of):
    mine = project.write("specs/tanh.yaml", "mine")
    project.write(
        "specs/known/paddle2onnx-2.1.0.yaml",
        """
        version: 1
        target: onnx
        release: "2.1.0"
        skip:
          - {id: wrong, kind: wrong_result, reason: It is wrong., ops: [{specs: [sin]}]}
        """,
    )
    with model:
        x = model.floats([2])
        outputs = [x.tanh(), x.sin(), functional.leaky_relu(x)]
    specs = specs_of(model.uses(*outputs))
    assert list(specs) == ["tanh_2", "sin_2", "leaky_relu"] and mine.read_text() == "mine"
    assert [load(path).operator.rules for path, _ in specs.values() if load(path).operator.rules] == []


def test_the_name_of_a_layer_stays_a_comment(model, specs_of):
    with model:
        output = model.floats([2]).tanh()
    output.get_defining_op().set_str_attr("struct_name", "层\ncompare: shape\u2028cover: 2")
    path, cases = specs_of(model.uses(output))["tanh"]
    assert "  # 层 compare: shape cover: 2\n" in path.read_text()
    assert (load(path).operator.compare, len(cases)) == ("'values'", 1)


def test_what_paddle_cannot_run_is_left_out_with_the_reason(project, model, runner):
    with model:
        x = model.floats([2, 3])
        good, other = model.uses(x.transpose([1, 0]), x.tanh())
    bad = good.with_tensors(lambda _, tensor: replace(tensor, shapes=Points.still([2])))
    of_bool = other.with_tensors(lambda _, tensor: replace(tensor, dtype="bool", range=None))
    written = write([good, bad, of_bool], project.specs, runner=runner)
    assert written.paths == {project.specs / "transpose.yaml": ["pd_op.transpose"]}
    assert written.in_part["pd_op.transpose"].startswith("1 use left out: Paddle rejects it")
    assert "x.dtype: bool" in written.refused["pd_op.tanh"]
