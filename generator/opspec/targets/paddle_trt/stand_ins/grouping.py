"""The stand-in for Paddle's subgraph pass. It moves the marked ops into group ops."""

import graphlib
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import paddle
from paddle.base.libpaddle import pir as ir

from opspec.graph.pir import positions
from opspec.graph.subgraphs import partition
from opspec.targets.paddle_trt.stand_ins.marker import is_marked

_GROUP = "opspec_group"
_real_name = paddle.pir.Operation.name

# Once a model has been grouped, this holds one list: the positions of the ops that are in no group.
left_out: list[list[int]] = []


def name_of(op: Any) -> str:
    """Python cannot make a real group op, so another op that holds one block takes its name."""
    name: str = _real_name(op)
    return "builtin.group" if name == "pd_op.pylayer" and op.has_attr(_GROUP) else name


def group(program: Any) -> None:
    block = program.global_block()
    ops = block.ops
    position = {op.id(): index for index, op in enumerate(ops)}
    reads = {
        index: {position[v.get_defining_op().id()] for v in ir.get_used_external_value(op) if v.initialized()}
        for index, op in enumerate(ops)
    }
    [least] = paddle.get_flags("FLAGS_trt_min_group_size").values()
    marked = {index for index, op in enumerate(ops) if is_marked(op)}
    subgraphs = [members for members in partition(reads, marked) if len(members) >= least]
    depths = _depths(reads, subgraphs)
    grouped = {index for members in subgraphs for index in members}
    outside = [op for index, op in enumerate(ops) if index not in grouped]
    left_out[:] = [positions(outside)]
    for depth in sorted(set(depths.values())):
        # Subgraphs of one depth do not read each other. They share an engine, so that a pack is built once.
        if here := [
            [ops[index] for index in members] for members in subgraphs if depths[members[0]] == depth
        ]:
            _replace(program, here)
        for index, op in enumerate(ops):
            if depths[index] == depth and index not in grouped:
                block.move_op_to_block_end(op)


def _depths(reads: Mapping[int, Collection[int]], subgraphs: Sequence[Sequence[int]]) -> dict[int, int]:
    """Return for each op how many subgraphs, at most, lie on a path that ends with it."""
    leader = {op: op for op in reads} | {op: members[0] for members in subgraphs for op in members}
    sources: dict[int, set[int]] = {node: set() for node in leader.values()}
    for op, node in leader.items():
        sources[node] |= {leader[source] for source in reads[op]} - {node}
    leaders, depths = {members[0] for members in subgraphs}, dict[int, int]()
    for node in graphlib.TopologicalSorter(sources).static_order():
        depths[node] = max((depths[source] for source in sources[node]), default=0) + (node in leaders)
    return {op: depths[node] for op, node in leader.items()}


def _replace(program: Any, subgraphs: Sequence[Sequence[Any]]) -> None:
    """Put one group op with these ops at the end of the program."""
    inside = {op.id() for ops in subgraphs for op in ops}
    outputs = [value for ops in subgraphs for value in _outputs(ops, inside)]
    readers = [[op for op in value.all_used_ops() if op.id() not in inside] for value in outputs]
    with paddle.static.program_guard(program):
        ir.set_insertion_point_to_block_end(program.global_block())
        holder = ir.build_pylayer_op([])
        body = holder.forward_block()
        for op in (op for ops in subgraphs for op in ops):
            body.move_op_to_block_end(op)
        with body:
            ir.cf_yield(outputs)
        holder.update_output()
    group_op = program.global_block().ops[-1]
    group_op.set_bool_attr(_GROUP, True)
    for value, result, ops in zip(outputs, group_op.results(), readers, strict=True):
        for operand in (operand for op in ops for operand in op.operands()):
            if operand.source().is_same(value):
                operand.set_source(result)


def _outputs(ops: Sequence[Any], inside: Collection[int]) -> list[Any]:
    """As in Paddle, a subgraph that nothing reads gives the results of its last op."""
    results = [value for op in ops for value in op.results()]
    read = [value for value in results if any(op.id() not in inside for op in value.all_used_ops())]
    return read or list(ops[-1].results())
