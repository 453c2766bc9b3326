"""Reading a model that is saved as a .pdmodel file, and copying its parts."""

import functools
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import paddle
from paddle.base.proto import framework_pb2

from opspec.core.op_view import Operand, OpView
from opspec.core.terms import Form, ProgramFormat
from opspec.graph import pir
from opspec.graph.executor import using
from opspec.graph.saved.nodes import Key, Model, Node, TensorType
from opspec.graph.saved.opened import Copy, OpenedModel
from opspec.graph.saved.parts import Part

_CONSTANTS = ("fill_constant", "assign_value")
_DENSE = paddle.base.core.VarDesc.VarType.DENSE_TENSOR
# These attributes say where an op came from, and not what it computes.
_BOOKKEEPING = ("op_", "with_quant_attr")


class LegacyModel(OpenedModel):
    def __init__(self, path: Path) -> None:
        self._bytes = path.read_bytes()
        self._desc = paddle.base.core.ProgramDesc(self._bytes)
        block = self._desc.block(0)
        self._ops = [block.op(position) for position in range(block.op_size())]
        variables = {variable.name(): variable for variable in block.all_vars()}
        stored = sorted(name for name, v in variables.items() if v.persistable() and v.type() == _DENSE)
        # A program writes to a name many times. This has the value that each name holds so far.
        latest = {name: Key(-1, number) for number, name in enumerate(stored)}
        weights = {key: name for name, key in latest.items()}
        self._variables = {key: variables[name] for name, key in latest.items()}
        self._tensors = {key: _tensor(variable) for key, variable in self._variables.items()}
        # For each op, the values in each of its input slots.
        self._slots: list[dict[str, list[Key]]] = []
        nodes: list[Node] = []
        for position, op in enumerate(self._ops):
            slots = {slot: [latest[n] for n in op.input(slot) if n in latest] for slot in op.input_names()}
            self._slots.append(slots)
            nodes.append(self._node(position, nodes))
            for number, name in enumerate(op.output_arg_names()):
                if name in variables:
                    key = Key(position, number)
                    self._variables[key] = variables[name]
                    if variables[name].type() == _DENSE:
                        self._tensors[key] = _tensor(variables[name])
                    # A batch norm names its statistics as results too, but leaves them as they are.
                    if name not in weights.values():
                        latest[name] = key
        feeds, fetches = (
            sorted((node for node in nodes if node.name == name), key=self._column)
            for name in ("feed", "fetch")
        )
        self.model = Model(
            nodes,
            ProgramFormat.LEGACY,
            self._tensors,
            {self._ops[node.position].output("Out")[0]: Key(node.position, 0) for node in feeds},
            tuple(node.operands[0] for node in fetches),
            weights,
            divisible=self._desc.num_blocks() == 1,
        )

    def copy(self, part: Part, inputs: Mapping[Key, TensorType], tagged: bool) -> Copy:
        # This keeps the versions of the ops, which a converter may read.
        desc = paddle.base.core.ProgramDesc(self._desc)
        block = desc.block(0)
        block._remove_op(0, block.op_size())
        for variable in block.all_vars():
            block._remove_var(variable.name().encode())

        def declared(name: str, key: Key, tensor: TensorType | None = None) -> str:
            variable, original = block.var(name.encode()), self._variables[key]
            variable.set_type(original.type())
            variable.set_persistable(key in self.model.weights)
            if key in self._tensors:
                variable.set_dtype(original.dtype())
                variable.set_shape(list((tensor or self._tensors[key]).shape))
            return name

        given = {key: declared(self.name_of(key), key, inputs.get(key)) for key in (*inputs, *part.weights)}
        weights = {given[key] for key in part.weights}
        for position in part.ops:
            op, original = block.append_op(), self._ops[position]
            op.copy_from(original)
            for slot, keys in self._slots[position].items():
                op.set_input(slot, [given.get(key) or _result_name(key) for key in keys])
            numbers = {name: number for number, name in enumerate(original.output_arg_names())}
            for slot in original.output_names():
                results = {name: Key(position, numbers[name]) for name in original.output(slot)}
                names = [
                    name if name in weights else declared(_result_name(key), key)
                    for name, key in results.items()
                    if key in self._variables
                ]
                op.set_output(slot, names)
        with using(ProgramFormat.LEGACY):
            program = paddle.static.Program.parse_from_string(desc.serialize_to_string())
        names = [_result_name(key) if key.position in part.ops else given[key] for key in part.outputs]
        return Copy(program, [program.global_block().var(name) for name in names])

    def write(self, part: Part, copy: Copy, input_names: Sequence[str], folder: Path) -> Path:
        with using(ProgramFormat.LEGACY):
            program = copy.program.clone()
            paddle.static.io.prepend_feed_ops(program, input_names)
            paddle.static.io.append_fetch_ops(program, [value.name for value in copy.outputs])
        # Paddle adds default attributes when it reads a file. A converter may fail for the lack of them.
        message = framework_pb2.ProgramDesc.FromString(program.desc.serialize_to_string())
        for op in message.blocks[0].ops:
            kept = [attr for attr in op.attrs if (op.type, attr.name) in self._saved_attributes]
            op.ClearField("attrs")
            op.attrs.extend(kept)
        (folder / "model.pdmodel").write_bytes(message.SerializeToString())
        return folder / "model.pdmodel"

    @functools.cached_property
    def _saved_attributes(self) -> set[tuple[str, str]]:
        ops = framework_pb2.ProgramDesc.FromString(self._bytes).blocks[0].ops
        return {(op.type, attr.name) for op in ops for attr in op.attrs}

    def as_pir(self, copy: Copy) -> Any:
        block = copy.program.global_block()
        made = {name for op in block.ops for name in op.output_arg_names}
        with using(ProgramFormat.LEGACY):
            program = copy.program.clone()
            inputs = [
                name for name, value in block.vars.items() if name not in made and not value.persistable
            ]
            paddle.static.io.prepend_feed_ops(program, inputs)
        return paddle.pir.translate_to_pir(program.desc)

    def slots(self, position: int) -> tuple[dict[str, list[Key]], dict[str, list[Key]]]:
        """Return the values in each input slot of an op, and those in each output slot."""
        op = self._ops[position]
        results = {name: Key(position, number) for number, name in enumerate(op.output_arg_names())}
        return self._slots[position], {
            slot: [results[n] for n in op.output(slot)] for slot in op.output_names()
        }

    def needed_outputs(self, position: int) -> list[str]:
        """Return the output slots that Paddle asks for in a new op. It leaves some out when it saves one."""
        proto = paddle.base.framework.OpProtoHolder.instance().op_proto_map.get(self._ops[position].type())
        return [slot.name for slot in proto.outputs if not slot.dispensable] if proto else []

    def _node(self, position: int, earlier: Sequence[Node]) -> Node:
        op, slots = self._ops[position], self._slots[position]
        operands = tuple(key for keys in slots.values() for key in keys)
        sources = [earlier[key.position] for key in operands if key.position >= 0]
        # A legacy converter runs a constant as it runs any op, so a constant may be to blame.
        plumbing = op.type() in ("feed", "fetch")
        names = [name for name in op.attr_names() if not name.startswith(_BOOKKEEPING)]
        attrs = {name: pir.plain(op.attr(name)) for name in sorted(names) if name != "sub_block"}
        shown = {
            slot: [self._operand(key) for key in keys if key in self._tensors] for slot, keys in slots.items()
        }
        view = OpView(op.type(), {s: v[0] if len(v) == 1 else v or None for s, v in shown.items()}, attrs)
        weighted = (bool(operands) or op.type() in _CONSTANTS) and all(node.from_weights for node in sources)
        # A legacy op does not name its layer, but the name of its result tells much the same.
        layer = min(op.output_arg_names(), default=None)
        return Node(op.type(), position, layer, 0, operands, plumbing, weighted, None if plumbing else view)

    def _operand(self, key: Key) -> Operand:
        dtype, shape = self._tensors[key]
        return Operand(dtype, list(shape), Form.PARAMETER if key.position < 0 else Form.FEED)

    def _column(self, node: Node) -> int:
        return int(self._ops[node.position].attr("col"))


def _tensor(variable: Any) -> TensorType:
    return TensorType(pir.dtype_name(variable.dtype()), tuple(variable.shape()))


def _result_name(key: Key) -> str:
    return f"result_{key.position}_{key.number}"
