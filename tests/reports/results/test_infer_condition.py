import pytest

from opspec.core.expression import evaluate
from opspec.core.notation import as_json
from opspec.reports.results.infer_condition import infer_condition
from opspec.spec.load import load
from opspec.spec.plan import plan

SPEC = """
inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [0, 1, 3]}}
  w: {dtype: float32, shape: [[2]], optional: true}
attrs:
  axis: {values: [-2, -1, 0, 1], form: [literal, feed], optional: true}
  keep: [true, false]
cover: 3
"""


@pytest.fixture(scope="module")
def planned(new_project):
    spec = load(new_project().spec(SPEC))
    return [(as_json(spec.operator, case), spec.operator.scope(case)) for case in plan(spec)]


@pytest.mark.parametrize(
    "fault",
    [
        "x.rank == 0",
        "keep",
        "axis is None",
        "axis is not None and axis < 0",
        "x.dtype != 'float32' and form.axis == 'feed'",
        "case.mode == 'dynamic' and not keep",
        "x.rank == 0 or form.axis == 'feed'",
        "w is None",
    ],
)
def test_the_suggestion_is_exact_and_as_simple_as_the_fault(planned, fault):
    truth = [bool(evaluate(fault, scope)) for _, scope in planned]
    failed, passed = (
        [case for (case, _), holds in zip(planned, truth, strict=True) if holds is side]
        for side in (True, False)
    )
    when = infer_condition(failed, passed)
    assert [bool(evaluate(when, scope)) for _, scope in planned] == truth
    assert sorted(when.split()) == sorted(fault.split())


def test_nothing_is_suggested_where_the_data_decides(planned):
    cases = [case for case, _ in planned]
    assert infer_condition(cases[::2], cases[1::2]) is None
