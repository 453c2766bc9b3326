"""Telling whether two reduced graphs fail for one cause."""

from collections.abc import Hashable

from opspec.core.outcome import Outcome, Stage
from opspec.judge.messages import is_silent_death, kind_of_failure
from opspec.suites.explore.graph import GraphOp, OpGraph


def cause_of(graph: OpGraph, outcome: Outcome) -> Hashable:
    """An error names its cause. A wrong result or a silent crash does not, so there the ops count too."""
    kind = kind_of_failure(outcome)
    if outcome.stage is Stage.MISMATCH and len(graph.ops) > 1:
        makers = _behind(graph, graph.outputs[outcome.output])
        # Any other op only disturbs the result. How it is connected says more than its name.
        touches = {_connection(op, makers) for op in graph.ops if op not in makers}
        return kind, frozenset(op.pir for op in makers), frozenset(touches)
    is_mute = outcome.stage in (Stage.MISMATCH, Stage.TIMEOUT) or is_silent_death(outcome.message)
    return kind, frozenset(op.pir for op in graph.ops if is_mute)


def _behind(graph: OpGraph, output: str) -> list[GraphOp]:
    needed, found = {output}, []
    for op in reversed(graph.ops):
        if needed.intersection(op.results):
            found.append(op)
            needed.update(op.links.values())
    return found


def _connection(op: GraphOp, others: list[GraphOp]) -> str:
    read = set(op.input_names)
    if any(read.intersection(other.results) for other in others):
        return "it reads a result"
    shares = any(read.intersection(other.input_names) for other in others)
    return "it shares an input" if shares else "it stands apart"
