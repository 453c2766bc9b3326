"""Recording every value of a model as Paddle computes it."""

from collections.abc import Iterator, Mapping, Sequence

from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure
from opspec.graph.saved.nodes import Model, Node
from opspec.graph.saved.parts import computing
from opspec.models.verify.mismatch import FLOAT32, compare
from opspec.models.verify.workers import ModelWorkers

# Paddle holds all the results of one run, so a model is run in stretches of this many ops.
_STRETCH = 12

# For each block, the run points at which its values are known.
Points = Mapping[int, tuple[int, ...]]


def trace(workers: ModelWorkers, points: tuple[int, ...]) -> Points:
    """A block is missing from the result if Paddle cannot run it op by op."""
    known: dict[int, tuple[int, ...]] = {}
    waiting = [(0, points)]
    while waiting:
        block, reached = waiting.pop()
        if reached and not any(_record(workers, ops, reached) for ops in _stretches(workers.model, block)):
            known[block] = reached
            owners = [workers.model.nodes[op] for op in workers.model.ops_of(block)]
            waiting += [inner for node in owners if node.blocks for inner in _entered(workers, node, reached)]
    return known


def random_ops(workers: ModelWorkers, points: Points) -> set[int]:
    """Return the ops that give other results when Paddle runs them again on the same inputs."""
    model, found = workers.model, set[int]()
    for block, reached in points.items():
        for ops in _stretches(model, block):
            part = computing(model, model.results(ops), lambda _: True)
            with workers.scratch() as again:
                if workers.on_paddle(workers.job(part, reached[:1], again)):
                    continue
                for key in model.results(ops):
                    first, second = workers.trace.get(key, reached[0]), again.get(key, reached[0])
                    if compare(key, reached[0], first, second, FLOAT32.of([first])).difference:
                        found.add(key.position)
    return found


def _record(workers: ModelWorkers, ops: Sequence[int], points: tuple[int, ...]) -> Failure | None:
    part = computing(workers.model, workers.model.results(ops), lambda op: op not in ops)
    failure = workers.on_paddle(workers.job(part, points, workers.trace))
    # Paddle lets an image shrink below nothing, and goes on. Only numpy objects, when it is given that value.
    if failure and "negative dimensions" in failure.message and not workers.model.nodes[ops[0]].block:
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


def _entered(
    workers: ModelWorkers, node: Node, points: tuple[int, ...]
) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Yield each inner block with the points at which it runs. A loop is recorded in its first round."""
    model = workers.model
    starts = {
        variable: start for variable, start in model.starts.items() if variable.position == node.position
    }
    wanted = computing(model, dict.fromkeys([node.operands[0], *starts.values()]), lambda _: True)
    with workers.scratch() as entry:
        if workers.on_paddle(workers.job(wanted, points, entry)):
            return
        for point in points:
            for variable, start in starts.items():
                workers.trace.put(variable, point, entry.get(start, point))
        holds = {point: bool(entry.get(node.operands[0], point).all()) for point in points}
    for block, condition in zip(node.blocks, (True, False), strict=False):
        # A branch that these inputs never take is tried all the same, because other inputs will take it.
        yield block, tuple(point for point in points if holds[point] is condition) or points
