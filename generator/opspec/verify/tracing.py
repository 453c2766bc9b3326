"""Recording every value of a model as Paddle computes it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from opspec.model.nodes import Model, Node
from opspec.model.parts import computing
from opspec.support.errors import OpspecError
from opspec.verify.bench import Bench
from opspec.verify.difference import FLOAT32, compare
from opspec.vocabulary.outcome import Failure

# Paddle holds all the results of one run, so a model is run in stretches of this many ops.
_STRETCH = 12

# For each block, the run points at which its values are known.
Points = Mapping[int, tuple[int, ...]]


def trace(bench: Bench, points: tuple[int, ...]) -> Points:
    """A block is missing from the result if Paddle cannot run it op by op."""
    known: dict[int, tuple[int, ...]] = {}
    waiting = [(0, points)]
    while waiting:
        block, reached = waiting.pop()
        if reached and not any(_record(bench, ops, reached) for ops in _stretches(bench.model, block)):
            known[block] = reached
            owners = [bench.model.nodes[op] for op in bench.model.ops_of(block)]
            waiting += [inner for node in owners if node.blocks for inner in _entered(bench, node, reached)]
    return known


def random_ops(bench: Bench, points: Points) -> set[int]:
    """Return the ops that give other results when Paddle runs them again on the same inputs."""
    model, found = bench.model, set[int]()
    for block, reached in points.items():
        for ops in _stretches(model, block):
            part = computing(model, model.results(ops), lambda _: True)
            with bench.scratch() as again:
                if bench.on_paddle(bench.job(part, reached[:1], again)):
                    continue
                for op in ops:
                    pairs = [
                        (k, bench.trace.get(k, reached[0]), again.get(k, reached[0]))
                        for k in model.results([op])
                    ]
                    if any(
                        compare(key, reached[0], first, second, FLOAT32.of([first])).difference
                        for key, first, second in pairs
                    ):
                        found.add(op)
    return found


def _record(bench: Bench, ops: Sequence[int], points: tuple[int, ...]) -> Failure | None:
    part = computing(bench.model, bench.model.results(ops), lambda op: op not in ops)
    failure = bench.on_paddle(bench.job(part, points, bench.trace))
    # Paddle lets an image shrink below nothing, and goes on. Only numpy objects, when it is given that value.
    if failure and "negative dimensions" in failure.message and not bench.model.nodes[ops[0]].block:
        raise OpspecError(
            "Paddle itself cannot run this model on the smallest of these inputs: a value inside it gets a "
            "negative size. Give larger sizes with --shape, or larger inputs with --inputs."
        )
    return failure


def _stretches(model: Model, block: int) -> Iterator[list[int]]:
    stretch: list[int] = []
    for op in filter(lambda op: model.results([op]), model.ops_of(block)):
        if stretch and (len(stretch) == _STRETCH or _overwrites(model.nodes[op])):
            yield stretch
            stretch = []
        stretch.append(op)
    if stretch:
        yield stretch


def _overwrites(node: Node) -> bool:
    """Such an op would spoil a value before it is recorded. A batch norm writes only to its statistics."""
    return bool(node.blocks) or (node.name.endswith("_") and node.name != "pd_op.batch_norm_")


def _entered(bench: Bench, node: Node, points: tuple[int, ...]) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Yield each inner block with the points at which it runs. A loop is recorded in its first round."""
    model = bench.model
    starts = {
        variable: start for variable, start in model.starts.items() if variable.position == node.position
    }
    wanted = computing(model, dict.fromkeys([node.operands[0], *starts.values()]), lambda _: True)
    with bench.scratch() as entry:
        if bench.on_paddle(bench.job(wanted, points, entry)):
            return
        for point in points:
            for variable, start in starts.items():
                bench.trace.put(variable, point, entry.get(start, point))
        holds = {point: bool(entry.get(node.operands[0], point).all()) for point in points}
    for block, condition in zip(node.blocks, (True, False), strict=False):
        # A branch that these inputs never take is tried all the same, because other inputs will take it.
        yield block, tuple(point for point in points if holds[point] is condition) or points
