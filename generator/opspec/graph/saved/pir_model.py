"""Reading a model that is saved as JSON, and copying its parts."""

import functools
import json
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import paddle

from opspec.core.op_view import OpView
from opspec.core.terms import CUSTOM_OP, ProgramFormat
from opspec.graph import files, pir
from opspec.graph.saved.nodes import Key, Model, Node, TensorType
from opspec.graph.saved.opened import Copy, OpenedModel
from opspec.graph.saved.parts import Part
from opspec.graph.subprogram import OpToCopy, copy_ops

# A file writes each dialect as a number.
_DIALECTS = {"1": "pd_op.", "3": CUSTOM_OP}


def program_of(path: Path, legacy: bool = False) -> Any:
    """Return the model's PIR program. The weights' values are not needed."""
    if legacy:
        return paddle.pir.translate_to_pir(paddle.base.core.ProgramDesc(path.read_bytes()))
    program = paddle.static.Program()
    paddle.base.core.deserialize_pir_program(str(path), program)
    return program


class PirModel(OpenedModel):
    def __init__(self, program: Any, path: Path) -> None:
        # Its ops are valid only while it lives.
        self._program, self._path = program, path
        self._walk = _Walk()
        self._walk.block(program.global_block(), ChainMap())
        self.model = self._walk.model()
        nodes = self.model.nodes
        # An op from a later release, or from a library that is not loaded, loads, but without its name.
        if not all(node.name for node in nodes):
            written = (op["#"].partition(".") for op in written_ops(self._written["program"]))
            names = (_DIALECTS.get(dialect, dialect + dot) + name for dialect, dot, name in written)
            nodes[:] = [
                replace(node, name=node.name or name) for node, name in zip(nodes, names, strict=True)
            ]

    def copy(self, part: Part, inputs: Mapping[Key, TensorType], tagged: bool) -> Copy:
        def to_copy(position: int) -> OpToCopy:
            op, is_tagged = self._walk.ops[position], tagged and not self.model.nodes[position].plumbing
            results = [Key(position, number) for number in range(op.num_results())]
            return OpToCopy(op, self._walk.reads[position], results, position if is_tagged else None)

        fed = {key: (self.name_of(key), tensor.shape, tensor.dtype) for key, tensor in inputs.items()}
        program, copies = copy_ops(map(to_copy, part.ops), fed)
        return Copy(program, [copies[key] for key in part.outputs])

    def write(self, part: Part, copy: Copy, input_names: Sequence[str], folder: Path) -> Path:
        path = files.serialize(copy.program, folder / "model.json", copy.outputs)
        self.restore(path, [*(None for _ in part.fed), *part.within(self.model)])
        return path

    @functools.cached_property
    def _written(self) -> Any:
        return json.loads(self._path.read_bytes())

    def restore(self, path: Path, positions: Sequence[int | None]) -> None:
        """Paddle upgrades an older file as it reads it, such as floats to doubles. A converter can tell.

        `positions` says which of this model's ops the first ops of the saved copy are.
        """
        saved = json.loads(path.read_bytes())
        if saved["base_code"]["version"] == self._written["base_code"]["version"]:
            return
        originals = list(written_ops(self._written["program"]))
        for op, position in zip(written_ops(saved["program"]), positions, strict=False):
            if position is not None:
                op |= {"#": originals[position]["#"], "A": originals[position]["A"]}
        saved["base_code"]["version"] = self._written["base_code"]["version"]
        path.write_text(json.dumps(saved))

    def stale_operands(self) -> Iterator[tuple[Any, Any]]:
        """Yield each operand whose value an op has overwritten in place, with the result of that op."""
        for position, op in enumerate(self._walk.ops):
            operands = [operand for operand in op.operands() if operand.source().initialized()]
            for operand, (value, key) in zip(operands, self._walk.reads[position], strict=False):
                writer = self.op_at(key.position)
                if key.number == 0 and pir.overwrites(writer) and not value.is_same(writer.result(0)):
                    yield operand, writer.result(0)

    def as_pir(self, copy: Copy) -> Any:
        return copy.program

    def op_at(self, position: int) -> Any:
        return self._walk.ops[position]

    def key_of(self, value: Any, reader: int) -> Key:
        """Return what a value stands for when an op reads it, by itself or in a list."""
        near = [reader, *(key.position for key in self.model.nodes[reader].operands)]
        return next(key for op in near for read, key in self._walk.reads[op] if read.is_same(value))


def written_ops(owner: Any) -> Iterator[Any]:
    """Yield the ops in a model's JSON, in the order of their positions."""
    for region in owner.get("regions", []):
        for block in region["blocks"]:
            for op in block["ops"]:
                yield op
                yield from written_ops(op)


class _Walk:
    def __init__(self) -> None:
        self.ops: list[Any] = []
        # For each position, the values that the op reads from its own block and from outer ones.
        self.reads: dict[int, list[tuple[Any, Key]]] = {}
        self._nodes: dict[int, Node] = {}
        self._keys: dict[int, Key] = {}
        self._tensors: dict[Key, TensorType] = {}
        self._starts: dict[Key, Key] = {}
        self._constants: set[int] = set()

    def model(self) -> Model:
        def named(names: Sequence[str]) -> list[tuple[dict[str, Any], Node]]:
            return [(self.ops[node.position].attrs(), node) for node in nodes if node.name in names]

        nodes = [self._nodes[position] for position in range(len(self.ops))]
        fetches = sorted(named([pir.FETCH]), key=lambda pair: pair[0]["col"])
        return Model(
            nodes,
            ProgramFormat.PIR,
            self._tensors,
            {attrs["name"]: Key(node.position, 0) for attrs, node in named(pir.INPUTS)},
            tuple(node.operands[0] for _, node in fetches),
            {Key(node.position, 0): attrs["parameter_name"] for attrs, node in named(["builtin.parameter"])},
            self._starts,
        )

    def block(self, block: Any, changed: ChainMap[Key, Key]) -> int:
        """`changed` leads from a value to the one that an op has written over it."""
        first = len(self.ops)
        for op in block.ops:
            self._visit(op, first, changed)
        return first

    def _visit(self, op: Any, block: int, changed: ChainMap[Key, Key]) -> None:
        name, position = op.name(), len(self.ops)
        self.ops.append(op)
        reads = [(v, self._latest(v, changed)) for v in op.operands_source() if v.initialized()]
        blocks = []
        for inner in op.blocks():
            self._name_loop_variables(position, inner.args(), [key for _, key in reads[1:]])
            blocks.append(self.block(inner, changed.new_child()))
        within = range(position + 1, len(self.ops))
        reads += [(v, self._latest(v, changed)) for v in pir.read_by(op)[op.num_operands() :]]
        self.reads[position] = reads
        for number, value in enumerate(op.results()):
            self._name(value, Key(position, number))
        if (written := pir.overwritten_by(op)) is not None:
            changed[self._latest(written, changed)] = Key(position, 0)

        operands = tuple(key for _, key in reads)
        varying = [key for key in operands if key.number < 0 or key.position not in self._constants]
        constant = op.num_results() > 0 and pir.is_constant(op.result(0)) and not varying
        if constant or (name == "builtin.combine" and not varying):
            self._constants.add(position)
        weighted = all(key.number >= 0 and self._nodes[key.position].from_weights for key in varying)
        plumbing = constant or pir.only_carries(name)
        self._nodes[position] = Node(
            name=name,
            position=position,
            layer=pir.layer_of(op),
            block=block,
            operands=operands,
            plumbing=plumbing,
            from_weights=(weighted and bool(varying) and not blocks) or name in pir.WEIGHTS,
            view=None if plumbing else _view(op, is_plain=not blocks),
            inner=within,
            blocks=tuple(blocks),
        )

    def _name_loop_variables(self, position: int, variables: Sequence[Any], starts: Sequence[Key]) -> None:
        for number, (variable, start) in enumerate(zip(variables, starts, strict=False)):
            if start in self._tensors:
                self._starts[self._name(variable, Key(position, -1 - number))] = start
            else:
                # A list cannot be fed, so a copy makes it again.
                self._keys[variable.id] = start

    def _name(self, value: Any, key: Key) -> Key:
        if value.initialized():
            self._keys[value.id] = key
            if value.is_dense_tensor_type():
                self._tensors[key] = TensorType(pir.dtype_name(value.dtype), tuple(value.shape))
        return key

    def _latest(self, value: Any, changed: Mapping[Key, Key]) -> Key:
        key = self._keys[value.id]
        while key in changed:
            key = changed[key]
        return key


def _view(op: Any, is_plain: bool) -> OpView:
    """Paddle does not name the operands of control flow, or those of an op that it does not know."""
    is_known = op.name().startswith(("pd_op.", CUSTOM_OP))
    return pir.view(op) if is_plain and is_known else OpView(op.name(), {}, {})
