"""Drawing a graph, op by op. It depends only on the seed, the specs, and the target's known faults."""

import collections
import contextlib
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from opspec.core.registry.variant import Variant
from opspec.core.terms import Form, Mode
from opspec.spec.model import Spec
from opspec.suites.explore.cases import drawn_case, drawn_reader
from opspec.suites.explore.extend import RefusedByPaddle, Runnable, Unsuited, extended
from opspec.suites.explore.graph import GraphOp, OpGraph, is_alike
from opspec.workers.runner import Runner

_MOST_OPS = 6
_TRIES_FOR_AN_OP = 30
# Converters fuse the ops that most models have, so half of all ops are drawn from these.
_COMMON = re.compile(
    r"pd_op\.(add|subtract|multiply|divide|scale|cast|matmul|conv2d|pool2d|batch_norm_|layer_norm|softmax"
    r"|relu|gelu|sigmoid|hardsigmoid|hardswish|reshape|flatten|squeeze|unsqueeze|transpose|slice|concat|stack)"
)
_COMMON_SHARE = 0.5
_DYNAMIC_SHARE = 0.4
# An op mostly reads the last result, by its first input. Otherwise the graph branches.
_IN_LINE_SHARE = 0.75
# Of the other inputs that could be a tensor of the graph, this share is.
_JOINING_SHARE = 0.6
_SHOWN_SHARE = 0.15


@dataclass
class Drawer:
    runner: Runner
    target: Variant
    # The planner's rules in each of these are those that hold on the target.
    specs: Sequence[Spec]
    # How many graphs, whole or in part, Paddle has run and has refused.
    counts: collections.Counter[str] = field(default_factory=collections.Counter)

    def graph(self, seed: str) -> Runnable | None:
        rng, made = random.Random(seed), None
        for _ in range(rng.randint(1, _MOST_OPS)):
            tries = (
                self._with_an_op(made.graph if made else OpGraph(), rng) for _ in range(_TRIES_FOR_AN_OP)
            )
            if not (longer := next(filter(None, tries), None)):
                break
            made = longer
            if not made.graph.tensors:
                break
        return made

    def _with_an_op(self, graph: OpGraph, rng: random.Random) -> Runnable | None:
        common = [spec for spec in self.specs if any(map(_COMMON.fullmatch, spec.operator.pir))]
        spec = rng.choice(common if common and rng.random() < _COMMON_SHARE else self.specs)
        if not (op := self._reader(spec, graph, rng) if graph.ops else self._first(spec, rng)):
            return None
        op = replace(op, is_shown=rng.random() < _SHOWN_SHARE)
        joined = _joined(op, graph, rng)
        for each in [joined, op] if joined.links != op.links else [op]:
            with contextlib.suppress(Unsuited):
                return self._extended(graph, each)
        return None

    def _extended(self, graph: OpGraph, op: GraphOp) -> Runnable:
        try:
            made = extended(self.runner, self.target.name, graph, op)
        except RefusedByPaddle:
            self.counts["rejected"] += 1
            raise
        self.counts["accepted"] += 1
        return made

    def _first(self, spec: Spec, rng: random.Random) -> GraphOp | None:
        mode = Mode.DYNAMIC if rng.random() < _DYNAMIC_SHARE else Mode.STATIC
        found = drawn_case(spec, mode, self.target.precisions[0], rng)
        return GraphOp(1, spec, *found) if found else None

    def _reader(self, spec: Spec, graph: OpGraph, rng: random.Random) -> GraphOp | None:
        latest = [name for name in graph.ops[-1].results if name in graph.tensors]
        if not (inputs := list(spec.operator.inputs)):
            return None
        name = rng.choice(latest if latest and rng.random() < _IN_LINE_SHARE else list(graph.tensors))
        is_first = rng.random() < _IN_LINE_SHARE and graph.tensors[name].form is Form.FEED
        argument, precision = inputs[0] if is_first else rng.choice(inputs), self.target.precisions[0]
        if not (
            found := drawn_reader(spec, argument, graph.tensors[name], precision, rng, graph.tensors.values())
        ):
            return None
        item = 0 if isinstance(found[1].inputs[argument], list) else None
        return GraphOp(len(graph.ops) + 1, spec, *found, {(argument, item): name})


def _joined(op: GraphOp, graph: OpGraph, rng: random.Random) -> GraphOp:
    links = dict(op.links)
    for slot, tensor in op.inputs.items():
        alike = [name for name, other in graph.tensors.items() if is_alike(tensor, other)]
        if slot not in links and alike and rng.random() < _JOINING_SHARE:
            links[slot] = rng.choice(alike)
    return replace(op, links=links)
