import itertools

import numpy as np
import pytest

from opspec.core.arrays import lod_of, tensor_names
from opspec.core.outcome import Failure
from opspec.graph.cases import data
from opspec.spec.load import load
from opspec.spec.plan import plan

SPEC = """
    dims: {rows: {min: 6, opt: 9, max: 12}}
    inputs: {x: {dtype: float32, shape: [[rows]], lod: %s}}
"""
STALE_TARGET = """
    from opspec.targets.lite import Lite

    class Stale(Lite):
        def run(self, graph):
            # As with a cache that looks only at shapes, a feed of the last one's shapes gets its LoD.
            feeds, [name] = [graph.feeds[0]], graph.input_names
            for feed in graph.feeds[1:]:
                is_hit = feed[name].shape == feeds[-1][name].shape
                feeds.append(feeds[-1] | {name: feed[name]} if is_hit else feed)
            return list(map(self.runtime(graph), feeds))
"""
STALE_INFO = """
    from opspec.targets import TargetInfo

    STALE = TargetInfo(implementation="stale.target:Stale", format="legacy", native=True)
"""
POOL = """
    version: 1
    op: pool
    call: legacy.sequence_pool(X=x, pooltype=pooltype) -> Out, MaxIndex [:1]
    pir: pd_op.sequence_pool
    dims: {rows: {min: 4, opt: 9, max: 14}}
    inputs: {x: {dtype: float32, shape: [[rows, 3]], lod: {sequences: %s}}}
    attrs: {pooltype: SUM}
    require: [case.precision == 'fp32']
"""


def programs(project, lod):
    spec = load(project.spec(SPEC % lod))
    return [data.program(spec.operator, case) for case in plan(spec)]


@pytest.mark.parametrize(("shortest", "levels"), itertools.product([0, 1, 2], [1, 2]))
def test_each_level_divides_the_next_as_the_spec_says(project, shortest, levels):
    for program in programs(project, f"{{sequences: [1, 3], shortest: {shortest}, levels: {levels}}}"):
        for feed in program.feeds:
            [name] = tensor_names(feed)
            lod = lod_of(feed, name)
            assert [(level[0], level[-1]) for level in lod] == [
                (0, end) for end in [*(len(level) - 1 for level in lod[1:]), len(feed[name])]
            ]
            assert len(lod) == levels and 1 <= len(lod[0]) - 1 <= 3
            assert min(np.diff(level).min() for level in lod) >= shortest


def test_a_shape_stays_while_first_the_number_of_sequences_changes_and_then_only_their_lengths(project):
    for program in programs(project, "{sequences: [2, 4]}"):
        [name] = tensor_names(program.feeds[0])
        pairs = [
            pair for pair in itertools.pairwise(program.feeds) if len(pair[0][name]) == len(pair[1][name])
        ]
        lods = [[lod_of(feed, name)[0] for feed in pair] for pair in pairs]
        assert {len(first) == len(second) for first, second in lods if first != second} == {True, False}


@pytest.mark.parametrize(
    ("lod", "words"),
    [
        ("{sequences: [10, 11]}", "9 rows of x cannot be 10 to 11 sequences"),
        ("{levels: -1}", "takes integers"),
    ],
)
def test_a_lod_that_cannot_be_drawn_is_a_fault_of_the_spec(project, lod, words):
    with pytest.raises(Failure, match=words):
        programs(project, lod)


def test_a_weight_has_no_lod(project):
    [problem] = project.problems("inputs: {x: {dtype: float32, shape: [[4]], form: parameter, lod: {}}}")
    assert "only a fed input can have a LoD" in problem


@pytest.mark.parametrize("sequences", ["[1, 4]", "[3, 3]"])
def test_a_cache_that_ignores_the_lod_is_caught(project, lite_python, monkeypatch, sequences):
    monkeypatch.setenv("PYTHONPATH", str(project.root / "site"))
    project.write("site/stale-1.0.dist-info/METADATA", "Name: stale\nVersion: 1.0\n")
    project.write("site/stale-1.0.dist-info/entry_points.txt", "[opspec.targets]\nstale = stale:STALE\n")
    project.write("site/stale/__init__.py", STALE_INFO)
    project.write("site/stale/target.py", STALE_TARGET)
    project.spec(POOL % sequences, op="pool")
    assert project.opspec("generate").status == 0
    targets = [f"--target={name}" for name in ("lite", "stale", "tensorrt")]
    ran = project.pytest(*targets, f"--python=lite={lite_python}", f"--python=stale={lite_python}")
    assert {(record["target"], record["case"]["mode"], record["stage"]) for record in ran.records} == {
        (target, mode, stage)
        for target, stage in [("lite", "agreed"), ("stale", "mismatch"), ("tensorrt", "declined")]
        for mode in ("static", "dynamic")
    }
