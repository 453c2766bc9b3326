import numpy as np
import pytest

from opspec.core.outcome import Failure
from opspec.graph.cases import data
from opspec.spec.load import load
from opspec.spec.plan import plan


@pytest.fixture
def programs(project):
    def make(body):
        spec = load(project.spec(body))
        return [data.program(spec.operator, case) for case in plan(spec)]

    return make


def drawn(program, name="x"):
    return [array for feed in program.feeds for key, array in feed.items() if key.startswith(f"{name}_")]


def flat(program, name="x"):
    return np.concatenate([array.ravel() for array in drawn(program, name)])


def test_data_is_seeded_signed_and_never_constant(programs):
    body = "inputs: {x: {dtype: [float32, int64, bool], shape: {ranks: [0, 1, 3]}}}"
    for program, again in zip(programs(body), programs(body), strict=True):
        values = flat(program)
        assert np.array_equal(values, flat(again))
        assert values.max() > 0 and (values.min() < 0 or (values.dtype == bool and not values.all()))
        assert all(array.size == 1 or len(np.unique(array)) > 1 for array in drawn(program))


def test_a_dynamic_case_returns_to_opt_with_new_data(programs):
    [program] = [
        p for p in programs("inputs: {x: {dtype: float64, shape: {ranks: [1]}}}") if p.case.mode == "dynamic"
    ]
    assert program.points == ["opt", "max", "min", "mixed", "opt"]
    assert not np.array_equal(drawn(program)[0], drawn(program)[-1])


def test_every_case_uses_every_edge_that_its_dtype_holds(programs):
    held = {
        "float32": {-120, 0.5, 1e30, np.inf, 2**31},
        "float16": {-120, 0.5, np.inf},
        "int32": {-120},
        "int64": {-120, 2**31},
    }
    for program in programs("""
        inputs:
          x: {dtype: [float32, int32, int64], shape: {ranks: [0, 2]}, edges: [-120, 0.5, 1e30, .inf, 2 ** 31]}
    """):
        carried, values = program.case.carried(program.case.inputs["x"]), flat(program)
        assert set(values[(abs(values) > 9) | (values == 0.5)]) == {
            values.dtype.type(v) for v in held[carried]
        }


def test_the_edges_of_two_inputs_meet_in_every_pair(programs):
    [program] = programs("""
        inputs:
          x: {dtype: int32, shape: [[5, 5]], edges: [70, 71, 72]}
          y: {dtype: int32, shape: [[5, 5]], edges: [30, 31]}
    """)
    pairs = set(zip(flat(program, "x").tolist(), flat(program, "y").tolist(), strict=True))
    assert pairs >= {(x, y) for x in (70, 71, 72) for y in (30, 31)}


def test_range_where_and_distinct_hold_at_each_point(programs):
    for program in programs("""
        inputs:
          x: {dtype: [float32, int32], shape: {ranks: [4]}, values: {distinct: true}, edges: [0, 1]}
          i: {dtype: int64, shape: [[30]], values: {range: [0, "x.shape[0]"], where: value != 1}, edges: [1]}
    """):
        for x, index in zip(drawn(program), drawn(program, "i"), strict=True):
            assert len(np.unique(x)) == x.size
            assert index.min() >= 0 and index.max() <= x.shape[0] and 1 not in index


def test_fp16_data_is_rounded_before_paddle_sees_it(programs):
    exact = {
        p.case.precision: np.array_equal(flat(p), flat(p).astype("float16"))
        for p in programs("inputs: {x: {dtype: float32, shape: [[9]]}}")
    }
    assert exact == {"fp32": False, "fp16": True}


@pytest.mark.parametrize(
    "values", ["{where: value > 99}", "{range: [0, 2], distinct: true}", "{range: [0.2, 0.8]}"]
)
def test_data_that_cannot_be_drawn_is_the_specs_fault(programs, values):
    with pytest.raises(Failure, match="its data cannot be drawn"):
        programs(f"inputs: {{x: {{dtype: int32, shape: [[9]], values: {values}}}}}")
