"""What the drawn graphs are like."""

import random

import numpy as np
import pytest

from opspec.core.case import Moving, Tensor
from opspec.core.outcome import Stage
from opspec.core.registry.variant import Variant
from opspec.core.terms import Mode, Precision
from opspec.graph.cases import data
from opspec.judge.attempt import SpecOnTarget
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load
from opspec.suites.explore.as_spec import loaded, spec_text
from opspec.suites.explore.cases import drawn_case, drawn_reader
from opspec.suites.explore.draw import Drawer
from opspec.suites.explore.extend import Unsuited, extended
from opspec.suites.explore.graph import GraphOp, OpGraph, is_alike
from opspec.suites.explore.known import KnownCauses
from opspec.suites.explore.trial import GraphTrial, GraphVerdict
from opspec.workers.runner import Runner

TARGET = Variant.parse("tensorrt")


@pytest.fixture(scope="module")
def runner():
    with Runner() as running:
        yield running


@pytest.fixture(scope="module")
def specs(runner):
    every = list(map(load, find([BUNDLED])))
    return {spec.op: spec for spec in map(KnownCauses(runner, TARGET, every).steered, every)}


@pytest.fixture(scope="module")
def graphs(runner, specs):
    drawer = Drawer(runner, TARGET, list(specs.values()))
    return [drawer.graph(f"test/{number}") for number in range(120)]


def test_graphs_branch_join_share_and_move(graphs):
    def reads(made):
        return [op.name_of(*slot) for op in made.graph.ops for slot in op.inputs]

    def shared(made):
        return {made.graph.tensors[name].form for name in made.graph.read if reads(made).count(name) > 1}

    assert {len(made.graph.ops) for made in graphs} == {1, 2, 3, 4, 5, 6}
    assert set().union(*map(shared, graphs)) == {"feed", "parameter"}
    assert any(len(set(op.links.values())) > 1 for made in graphs for op in made.graph.ops)
    assert {made.program.case.mode for made in graphs if len(made.graph.ops) > 2} == {"static", "dynamic"}


def test_the_written_spec_has_the_program_and_the_data_that_were_run(graphs):
    for made in graphs:
        written = data.program(*loaded(spec_text(made.graph.ops, made.operator.call, TARGET.name)))
        assert (written.case, written.call) == (made.program.case, made.program.call)
        np.testing.assert_equal(
            [written.feeds, written.parameters], [made.program.feeds, made.program.parameters]
        )


@pytest.mark.parametrize("op", ["conv2d", "matmul", "batch_norm", "concat", "max_pool2d", "add"])
def test_an_op_takes_sizes_that_its_spec_does_not_list(specs, op):
    shape = Moving(opt=[3, 6, 9, 10], max=[5, 6, 11, 10], min=[2, 6, 9, 10], mixed=[5, 6, 11, 10])
    tensor = Tensor("float32", shape)
    if op in ("matmul", "concat"):
        tensor = Tensor("float32", Moving(opt=[7, 11], max=[9, 11], min=[2, 11], mixed=[9, 11]))
    tries = (drawn_reader(specs[op], "x", tensor, Precision.FP32, random.Random(k), ()) for k in range(30))
    _, case = next(filter(None, tries))
    assert is_alike(case.tensors()[0][2], tensor)


def in_line(runner, specs, *names):
    """Return a graph of these ops on a float32 matrix, each reading the one before."""
    graph, tensor = OpGraph(), Tensor("float32", [20, 30])
    for number, name in enumerate(names, 1):
        tries = (
            drawn_reader(specs[name], "x", tensor, Precision.FP32, random.Random(k), ()) for k in range(30)
        )
        links = {("x", None): f"result_{number - 1}"} if graph.ops else {}
        made = extended(
            runner, TARGET.name, graph, GraphOp(number, specs[name], *next(filter(None, tries)), links)
        )
        graph = made.graph
    return made


def test_an_op_gets_no_values_on_which_it_is_not_defined(runner, specs):
    assert in_line(runner, specs, "exp", "log")
    with pytest.raises(Unsuited, match="does not allow those values"):
        in_line(runner, specs, "sin", "log")


def test_a_result_that_shows_nothing_is_not_kept(runner, specs):
    with pytest.raises(Unsuited, match="one number would pass"):
        in_line(runner, specs, "sigmoid", "floor")


@pytest.mark.parametrize(("share", "verdict"), [(3e-5, GraphVerdict.ROUNDING), (0.1, GraphVerdict.NEW)])
def test_a_difference_counts_only_if_rounding_inside_cannot_make_it(
    runner, specs, monkeypatch, share, verdict
):
    made = in_line(runner, specs, "exp", "exp")
    compared = SpecOnTarget.compared

    def off(self, program, reference, outputs):
        return compared(
            self, program, reference, [[array * np.float32(1 + share)] for [array] in reference.outputs]
        )

    monkeypatch.setattr(SpecOnTarget, "compared", off)
    found, attempt = GraphTrial(runner, TARGET).run(made)
    assert (found, attempt.outcome.stage) == (verdict, Stage.MISMATCH)


def test_no_drawn_case_is_one_that_a_rule_matches(specs):
    drawn = [drawn_case(specs["scale"], Mode.STATIC, Precision.FP32, random.Random(k)) for k in range(60)]
    assert {case.inputs["x"].dtype for _, case in drawn} == {"float32", "int32", "int64"}
