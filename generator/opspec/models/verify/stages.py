"""Cutting a part into stages that run one after the other, each in one place."""

import graphlib
from collections.abc import Collection, Iterator, Mapping

from opspec.core.terms import Term
from opspec.graph.saved.nodes import Model
from opspec.graph.saved.parts import Part, computing
from opspec.graph.subgraphs import partition


class Placement(Term):
    PADDLE = "Paddle"
    TARGET = "target"
    # This is for an op that is kept in float32, while the rest is in float16.
    TARGET_IN_FLOAT32 = "target in float32"


def stages(model: Model, part: Part, places: Mapping[int, Placement]) -> Iterator[tuple[Placement, Part]]:
    """`places` has the place of each op of the part. Independent subgraphs share an engine."""
    if set(places.values()) == {Placement.TARGET}:
        yield Placement.TARGET, part
        return
    # What is computed from weights alone is computed again in each stage that reads it.
    counted = {
        op for op, place in places.items() if place is Placement.PADDLE or not model.nodes[op].from_weights
    }
    fed = {model.maker(key) for key in part.fed}
    for place, ops in _in_order(model, counted, places):
        wanted = [
            key
            for key in model.results(sorted(ops))
            if key in part.outputs or any(op in places and op not in ops for op in model.readers[key])
        ]
        if wanted:
            yield place, computing(model, wanted, ((counted - ops) | fed).__contains__)
    if rest := [key for key in part.outputs if model.maker(key) not in counted]:
        yield Placement.PADDLE, computing(model, rest, counted.__contains__)


def _in_order(
    model: Model, ops: Collection[int], places: Mapping[int, Placement]
) -> Iterator[tuple[Placement, set[int]]]:
    reads = model.reads_among(ops)
    subgraphs = partition(reads, {op for op in ops if places[op] is Placement.TARGET})
    members = {op: [op] for op in ops if places[op] is not Placement.TARGET}
    members |= {group[0]: group for group in subgraphs}
    leader = {op: first for first, group in members.items() for op in group}
    sources = {
        first: {leader[read] for op in group for read in reads[op]} for first, group in members.items()
    }
    sorter = graphlib.TopologicalSorter({first: before - {first} for first, before in sources.items()})
    sorter.prepare()
    ready = set(sorter.get_ready())
    while ready:
        place, stage = min((places[first] for first in ready), key=list(Placement).index), set[int]()
        while now := {first for first in ready if places[first] is place}:
            stage |= {op for first in now for op in members[first]}
            sorter.done(*now)
            ready = (ready - now) | set(sorter.get_ready())
        yield place, stage
