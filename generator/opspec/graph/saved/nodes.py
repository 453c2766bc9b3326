"""A saved model, as plain data."""

import functools
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from opspec.core.op_view import OpView
from opspec.core.terms import Mode, ProgramFormat
from opspec.graph.subgraphs import partition


class Key(NamedTuple):
    """This names a value. An op that works in place makes a new value, so a value never changes."""

    # The position of the op that makes it. The weights of a legacy program have no op, and have -1 here.
    position: int
    # The number of the result. The variables of a loop count down from -1.
    number: int


class TensorType(NamedTuple):
    dtype: str
    # A dynamic axis has the size -1.
    shape: tuple[int, ...]


@dataclass(frozen=True)
class Node:
    """One op."""

    name: str
    # This counts all the model's ops, in the order in which Paddle prints them.
    position: int
    # The layer that made it, where the model says.
    layer: str | None
    # The position of its block's first op.
    block: int
    # The values that it reads, and then those that its inner blocks read from outside.
    operands: tuple[Key, ...]
    # Whether it only carries values, or makes a constant.
    plumbing: bool
    # Whether it is computed from weights and constants alone.
    from_weights: bool
    # Plumbing has none.
    view: OpView | None
    # The positions of the ops in its inner blocks, and of the first op of each such block.
    inner: range = range(0)
    blocks: tuple[int, ...] = ()


@dataclass(frozen=True)
class Model:
    # The nodes are in the order of their positions.
    nodes: list[Node]
    format: ProgramFormat
    # The values that are tensors. The others are lists of tensors.
    tensors: Mapping[Key, TensorType]
    inputs: Mapping[str, Key]
    outputs: tuple[Key, ...]
    weights: Mapping[Key, str]
    # For each variable of a loop, the value that it starts from.
    starts: Mapping[Key, Key] = field(default_factory=dict)
    # A legacy program with control flow can be run only as a whole.
    divisible: bool = True

    @property
    def mode(self) -> Mode:
        shapes = [self.tensors[key].shape for key in self.inputs.values() if key in self.tensors]
        return Mode.DYNAMIC if any(-1 in shape for shape in shapes) else Mode.STATIC

    @functools.cached_property
    def ops(self) -> list[int]:
        """These are the positions of the ops that compute something."""
        return [node.position for node in self.nodes if not node.plumbing]

    def ops_of(self, block: int) -> list[int]:
        return [op for op in self.ops if self.nodes[op].block == block]

    def is_given(self, key: Key) -> bool:
        """Say whether a value comes from outside its block."""
        return key in self.starts or key in self.inputs.values()

    def maker(self, key: Key) -> int | None:
        """Return the op that computes a value, looking through the plumbing that unpacks a list."""
        if key.position < 0 or key.number < 0:
            return None
        node = self.nodes[key.position]
        if not node.plumbing:
            return node.position
        unpacks = key in self.tensors and len(node.operands) == 1 and node.operands[0] not in self.tensors
        return self.maker(node.operands[0]) if unpacks else None

    def makers(self, op: int) -> list[int]:
        """Return the ops whose results an op reads."""
        return sorted({maker for key in self.tensors_read(op) if (maker := self.maker(key)) is not None})

    def tensors_read(self, op: int) -> list[Key]:
        """Return the tensors that an op reads, by themselves or in lists."""
        found = []
        for key in self.nodes[op].operands:
            found += [key] if key in self.tensors else self.tensors_read(key.position)
        return list(dict.fromkeys(found))

    @functools.cached_property
    def readers(self) -> Mapping[Key, list[int]]:
        """For each tensor that is used, these are the ops that read it, and the plumbing that returns it."""
        found = defaultdict(list)
        for node in self.nodes:
            if not node.plumbing or node.name == "cf.yield":
                for key in self.tensors_read(node.position):
                    found[key].append(node.position)
        for key in self.outputs:
            found[key].append(len(self.nodes))
        return dict(found)

    @functools.cached_property
    def _results(self) -> Mapping[int | None, list[Key]]:
        found = defaultdict(list)
        for key in sorted(self.readers):
            found[self.maker(key)].append(key)
        return dict(found)

    def results(self, ops: Iterable[int]) -> list[Key]:
        """Return the tensors that these ops make and the model uses."""
        return [key for op in ops for key in self._results.get(op, ())]

    def reads_among(self, counted: Collection[int]) -> dict[int, set[int]]:
        """Return what each of these ops reads in its own block. Values pass straight through other ops."""
        reads: dict[int, set[int]] = {}
        for node in self.nodes:
            sources = [self.nodes[key.position] for key in node.operands if key.position >= 0]
            near = [source.position for source in sources if source.block == node.block]
            reads[node.position] = set().union(*({op} if op in counted else reads[op] for op in near))
        return {position: reads[position] for position in sorted(counted)}

    def subgraphs(self, converted: Collection[int], others: Collection[int]) -> list[list[int]]:
        """Group the ops that convert. No subgraph reaches beyond its block."""
        return partition(self.reads_among({*converted, *others}), set(converted))
