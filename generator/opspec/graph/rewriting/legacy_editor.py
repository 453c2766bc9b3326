"""Rewriting a .pdmodel file. Its ops are matched in Paddle's translation, and changed in the file itself."""

import functools
import itertools
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import paddle
from paddle.base.proto import framework_pb2 as proto

from opspec.core.arrays import Array
from opspec.core.rewrite import Edit
from opspec.core.terms import ProgramFormat
from opspec.graph import files, pir
from opspec.graph.executor import no_call_stacks, using
from opspec.graph.graph import Graph
from opspec.graph.rewriting.editor import DoesNotFit, Editor, Lineage, Site, Trace, results_of

# In the translation, a variable that is written again has this and the writer's position after its name.
_VERSION = "@version"
# While a chain is traced, an operand has this before its name, since Paddle may give a new value that name.
_OPERAND = "operand@"
_FIELDS = {bool: ("BOOLEAN", "b"), int: ("INT", "i"), float: ("FLOAT", "f"), str: ("STRING", "s")}
_LIST_FIELDS = {bool: "bools", int: "ints", float: "floats", str: "strings"}


class UnreadableProgram(Exception):
    """Paddle saves some programs that it can neither read again nor translate."""


class LegacyEditor(Editor):
    format = ProgramFormat.LEGACY

    def __init__(self, path: Path, weights: Mapping[str, Array], positions: Mapping[int, int]) -> None:
        """`positions` leads from an op's position in the file to that in the model, if they differ."""
        super().__init__(weights)
        self._file = proto.ProgramDesc.FromString(path.read_bytes())
        self._block = self._file.blocks[0]
        self._lineages = [
            Lineage(positions.get(k, -1) if positions else k) for k in range(len(self._block.ops))
        ]
        # By an op's position, the ops that will stand for it.
        self._replacements: dict[int, Sequence[Any]] = {}

    def sites(self) -> list[Site]:
        # A block may write to any variable outside it, so no value could be told from a later one.
        if len(self._file.blocks) > 1:
            return []
        numbered, self._versions = _with_versions(self._file)
        try:
            desc = paddle.base.core.ProgramDesc(numbered.SerializeToString())
            # Its ops are valid only while it lives.
            self._translation, values = paddle.pir.translate_to_pir_with_param_map(desc)
        except (RuntimeError, ValueError) as error:
            # After a rewrite, the fault would be ours.
            if any(lineage.rewrites for lineage in self._lineages):
                raise
            raise UnreadableProgram(str(error)) from error
        ops = numbered.blocks[0].ops
        self._names = {value.id: name for name, held in values.items() for value in held}
        read = {name for op in ops for name in _read_by(op)} - self.weights.keys()
        self._written = [_names(op.outputs) for op in ops]
        self._needed = [read.intersection(names) for names in self._written]
        found = []
        for position, needed in enumerate(self._needed):
            makers = [values[name][0].get_defining_op() for name in sorted(needed & values.keys())]
            if makers and not pir.only_carries(makers[0].name()):
                found.append(Site(makers[0], self._lineages[position], position))
        return found

    def replace(self, site: Site, rewrite: str, trace: Trace) -> None:
        old = self._results(site)
        operands = {_OPERAND + _plain(name): _plain(name) for name in self._names.values()}
        with using(self.format), no_call_stacks():
            scratch = paddle.static.Program()
            with paddle.static.program_guard(scratch, paddle.static.Program()):
                new = trace(functools.partial(self._variable, site))
                pairs = [pair for pair in zip(old, new, strict=False) if pair[0] in self._needed[site.key]]
                renamed: dict[str, str] = {}
                for name, value in pairs:
                    is_taken = any(value.name in names for names in (operands, self.weights, renamed))
                    renamed[(paddle.assign(value) if is_taken else value).name] = _plain(str(name))
        if len(pairs) < len(self._needed[site.key]):
            raise DoesNotFit("the model reads a result that the rewrite does not give")
        blocks = proto.ProgramDesc.FromString(scratch.desc.serialize_to_string()).blocks
        if len(blocks) > 1:
            raise DoesNotFit("a .pdmodel file gets no control flow")
        declared = {variable.name for variable in self._block.vars}
        unused = (name for k in itertools.count() if (name := f"rewritten_{k}") not in declared)
        for variable in blocks[0].vars:
            if variable.name in operands:
                renamed[variable.name] = operands[variable.name]
            elif variable.name not in renamed:
                renamed[variable.name] = variable.name if variable.name in self.weights else next(unused)
                variable.name = renamed[variable.name]
                self._block.vars.append(variable)
        for op in blocks[0].ops:
            _set_attrs(op, [attr for attr in op.attrs if attr.name != "op_callstack"])
            for slot in [*op.inputs, *op.outputs]:
                slot.arguments[:] = [renamed[name] for name in slot.arguments]
        self._replacements[site.key] = blocks[0].ops
        self._lineages[site.key] = site.lineage.after(rewrite)

    def _results(self, site: Site) -> Sequence[str | None]:
        """Return the variable of each result. Of a list, the translation has only the items that are read."""
        if site.op.num_results() == 1 and site.op.result(0).is_combine():
            return self._written[site.key]
        return [self._names.get(value.id) if value.initialized() else None for value in results_of(site.op)]

    def _variable(self, site: Site, value: Any) -> Any:
        """The translation has some values that the file holds in another way, such as an attribute."""
        if (name := self._names.get(value.id)) is None:
            maker = value.get_defining_op()
            if (held := pir.constant(value)) is not None:
                return self.weight(held)
            if maker.name() != "pd_op.stack":
                raise DoesNotFit("the file has no variable for one of its operands")
            items = pir.combined(maker.operand_source(0)) or []
            return paddle.concat([paddle.reshape(self._variable(site, item), [1]) for item in items])
        if self._versions[site.key].get(_plain(name), _plain(name)) != name:
            raise DoesNotFit("one of its operands has been overwritten")
        block = paddle.static.default_main_program().global_block()
        return block.create_var(
            name=_OPERAND + _plain(name), shape=value.shape, dtype=pir.dtype_name(value.dtype)
        )

    def edit(self, site: Site, rewrite: str, edit: Edit, attrs: Mapping[str, Any]) -> None:
        op = self._block.ops[site.key]
        op.type = edit.type or op.type
        kept = [attr for attr in op.attrs if attr.name not in attrs]
        _set_attrs(op, [*kept, *(_attribute(name, value) for name, value in attrs.items())])
        like = next(variable for variable in self._block.vars if variable.name in _names(op.outputs))
        slots = {slot.parameter: slot for slot in op.outputs}
        for name in edit.outputs:
            slot = slots.get(name) or op.outputs.add(parameter=name)
            if not slot.arguments:
                slot.arguments.append(f"{like.name}.{name}{site.key}")
                self._block.vars.add(name=slot.arguments[0], type=like.type)
        self._lineages[site.key] = site.lineage.after(rewrite)

    def tidy(self) -> None:
        kept, needed = [], set[str]()
        for position, original in reversed(list(enumerate(self._block.ops))):
            for op in reversed(self._replacements.get(position, [original])):
                if op.type in ("feed", "fetch") or needed.intersection(_names(op.outputs)):
                    needed = needed.difference(_names(op.outputs)).union(_read_by(op))
                    kept.append((proto.OpDesc.FromString(op.SerializeToString()), self._lineages[position]))
        used = {name for op, _ in kept for name in [*_read_by(op), *_names(op.outputs)]}
        variables = [variable for variable in self._block.vars if variable.name in used]
        tidied = proto.BlockDesc(idx=0, parent_idx=-1, vars=variables, ops=[op for op, _ in reversed(kept)])
        self._block.CopyFrom(tidied)
        self._lineages, self._replacements = [lineage for _, lineage in reversed(kept)], {}

    def written(self, graph: Graph, folder: Path) -> Graph:
        path = folder / "model.pdmodel"
        path.write_bytes(self._file.SerializeToString())
        weights = {v.name: self.weights[v.name] for v in self._block.vars if v.name in self.weights}
        files.save_weights(weights, path)
        with using(self.format):
            program = paddle.static.Program.parse_from_string(path.read_bytes())
        outputs = files.remove_fetches(program, self.format)
        return replace(graph, program=program, outputs=outputs, weights=weights, saved=path)


def _with_versions(file: Any) -> tuple[Any, list[dict[str, str]]]:
    """Return a copy that writes each variable once, and for each op the new names that hold before it."""
    numbered = proto.ProgramDesc.FromString(file.SerializeToString())
    block, latest, before, written = numbered.blocks[0], dict[str, str](), [], set[str]()
    variables = {variable.name: variable for variable in block.vars if not variable.persistable}
    for position, op in enumerate(block.ops):
        before.append(dict(latest))
        for slot in op.inputs:
            slot.arguments[:] = [latest.get(name, name) for name in slot.arguments]
        for name in written.intersection(_names(op.outputs), variables):
            latest[name] = f"{name}{_VERSION}{position}"
            block.vars.add(name=latest[name], type=variables[name].type)
        written.update(_names(op.outputs))
        for slot in op.outputs:
            slot.arguments[:] = [latest.get(name, name) for name in slot.arguments]
    return numbered, before


def _plain(name: str) -> str:
    return name.partition(_VERSION)[0]


def _names(slots: Iterable[Any]) -> list[str]:
    return [name for slot in slots for name in slot.arguments]


def _read_by(op: Any) -> list[str]:
    """An attribute may name variables too."""
    return [*_names(op.inputs), *(name for a in op.attrs for name in [a.var_name, *a.vars_name] if name)]


def _set_attrs(op: Any, attrs: Sequence[Any]) -> None:
    op.CopyFrom(proto.OpDesc(type=op.type, inputs=op.inputs, outputs=op.outputs, attrs=attrs))


def _attribute(name: str, value: Any) -> Any:
    if not isinstance(value, list):
        kind, field = _FIELDS[type(value)]
        return proto.OpDesc.Attr(name=name, type=kind, **{field: value})
    item = type(value[0]) if value else int
    return proto.OpDesc.Attr(name=name, type=f"{_FIELDS[item][0]}S", **{_LIST_FIELDS[item]: value})
