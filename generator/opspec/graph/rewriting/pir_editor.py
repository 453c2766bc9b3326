"""Rewriting a .json file."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import paddle
from paddle.base.libpaddle import pir as ir

from opspec.core.arrays import Array
from opspec.core.rewrite import Edit
from opspec.core.terms import ProgramFormat
from opspec.graph import files, pir
from opspec.graph.executor import no_call_stacks
from opspec.graph.graph import Graph
from opspec.graph.rewriting.editor import DoesNotFit, Editor, Lineage, Site, Trace, results_of
from opspec.graph.saved.pir_model import PirModel, program_of, written_ops


class PirEditor(Editor):
    format = ProgramFormat.PIR

    def __init__(self, path: Path, weights: Mapping[str, Array], positions: Mapping[int, int]) -> None:
        """`positions` leads from an op's position in the file to that in the model, if they differ."""
        super().__init__(weights)
        self._program = program_of(path)
        self._opened = PirModel(self._program, path)
        # While it is edited, ops read the result of an op in place, and not the value that it overwrote.
        self._redirected: list[tuple[int, Any, int]] = []
        for operand, latest in self._opened.stale_operands():
            self._redirected.append((operand.owner().id(), operand, operand.source().id))
            operand.set_source(latest)
        # Each of these has an op's id as its key.
        self._in_file = {op.id(): position for position, op in enumerate(self._ops())}
        self._lineages = {
            key: Lineage(positions.get(k, -1) if positions else k) for key, k in self._in_file.items()
        }
        self._floats: dict[int, Sequence[str]] = {}
        self._unread: set[int] = set()

    def sites(self) -> list[Site]:
        ops = (op for op in self._ops() if not (op.num_regions() or pir.only_carries(op.name())))
        return [
            Site(op, self._lineages[op.id()], op.id()) for op in ops if _is_read(op) or pir.overwrites(op)
        ]

    def replace(self, site: Site, rewrite: str, trace: Trace) -> None:
        op, old = site.op, results_of(site.op)
        if pir.overwrites(op) and not self._is_outermost(op):
            raise DoesNotFit("it may write to a value outside its block")
        try:
            with paddle.static.program_guard(self._program, paddle.static.Program()), no_call_stacks():
                paddle.pir.set_insertion_point(op)
                new = list(trace(lambda value: value))
                if any(value.initialized() and not value.use_empty() for value in old[len(new) :]):
                    raise DoesNotFit("the model reads a result that the rewrite does not give")
                pairs = [(was, self._in_place_of(was, now)) for was, now in zip(old, new, strict=False)]
            for was, now in pairs:
                was.replace_all_uses_with(now)
                # Paddle declares a wrong dtype for a few results, and a fetch op repeats that.
                for fetch in (reader for reader in now.all_used_ops() if reader.name() == pir.FETCH):
                    fetch.result(0).set_type(now.type())
            self._unread |= {op.id(), *(value.get_defining_op().id() for value in old if value.initialized())}
        finally:
            made = [other.id() for other in self._ops() if other.id() not in self._lineages]
            self._lineages |= dict.fromkeys(made, site.lineage.after(rewrite))
            self._unread.update(made)

    def _in_place_of(self, old: Any, new: Any) -> Any:
        maker = new.get_defining_op()
        if maker is None or maker.id() in self._lineages or maker.name() in pir.WEIGHTS:
            # A value that has another use must be neither overwritten nor renamed.
            if not any(pir.overwrites(op) or op.name() == pir.FETCH for op in old.all_used_ops()):
                return new
            new = paddle.assign(new)
        # Paddle may know fewer of the sizes of a chain's result, and the later ops were declared with more.
        if len(new.shape) == len(old.shape):
            sizes = [size if size >= 0 else known for size, known in zip(new.shape, old.shape, strict=True)]
            new.set_type(ir.create_shaped_type(new.type(), sizes))
        return new

    def edit(self, site: Site, rewrite: str, edit: Edit, attrs: Mapping[str, Any]) -> None:
        self._floats[site.key] = [*self._floats.get(site.key, ()), *edit.floats]
        self._lineages[site.key] = site.lineage.after(rewrite)

    def tidy(self) -> None:
        for op in reversed(list(self._ops())):
            has_effects = op.name() in pir.INPUTS or (pir.overwrites(op) and not self._is_outermost(op))
            if op.id() in self._unread and op.num_results() and not (_is_read(op) or has_effects):
                makers = (value.get_defining_op() for value in op.operands_source() if value.initialized())
                self._unread |= {maker.id() for maker in makers if maker is not None}
                op.erase()
        self._unread.clear()

    def written(self, graph: Graph, folder: Path) -> Graph:
        path, ops = folder / "model.json", list(self._ops())
        self._undo_redirection({op.id() for op in ops})
        files.serialize(self._program, path)
        self._opened.restore(path, [self._in_file.get(op.id()) for op in ops])
        saved = json.loads(path.read_bytes())
        for op, written in zip(ops, written_ops(saved["program"]), strict=True):
            for attr in written["A"] if op.id() in self._floats else ():
                if attr["N"] in self._floats[op.id()]:
                    _as_float(attr["AT"])
        path.write_text(json.dumps(saved))
        names = [op.attrs()["parameter_name"] for op in ops if op.name() == "builtin.parameter"]
        files.save_weights(weights := {name: self.weights[name] for name in names}, path)
        computing = [site for site in self.sites() if not all(map(pir.is_constant, site.op.results()))]
        for site in computing if graph.settings and graph.settings.whole else ():
            pir.tag(site.op, [site.lineage.position])
        tested = {op.name() for op in graph.must_convert}
        return replace(
            graph,
            must_convert=[
                s.op for s in computing if tested and (s.lineage.rewrites or s.op.name() in tested)
            ],
            program=self._program,
            outputs=files.remove_fetches(self._program, self.format),
            weights=weights,
            saved=path,
        )

    def _undo_redirection(self, alive: set[int]) -> None:
        """Ops that were not rewritten must reach the converter as they were, because it can tell."""
        undone = [
            (operand, value)
            for reader, operand, was in self._redirected
            if reader in alive
            for value in _in_same_memory(operand.source())
            if value.id == was
        ]
        for operand, value in undone:
            operand.set_source(value)

    def _ops(self) -> Iterator[Any]:
        return pir.every_op(self._program.global_block())

    def _is_outermost(self, op: Any) -> bool:
        return bool(op.get_parent_block().parent_op.name() == "builtin.module")


def _is_read(op: Any) -> bool:
    return any(value.initialized() and not value.use_empty() for value in op.results())


def _in_same_memory(value: Any) -> Iterator[Any]:
    """Yield the values that ops in place have overwritten, one after the other, to give this one."""
    while (op := value.get_defining_op()) is not None and (value := pir.overwritten_by(op)) is not None:
        yield value


def _as_float(attribute: dict[str, Any]) -> None:
    if attribute["#"] == "0.a_f64":
        attribute["#"] = "0.a_f32"
    for item in attribute["D"] if attribute["#"] == "0.a_array" else ():
        _as_float(item)
