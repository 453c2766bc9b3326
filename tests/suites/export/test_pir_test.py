import json

import numpy as np
import pytest

from opspec.core.case import at
from opspec.suites.export import pir_test

SPECS = {
    "scale": """
        inputs:
          x: {dtype: [float32, int32], shape: {ranks: [0, 2]}, edges: [-120, inf]}
        attrs:
          scale: {values: [2.0, 3.0], form: [literal, feed]}
        skip:
          - {when: x.rank == 0 and x.dtype == 'int32', kind: reference, reason: Made up.}
        tolerance: {fp16: {atol: 0.25, rtol: 0.5}}
        targets:
          paddle-trt:
            teller:
              - {when: form.scale == 'feed', kind: not_implemented, reason: HOSTILE}
            skip:
              - {when: scale == 3, kind: wrong_result, reason: HOSTILE}
              - {kind: crash, reason: Fixed long ago., versions: {paddle-trt: "<1"}}
    """,
    "split": """
        dims: {rows: {min: 1, opt: 2, max: 4}}
        inputs:
          x: {dtype: int64, shape: [[rows, 6]]}
        attrs:
          axis: {values: [1], form: [literal, constant, feed]}
          num_or_sections: {values: [[1, 2, 3]], form: [literal, items]}
    """,
    "concat": """
        dims: {rows: {min: 1, opt: 2, max: 4}}
        inputs:
          x:
            count: 2
            dtype: [float32, int64, uint8]
            shape: [[rows, 4]]
            form: [feed, {is: "'parameter' if item else 'feed'"}]
        require: ["x[0].dtype == x[1].dtype"]
    """,
    "gather": """
        dims: {rows: {min: 2, opt: 9, max: 12}, picks: {min: 1, opt: 8, max: 10}}
        inputs:
          x: {dtype: float32, shape: [[rows, 3]], values: {distinct: true}}
          index: {dtype: int32, shape: [[picks]], values: {range: [0, "x.shape[0] - 1"], where: value != 4}}
    """,
    "matmul": """
        dims: {m: {min: 1, opt: 2, max: 4}, k: {min: 2, opt: 3, max: 5}}
        inputs:
          x: {dtype: float32, shape: [[m, k]]}
          y: {dtype: float32, shape: [[k, 2]]}
    """,
    "reshape": """
        dims: {rows: {min: 1, opt: 2, max: 4}}
        inputs:
          x: {dtype: int32, shape: [[rows, 6]]}
        attrs:
          shape: {is: "[rows * 2, 3]", form: [constant, feed]}
    """,
    "empty": """
        attrs: {shape: [[2, 3]]}
        compare: shape
    """,
    "einsum": """
        version: 1
        op: einsum
        call: paddle._C_ops.einsum(x, equation)[:1]
        pir: pd_op.einsum
        inputs:
          x: {count: 1, dtype: float32, shape: [[2, 3]]}
        attrs: {equation: [ij->ji]}
    """,
    "add": """
        version: 1
        op: add
        call: legacy.elementwise_add(X=x, Y=y) -> Out
        pir: pd_op.add
        inputs:
          x: {dtype: int32, shape: [[2]]}
          y: {dtype: int32, shape: [[2]]}
    """,
}


@pytest.fixture(scope="module")
def exported(export, hostile):
    return export(
        pir_test, **{op: body.replace("HOSTILE", json.dumps(hostile)) for op, body in SPECS.items()}
    )


def ran(exported, op, method="test_trt_result"):
    """Each test, with the case that its class names."""
    found = [
        (test, exported.cases[type(test).__doc__]) for test in exported.tests if test.id().endswith(method)
    ]
    return [(test, case) for test, case in found if case.id.startswith(f"{op}-")]


def said(exported, op, words):
    return any(line.startswith(f"{op}: ") and words in line for line in exported.left_out)


def test_the_marker_must_say_what_the_teller_rules_say(exported):
    verdicts = {
        (case.attrs["scale"].form, test.marked) for test, case in ran(exported, "scale", "test_marker")
    }
    assert verdicts == {("literal", True), ("feed", False)}
    assert {case.attrs["scale"].form for _, case in ran(exported, "scale")} == {"literal"}


def test_a_skip_rule_in_force_skips_the_result_with_its_very_reason(exported, hostile):
    reasons = {(case.attrs["scale"].value, test.skip_reason) for test, case in ran(exported, "scale")}
    assert reasons == {(2.0, None), (3.0, hostile)}


def test_each_precision_has_its_tolerance_and_the_call_is_the_specs(exported):
    tests = [test for test, _ in ran(exported, "scale") if test.checked]
    assert {test.checked for test in tests} == {("fp32", 1e-5, 1e-5), ("fp16", 0.25, 0.5)}
    for test in tests:
        x = test.api_args["x"]
        np.testing.assert_array_equal(test.outputs[0], x * 2)
        if test.checked[0] == "fp16":
            assert x.dtype == np.float32 and (x == x.astype(np.float16)).all()


def test_edges_are_planted(exported):
    arrays = [test.api_args["x"] for test, _ in ran(exported, "scale", "test_marker")]
    floats = [x for x in arrays if x.size > 6 and x.dtype == np.float32]
    assert floats and all(-120 in x and np.inf in x and abs(np.median(x)) < 2 for x in floats)


def test_every_output_is_compared_in_every_form_of_an_attr(exported):
    tests = ran(exported, "split")
    assert {attr.form for _, case in tests for attr in case.attrs.values()} == {
        "literal",
        "constant",
        "feed",
        "items",
    }
    for test, _ in tests:
        assert [out.tolist() for out in test.outputs] == [
            p.tolist() for p in np.split(test.api_args["x"], [1, 3], 1)
        ]


def test_results_that_the_call_drops_are_not_compared(exported):
    (test, _), *_ = ran(exported, "einsum")
    (output,) = test.outputs
    np.testing.assert_array_equal(output, test.api_args["x_0"].T)


def test_a_list_may_mix_feeds_and_weights(exported):
    tests = ran(exported, "concat")
    mixed = {case.inputs["x"][1].dtype for test, case in tests if test.program_config["feed_list"] == ["x_0"]}
    assert mixed == {"float32", "int64"}
    for test, _ in tests:
        np.testing.assert_array_equal(test.outputs[0], np.concatenate(list(test.api_args.values())))
    assert said(exported, "concat", "cannot fill a weight of uint8")


def test_data_keeps_to_the_specs_values_even_at_min(exported):
    tests = ran(exported, "gather")
    assert {"x": [2, 3], "index": [1]} in [test.min_shape for test, _ in tests]
    for test, _ in tests:
        assert len(np.unique(test.api_args["x"])) == 27
        assert set(test.api_args["index"]) <= set(range(9)) - {4}


def test_a_dim_that_a_later_axis_shares_is_held(exported):
    for test, case in ran(exported, "matmul"):
        assert (test.min_shape, test.max_shape) == (
            ({"x": [1, 3]}, {"x": [4, 3]}) if case.mode == "dynamic" else ({}, {})
        )
    assert said(exported, "matmul", "can change only axis 0")


def test_a_case_that_paddle_cannot_run_with_its_attrs_held_becomes_static(exported):
    tests = ran(exported, "reshape")
    assert any(at(case.attrs["shape"].value, "max") == [8, 3] for _, case in tests)
    assert all(test.min_shape == {} and test.outputs[0].shape == (4, 3) for test, _ in tests)


def test_it_says_what_it_left_out(exported):
    assert said(exported, "scale", "Paddle itself is at fault (scale.yaml:10)")
    assert said(exported, "add", "a legacy op has no Python function")
    assert "test_converter_add_generated.py" not in exported.files
    assert said(exported, "empty", "the spec compares only shapes")
    assert ran(exported, "empty", "test_marker") and not ran(exported, "empty")


def test_every_other_case_is_there(exported):
    written = {type(test).__doc__ for test in exported.tests}
    lines = [line.split()[1] for line in exported.left_out]
    assert len(exported.cases) - len(written) == sum(int(word) for word in lines if word.isdigit())
