import json

import numpy as np
import pytest

from opspec.suites.export import autoscan_test

SPECS = {
    "scale": """
        inputs:
          x: {dtype: [float32, int32], shape: {ranks: [2]}, edges: [-120]}
        attrs:
          scale: {values: [2.0, 3.0, 4.0], form: [literal, feed]}
        tolerance: {fp16: {atol: 0.25, rtol: 0.5}}
        targets:
          legacy-trt:
            teller:
              - {when: form.scale == 'feed', kind: not_implemented, reason: HOSTILE}
            skip:
              - {when: scale == 3, kind: wrong_result, reason: HOSTILE}
              - {when: scale == 4, kind: not_supported, reason: Too large.}
    """,
    "split": """
        dims: {rows: {min: 4, opt: 6, max: 9}}
        inputs:
          x: {dtype: int64, shape: [[rows, 2]]}
        attrs:
          axis: {values: [0], form: [literal, constant]}
          num_or_sections: [[1, 2, -1]]
        targets:
          legacy-trt:
            teller:
              - {when: "x.dynamic[0]", kind: not_implemented, reason: The axis is dynamic.}
    """,
    "concat": """
        inputs:
          x: {count: 2, dtype: float32, shape: [[2, 4]], form: [feed, parameter]}
    """,
    "empty": """
        attrs: {shape: [[2, 3]]}
        compare: shape
    """,
    "tanh": """
        version: 1
        op: tanh
        call: paddle._C_ops.tanh(x)
        pir: pd_op.tanh
        inputs:
          x: {dtype: float32, shape: [[2]]}
    """,
    "cumsum": """
        inputs:
          x: {dtype: float32, shape: [[2]]}
        attrs:
          axis: {values: [0], form: [literal, feed]}
    """,
}


@pytest.fixture(scope="module")
def exported(export, hostile):
    bodies = {op: body.replace("HOSTILE", json.dumps(hostile)) for op, body in SPECS.items()}
    return export(autoscan_test, **bodies)


def ran(exported, op):
    """What the harness saw of each case, with that case."""
    [test] = [test for test in exported.tests if type(test).__name__ == f"TrtConvert{op.title()}Test"]
    return list(
        zip(test.seen, (case for case in exported.cases.values() if case.id.startswith(op)), strict=True)
    )


def said(exported, op, words):
    return any(line.startswith(f"{op}: ") and words in line for line in exported.left_out)


def test_the_legacy_op_computes_the_case(exported):
    for seen, case in ran(exported, "scale"):
        [op], x = seen.program.ops, seen.program.inputs["x"].data
        assert op["op_type"] == "scale" and ("ScaleTensor" in op["op_inputs"]) == (
            case.attrs["scale"].form == "feed"
        )
        assert seen.outputs[0].dtype == case.inputs["x"].dtype and -120 in x
        np.testing.assert_array_equal(seen.outputs[0], x * int(case.attrs["scale"].value))


def test_node_counts_come_from_the_teller_and_include_feeds_and_fetches(exported):
    counts = {(case.attrs["scale"].form, seen.nodes) for seen, case in ran(exported, "scale")}
    assert counts == {("literal", (1, 2)), ("feed", (0, 4))}


def test_the_teller_sees_no_dynamic_axis_and_says_nothing_of_helper_ops(exported):
    counts = {(case.mode, case.attrs["axis"].form, seen.nodes) for seen, case in ran(exported, "split")}
    assert counts == {
        (m, *rest) for m in ("static", "dynamic") for rest in [("literal", (1, 4)), ("constant", None)]
    }
    assert said(exported, "split", "several legacy ops")


def test_only_a_dynamic_case_has_a_profile(exported):
    for seen, case in ran(exported, "split"):
        profile = [seen.min_input_shape, seen.opt_input_shape, seen.max_input_shape]
        assert profile == [{"x": [rows, 2]} if case.mode == "dynamic" else {} for rows in (4, 6, 9)]
        assert seen.max_batch_size == 6


def test_each_precision_has_its_tolerance(exported):
    found = {(case.precision, seen.precision.name, seen.tolerance) for seen, case in ran(exported, "scale")}
    assert found == {("fp32", "Float32", (1e-5, 1e-5)), ("fp16", "Half", (0.25, 0.5))}


def test_skip_rules_become_skip_cases_with_their_very_reasons(exported, hostile):
    wanted = {2.0: [], 3.0: [("TRT_NOT_IMPLEMENTED", hostile)], 4.0: [("TRT_NOT_SUPPORT", "Too large.")]}
    for seen, case in ran(exported, "scale"):
        scale = case.attrs["scale"]
        assert seen.skips == (wanted[scale.value] if scale.form == "literal" else [])


def test_a_spec_with_no_legacy_teller_keeps_its_values_and_weights(exported):
    found = ran(exported, "concat")
    assert any(seen.program.weights for seen, _ in found)
    for seen, _ in found:
        tensors = seen.program.inputs | seen.program.weights
        np.testing.assert_array_equal(
            seen.outputs[0], np.concatenate([tensors["x_0"].data, tensors["x_1"].data])
        )
        assert seen.nodes is None
    assert said(exported, "concat", "does not name legacy-trt")


def test_it_says_what_it_left_out(exported):
    assert said(exported, "empty", "the spec does not compare them in order")
    assert said(exported, "tanh", "cannot write the call as a legacy program")
    assert said(exported, "cumsum", "a tensor in an attribute")
    assert not any("empty" in name or "tanh" in name for name in exported.files)


def test_the_same_specs_give_the_same_files(exported):
    assert exported.again()
