"""Sending a pack of cases through the rewrites, as the file that a user would have of it."""

import contextlib
import itertools
import tempfile
from collections.abc import Iterator
from pathlib import Path

from opspec.core.rewrite import Change
from opspec.core.terms import ProgramFormat
from opspec.graph import files
from opspec.graph.cases.build import BuiltPack
from opspec.graph.graph import Graph
from opspec.graph.rewriting import apply
from opspec.graph.rewriting.legacy_editor import UnreadableProgram
from opspec.graph.saved.opening import opened
from opspec.graph.saved.parts import computing


@contextlib.contextmanager
def rewritten(pack: BuiltPack, is_saved: bool) -> Iterator[Graph]:
    """`is_saved` says whether the converter would read what Paddle's own save makes of the graph."""
    graph = pack.graph
    with contextlib.ExitStack() as stack:
        if rewriting := pack.programs[0].rewriting:
            path = stack.enter_context(_file(graph, is_saved))
            with contextlib.suppress(UnreadableProgram):
                graph = stack.enter_context(apply.rewritten(graph, path, rewriting, {}))
        yield graph


def changes(pack: BuiltPack, is_saved: bool) -> list[list[Change]]:
    """Return what the rewrites do to each case."""
    if (rewriting := pack.programs[0].rewriting) is None:
        return [[] for _ in pack.programs]
    with _file(pack.graph, is_saved) as path:
        found, model = apply.changes(path, pack.graph.weights, rewriting), opened(path).model
    ends = itertools.pairwise([0, *itertools.accumulate(map(len, pack.outputs))])
    parts = (computing(model, model.outputs[start:end], lambda _: False) for start, end in ends)
    return [
        [change for change in found if change.position in ops]
        for ops in (part.within(model) for part in parts)
    ]


@contextlib.contextmanager
def _file(graph: Graph, is_saved: bool) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        if is_saved or graph.format is ProgramFormat.LEGACY:
            yield graph.save(folder)
        else:
            yield files.serialize(graph.program, Path(folder, "model.json"), graph.outputs)
