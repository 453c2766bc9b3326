"""Which stress cases a spec gets, and how it says otherwise."""

import numpy as np
import pytest

from opspec.core.case import at
from opspec.core.notation import as_entry
from opspec.graph.cases import data
from opspec.spec.load import load
from opspec.spec.plan import plan

VECTOR = "dims: {n: {min: 1, opt: 20, max: 24%s}}\ninputs: {x: {dtype: float32, shape: [[n]]%s}}\n"


def planned(project, body):
    return project.plan(body, stress=True)


def kinds(cases):
    return {case.stress.data for case in cases}


def test_a_plain_spec_gets_every_kind(project):
    cases = planned(project, "extends: unary")
    assert kinds(cases) == {"ordinary", "ties", "large", "tiny", "offset", "infinite"}
    assert {case.stress.neighbours for case in cases} == {
        *("none", "activation_before", "transpose_before", "activation_after", "transpose_after", "twice"),
        *("shared_input", "after_itself"),
    }
    assert {16, 31, 6000} <= {case.stress.real_size for case in cases if case.mode == "dynamic"}
    assert {64, 515} <= {case.stress.real_size for case in cases if case.mode == "static"}


@pytest.mark.parametrize(
    ("y", "require", "narrow"),
    [
        ("{broadcasts_with: x}", "True", {"x", "y"}),
        ("[[n]]", "broadcasts(x.shape, y.shape)", {"x", "y"}),
        ("[[n]]", "broadcast_shape(x.shape, y.shape) == x.shape", {"y"}),
        ("[[n]]", "x.shape == y.shape", set()),
        ("{same_as: x}", "True", set()),
    ],
)
def test_an_axis_is_1_beside_a_longer_one_only_where_the_spec_says_that_it_broadcasts(
    project, y, require, narrow
):
    body = f"""
        dims: {{n: {{min: 1, opt: 3, max: 4}}}}
        inputs: {{x: {{dtype: float32, shape: [[n]]}}, y: {{dtype: float32, shape: {y}}}}}
        require: ["{require}"]
    """
    cases = {case.stress.narrow: case for case in planned(project, body) if case.stress.narrow}
    assert cases.keys() == narrow
    for name, case in cases.items():
        sizes = {key: at(tensor.shape, "mixed")[-1] for key, tensor in case.inputs.items()}
        assert sizes == {"x": 3, "y": 3} | {name: 1}


@pytest.mark.parametrize(
    ("x", "y", "is_planned"), [("{}", "[1, 2]", True), ("{range: [-2, -1]}", "[1, 2]", False)]
)
def test_one_tensor_is_two_operands_only_with_values_that_suit_both(project, x, y, is_planned):
    vector = "{dtype: float32, shape: [[9]], values: %s}"
    inputs = f"x: {vector % x}, y: {vector % f'{{range: {y}}}'}"
    spec = load(project.spec(f"inputs: {{{inputs}}}", stress=True))
    cases = [case for case in plan(spec) if case.stress.neighbours == "same_operand"]
    assert len(cases) == is_planned
    for case in cases:
        [values] = data.program(spec.operator, case).feeds[0].values()
        assert values.min() >= 1


def test_a_real_size_is_large_on_one_axis(project):
    for case in planned(project, "extends: unary"):
        assert sum(size > 8 for size in at(case.inputs["x"].shape, "max")) == bool(case.stress.real_size)


@pytest.mark.parametrize(("real", "sizes"), [("[]", {0}), ("[40, 77]", {0, 40, 77})])
def test_a_dim_can_give_its_real_sizes(project, real, sizes):
    assert {case.stress.real_size for case in planned(project, VECTOR % (f", real: {real}", ""))} == sizes


@pytest.mark.parametrize(
    ("values", "count"),
    [
        ("{range: [1, 2]}", 2),
        ("{range: [1, 2], extremes: true}", 6),
        ("{extremes: false}", 1),
        ("{distinct: true}", 1),
    ],
)
def test_an_input_decides_which_extremes_it_gets(project, values, count):
    assert len(kinds(planned(project, VECTOR % ("", f", values: {values}")))) == count


@pytest.mark.parametrize("values", ["{range: [1, 2]}", "{where: value >= 1}"])
def test_extremes_stay_within_what_an_input_allows(project, values):
    spec = load(project.spec(VECTOR % ("", f", values: {values}"), stress=True))
    feeds = [feed for case in plan(spec) for feed in data.program(spec.operator, case).feeds]
    assert min(array.min() for feed in feeds for array in feed.values()) == pytest.approx(1, abs=0.01)


def test_extremes_have_run_points_of_their_own(project):
    spec = load(project.spec(VECTOR % ("", ""), stress=True))
    program = data.program(spec.operator, next(case for case in plan(spec) if case.stress.data == "large"))
    largest = [np.abs(array).max() for feed in program.feeds for array in feed.values()]
    assert [size > 2 for size in largest] == [program.is_extreme(k) for k in range(len(largest))]
    assert largest[0] <= 2 and max(largest) > 1e24


def test_require_can_rule_a_stress_out(project):
    cases = planned(project, "extends: unary\nrequire: [case.data != 'tiny', not case.real_size]")
    assert "tiny" not in kinds(cases) and "large" in kinds(cases)
    assert not any(case.stress.real_size for case in cases)


def test_a_stress_case_can_be_pinned(project):
    spec = load(project.spec("extends: unary", stress=True))
    cases = [case for case in plan(spec) if case.stress]
    entries = "".join(f"  - {as_entry(spec.operator, case)}\n" for case in cases)
    assert planned(project, f"extends: unary\ncover: pinned\ncases:\n{entries}") == cases


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("cases: [{case: {neighbours: in_place}}]", "in_place needs `in_place`"),
        ("cases: [{case: {dim: widht, real_size: 9}}]", "'widht' is not a dim"),
        ("cases: [{case: {real_size: 9}}]", "together with `real_size`"),
        ("cases: [{case: {data: huge}}]", "'huge' is not a valid data"),
        ("require: [case.data != 'larg']", "case.data is never 'larg'"),
        (
            "targets: {tensorrt: {teller: [{when: case.data == 'large', kind: not_supported, reason: r}]}}",
            "a graph does not show it",
        ),
    ],
)
def test_a_mistake_is_named(project, body, message):
    assert message in project.problems(f"extends: unary\n{body}")[0]


def test_a_spec_may_do_without(project):
    assert not any(case.stress for case in project.plan("extends: unary", stress=False))
