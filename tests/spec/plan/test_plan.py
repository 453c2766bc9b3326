import json
import os

import pytest

from opspec.core.case import POINTS, at
from opspec.core.notation import as_entry
from opspec.judge.shrink import shrink
from opspec.spec.files import BUNDLED
from opspec.spec.load import load
from opspec.spec.plan import pinned, plan
from opspec.spec.plan.cases import Cases
from opspec.spec.plan.search import Space

X = "inputs: {x: {dtype: int32, shape: [[2, 3]]}}\n"
MOVING = """
dims: {batch: {min: 1, opt: 2, max: 4}, width: {min: 3, opt: 6, max: 9}}
inputs:
  x: {dtype: int32, shape: [[batch, width]]}
"""


def values(cases, name):
    return sorted(
        {repr(at(case.attrs[name].value, "opt")) if name in case.attrs else "absent" for case in cases}
    )


def dynamic(cases):
    return [case for case in cases if case.mode == "dynamic"]


@pytest.mark.parametrize(
    ("domain", "expected"),
    [
        ("x", ["x"]),
        ("[[1, 2], 3]", [[1, 2], 3]),
        ("{range: [-1, x.rank]}", [-1, 0, 1, 2]),
        ("{range: [-30, 60]}", [-30, 0, 30, 60]),
        ("{range: [-1.0, 1]}", [-1.0, -0.4, 0.0, 0.4, 1.0]),
        ("{axis_of: x}", [-2, -1, 0, 1]),
        ("{expr: 'permutations(x.shape)'}", [[2, 3], [3, 2]]),
        ("[7, {is: prod(x.shape)}]", [6, 7]),
        ("[1, true, 1.0]", [1, True, 1.0]),
    ],
)
def test_a_domain_gives_its_choices(project, domain, expected):
    assert values(project.plan(f"{X}attrs: {{a: {domain}}}"), "a") == sorted(map(repr, expected))


def test_ranks_have_distinct_sizes_and_a_variant_with_a_one(project):
    cases = project.plan("inputs: {x: {dtype: int32, shape: {ranks: [0, 2]}}}")
    assert {tuple(case.inputs["x"].declared) for case in cases} == {(), (3, 4), (3, 1), (-1, -1), (-1, 1)}


def test_broadcasting_is_from_either_side_and_shares_dims(project):
    cases = project.plan("""
        inputs:
          x: {dtype: int32, shape: {ranks: [2]}}
          y: {dtype: {same_as: x}, shape: {broadcasts_with: x}}
    """)
    pairs = {tuple(tuple(at(case.inputs[name].shape, "opt")) for name in "xy") for case in cases}
    assert {y for x, y in pairs if x == (3, 4)} == {(3, 4), (), (4,), (2, 3, 4), (3, 1)}
    assert ((3, 1), (3, 2)) in pairs
    for case in cases:
        for point in POINTS:
            x, y = (at(case.inputs[name].shape, point) for name in "xy")
            assert all(a == b or 1 in (a, b) for a, b in zip(x[::-1], y[::-1], strict=False))


def test_a_list_input_knows_each_items_position(project):
    cases = project.plan("inputs: {x: {count: [1, 3], dtype: int32, shape: {is: '[item + 1]'}}}")
    assert [[tensor.shape for tensor in case.inputs["x"]] for case in cases] == [[[1]], [[1], [2], [3]]]


def test_an_expression_that_fails_only_in_invalid_cases_is_no_fault(project):
    cases = project.plan("""
        inputs: {x: {dtype: int32, shape: [[2], [2, 5]]}}
        attrs: {axis: [0, 1], size: {is: 'x.shape[axis]'}}
        require: [axis < x.rank]
    """)
    assert values(cases, "size") == ["2", "5"]


@pytest.mark.parametrize(
    ("rest", "declared"),
    [
        ("attrs: {n: {is: width}}", [-1, 6]),
        ("attrs: {n: {is: width, form: constant}}", [-1, 6]),
        ("attrs: {n: {is: width, form: feed}}", [-1, -1]),
        ("attrs: {n: {is: '[batch, width]', form: items}}", [-1, 6]),
        ("  w: {dtype: int32, shape: [[batch]], form: parameter}", [2, -1]),
        ("require: ['not x.dynamic[0]']", [2, -1]),
        ("let: {moves: 'x.dynamic[1]'}\nrequire: [not moves]", [-1, 6]),
        ("require: ['x.dynamic[1]']", [-1, -1]),
    ],
)
def test_a_dim_stays_still_if_the_graph_depends_on_it(project, rest, declared):
    assert [case.inputs["x"].declared for case in dynamic(project.plan(MOVING + rest))] == [declared]


def test_a_range_holds_at_every_point(project):
    cases = dynamic(project.plan(MOVING + "attrs: {index: {range: [0, width - 1]}}"))
    assert {case.attrs["index"].value: at(case.inputs["x"].shape, "min")[1] for case in cases} == {
        index: max(3, index + 1) for index in range(6)
    }


def test_the_mixed_point_has_one_dim_at_max_and_one_at_min(project):
    [case] = dynamic(project.plan(MOVING))
    assert [at(case.inputs["x"].shape, point) for point in POINTS] == [[2, 6], [4, 9], [1, 3], [4, 3]]


def test_a_case_in_which_nothing_moves_is_dropped(project):
    assert dynamic(project.plan(MOVING + "attrs: {n: {is: x.shape}}")) == []


def test_fp16_needs_a_float32_input(project):
    cases = project.plan("inputs: {x: {dtype: [float32, int32], shape: [[2]]}}")
    assert {(case.inputs["x"].dtype, case.precision) for case in cases} == {
        ("float32", "fp32"),
        ("float32", "fp16"),
        ("int32", "fp32"),
    }


def test_a_pinned_case_may_be_partial_and_lie_outside_the_domains(project):
    cases = project.plan(
        MOVING
        + "attrs: {a: [1, 2], b: [5]}\ncases: [{x: {shape: [7]}, a: 9}, {x: {shape: [width]}, mode: dynamic}]"
    )
    assert [str(case).split(maxsplit=1)[1] for case in cases[-2:]] == [
        "static fp32 x=int32[7] a=9 b=5",
        "dynamic fp32 x=int32[3:6:9] a=1 b=5",
    ]


@pytest.mark.parametrize("op", ["split", "concat", "conv2d", "add", "reshape", "layer_norm"])
def test_the_entry_that_a_failure_prints_pins_the_same_case(project, op):
    spec = load(BUNDLED / f"{op}.yaml")
    cases = plan(spec)
    entries = "".join(f"  - {as_entry(spec.operator, case)}\n" for case in cases)
    project.write("specs/families/original.yaml", spec.path.read_text())
    pasted = load(project.spec(f"version: 1\nextends: original\ncases:\n{entries}"))
    completed = [pinned.complete(Space(pasted), entry) for entry in pasted.pinned]
    assert [Cases(space).case(row).id for space, row in completed] == [case.id for case in cases]


@pytest.mark.parametrize("count", ["", ", count: 2"])
def test_the_entry_of_a_case_that_was_pinned_with_dims_names_them(project, count):
    head = f"dims: {{n: {{min: 1, opt: 2, max: 4}}}}\ninputs: {{x: {{dtype: int32, shape: [[5]]{count}}}}}\n"
    spec = load(project.spec(head + "cases: [{x: {shape: [n, 3]}, mode: dynamic}]"))
    case = plan(spec)[-1]
    assert project.plan(f"{head}cases: [{as_entry(spec.operator, case)}]")[-1] == case
    assert shrink(spec, case, lambda smaller: smaller.mode == "dynamic") == case


def test_an_id_comes_from_the_content_alone(project):
    before = {str(case) for case in project.plan(f"{X}attrs: {{a: [1, 2], b: 0}}")}
    after = {
        str(case).replace("b=0 a=1", "a=1 b=0").replace("b=0 a=2", "a=2 b=0")
        for case in project.plan(f"{X}attrs: {{b: 0, a: [3, 2, 1]}}")
    }
    assert before < after


def test_the_digests_of_a_suite_differ_as_they_name_its_tensors():
    digests = [case.id.rpartition("-")[2] for case in plan(load(BUNDLED / "unbind.yaml"))]
    assert len(set(digests)) == len(digests)


def test_a_new_rule_only_adds_cases(project):
    body = MOVING + "attrs: {a: [1, 2, 3], b: [1, 2, 3], c: [1, 2]}\n"
    before = project.plan(body)
    project.generate()
    after = project.plan(body + "targets: {onnx: {skip: [{when: a == 1 and b < 3, kind: crash, reason: r}]}}")
    assert [case.id for case in after[: len(before)]] == [case.id for case in before]


def test_the_plan_does_not_depend_on_the_hash_seed(project):
    plans = {
        project.opspec("cases", BUNDLED / "split.yaml", env=os.environ | {"PYTHONHASHSEED": seed}).out
        for seed in "123"
    }
    assert len(plans) == 1 and "split-dynamic" in plans.pop()


def test_cases_as_json(project, opspec):
    path = project.spec(MOVING + "attrs: {axis: 1, gone: null}")
    case = json.loads(opspec("cases", path, "--json").out.splitlines()[1])
    assert case == {
        "id": case["id"],
        "mode": "dynamic",
        "precision": "fp32",
        "inputs": {"x": {"dtype": "int32", "form": "feed", "min": [1, 3], "opt": [2, 6], "max": [4, 9]}},
        "attrs": {"axis": 1},
        "forms": {"axis": "literal"},
    }


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        (
            "dims: {n: {min: 1, opt: 2, max: 3}}\ninputs: {x: {dtype: int32, shape: [[n, 3]]}}",
            "only the batch axis",
        ),
        ("extends: unary\ntolerance: {fp16: {atol: 1e-5, rtol: 1e-5}}", "finer than fp16 can hold"),
        ("extends: unary\ntolerance: {fp16: {atol: 1e-2, rtol: 0}}", "no relative part"),
        ("extends: unary\nattrs: {perm: [1, 0, 2]}", "write [[1, 0, 2]]"),
        ("extends: unary\nattrs: {axis: [None, 1]}", "write null"),
        ("extends: unary\nattrs: {scale: [1.0，2.0]}", "type an ASCII comma"),
        ("extends: unary\nskip: [{kind: reference, reason: r}]", "nothing is tested"),
        (
            "extends: unary\ntargets: {onnx: {skip: [{kind: crash, reason: r, versions: {p2o: '>3'}}]}}",
            "never holds",
        ),
        ("extends: unary\ntolerance: {fp32: {atol: 1e5}}", "returns its input may pass"),
        ("extends: unary\ntolerance: {fp32: {rtol: 1}}", "returns its input may pass"),
        ("extends: unary\ntolerance: {fp16: {atol: 0.1, rtol: 0.01}}", None),
        (
            "extends: unary\ntargets: {onnx: {skip: [{kind: wrong_result, partial: true, reason: r}]}}",
            "on onnx, rules excuse wrong values in every case",
        ),
        ("extends: unary\ntargets: {onnx: {skip: [{kind: wrong_dtype, reason: r}]}}", None),
        ("extends: unary\ntargets: {tensorrt: {teller: [{kind: not_supported, reason: r}]}}", "every case"),
        ("extends: unary\ntargets: {onnx: {teller: [{kind: not_supported, reason: r}]}}", None),
        (
            "extends: unary\ntargets: {onnx: {skip: [{kind: crash, reason: 不支持，when：x.rank == 0}]}}",
            "full-width comma",
        ),
        ("extends: unary\ntargets: {onnx: {skip: [{kind: crash, reason: 不支持，以后再说}]}}", None),
        ("extends: unary\nattrs: {axis: [0, 1, 2]}\nrequire: [\"'float' in x.dtype\"]", None),
        ("extends: unary\nattrs: {strides: [[1, 1], [2, 2]]}", "no choice of strides has distinct items"),
        (
            "extends: unary\nattrs: {pad: [[1, 2], [0, 1, 2, 0]]}",
            "`pad[0] == pad[3]` whenever it has 4 items",
        ),
        ("extends: unary\nattrs: {strides: [[1, 1], [2, 3]]}", None),
        (
            "inputs: {x: {dtype: float32, shape: [[2, 3, 3], [4, 4]]}}",
            "`x.shape[-2] == x.shape[-1]` in every case",
        ),
        ("inputs: {x: {dtype: float32, shape: [[4, 4]]}}\nrequire: ['x.shape[0] == x.shape[1]']", None),
        ("inputs: {x: {dtype: float32, shape: [[4, 1, 1]]}}", None),
    ],
)
def test_lints(project, opspec, body, warning):
    ran = opspec("check", project.spec(body))
    assert ran.status == 0
    assert (warning in ran.err and len(ran.err.splitlines()) == 1) if warning else ran.err == ""


@pytest.mark.parametrize("when", ["", "when: x.rank == 2, "])
def test_a_rule_for_an_older_paddle_changes_no_case(project, opspec, when):
    cases = project.plan("extends: unary")
    rule = f"{{{when}kind: reference, reason: Why., versions: {{paddlepaddle: '<3.3'}}}}"
    assert project.plan(f"extends: unary\nskip: [{rule}]") == cases
    assert opspec("check").err == ""


def test_each_pair_of_choices_is_planned_in_both_modes(project):
    cases = project.plan("extends: unary\nattrs: {a: [1, 2, 3], b: [4, 5, 6], c: [7, 8]}")
    for mode in ("static", "dynamic"):
        chosen = [{k: attr.value for k, attr in case.attrs.items()} for case in cases if case.mode == mode]
        assert [len({(one[p], one[q]) for one in chosen}) for p, q in ("ab", "ac", "bc")] == [9, 6, 6]
