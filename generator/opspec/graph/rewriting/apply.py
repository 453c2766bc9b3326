"""Giving each op of a saved program the first rewrite that suits it."""

import contextlib
import functools
import tempfile
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from opspec.core.arrays import Array
from opspec.core.call import Call
from opspec.core.errors import OpspecError
from opspec.core.rewrite import Change, Rewrite, Rewriting
from opspec.graph.cases.build import flat, resolve
from opspec.graph.graph import Graph
from opspec.graph.rewriting import folding
from opspec.graph.rewriting.editor import DoesNotFit, Editor, Site
from opspec.graph.rewriting.legacy_editor import LegacyEditor
from opspec.graph.rewriting.matching import Matched
from opspec.graph.rewriting.pir_editor import PirEditor
from opspec.graph.saved.loading import is_legacy, paddles_words

# The ops of a rewrite may be rewritten in turn, and so on, until there are this many steps.
_STEPS = 5


def changes(path: Path, weights: Mapping[str, Array], rewriting: Rewriting) -> list[Change]:
    """Return what `rewritten` would do."""
    return _apply(_editor(path, weights, {}), rewriting)


def suitable(path: Path, weights: Mapping[str, Array], rewriting: Rewriting) -> list[Change]:
    """Return every rewrite that an op is offered and whose condition it meets. Nothing is changed."""
    editor = _editor(path, weights, {})
    return [change for site in editor.sites() for change in _tried(editor, site, rewriting, _match)]


@contextlib.contextmanager
def rewritten(
    graph: Graph, path: Path, rewriting: Rewriting, positions: Mapping[int, int]
) -> Iterator[Graph]:
    """`path` holds the graph. `positions` leads from those in that file to those in the model."""
    editor = _editor(path, graph.weights, positions)
    if all(change.error for change in _apply(editor, rewriting)):
        yield graph
        return
    with tempfile.TemporaryDirectory() as folder:
        made = editor.written(graph, Path(folder))
        added = [
            name for name in made.weights.keys() - graph.weights.keys() if made.weights[name].dtype == "f4"
        ]
        yield replace(made, float16=graph.float16 and graph.float16.union(added))


def _editor(path: Path, weights: Mapping[str, Array], positions: Mapping[int, int]) -> Editor:
    return (LegacyEditor if is_legacy(path) else PirEditor)(path, weights, positions)


def _apply(editor: Editor, rewriting: Rewriting) -> list[Change]:
    found: list[Change] = []
    for step in range(_STEPS if rewriting.then else 1):
        sites = [site for site in editor.sites() if len(site.lineage.rewrites) == step]
        made = [change for site in sites for change in _until_one_works(editor, site, rewriting)]
        found += made
        if all(change.error for change in made):
            break
        editor.tidy()
    return found


def _until_one_works(editor: Editor, site: Site, rewriting: Rewriting) -> Iterator[Change]:
    for change in _tried(editor, site, rewriting, _use):
        yield change
        if not change.error:
            return


def _tried(
    editor: Editor, site: Site, rewriting: Rewriting, step: Callable[[Editor, Site, Rewrite], object]
) -> Iterator[Change]:
    position, earlier = site.lineage.position, site.lineage.rewrites
    for rewrite in rewriting.offered(position, bool(earlier)):
        is_of_format = rewrite.edit is None or rewrite.edit.format is editor.format
        if rewrite.id in earlier or not (rewrite.is_for(site.op.name()) and is_of_format):
            continue
        try:
            step(editor, site, rewrite)
        except DoesNotFit:
            continue
        except Exception as error:
            why = str(error) if isinstance(error, OpspecError) else paddles_words(error)
            yield Change(
                position, rewrite.id, f"{rewrite.source}: {rewrite.id} fails on {site.op.name()}: {why}"
            )
        else:
            yield Change(position, rewrite.id)


def _match(editor: Editor, site: Site, rewrite: Rewrite) -> Matched:
    if (match := Matched.of(rewrite, site.op)) is None:
        raise DoesNotFit("it does not meet the condition")
    if not (rewrite.edit or rewrite.chain):
        folding.read_for_shapes(site.op.results(), rewrite.reading_shapes)
    return match


def _use(editor: Editor, site: Site, rewrite: Rewrite) -> None:
    match = _match(editor, site, rewrite)
    if rewrite.edit:
        attrs = {name: match.evaluated(text) for name, text in rewrite.edit.attrs.items()}
        editor.edit(site, rewrite.id, rewrite.edit, attrs)
    elif rewrite.chain:
        editor.replace(site, rewrite.id, functools.partial(_traced, rewrite.chain, match))
    else:
        arrays = folding.folded(site.op, editor.weights, rewrite.reading_shapes)
        editor.replace(site, rewrite.id, lambda _: list(map(editor.weight, arrays)))


def _traced(chain: str, match: Matched, tensor: Callable[[Any], Any]) -> list[Any]:
    call = Call.parse(chain, frozenset(filter(match.is_tensor, match.operands)))
    return flat(resolve(call)(*(match.argument(name, tensor) for name in call.arguments or ())))
