"""Reducing a failing graph to the fewest ops, and then to the simplest arguments."""

import contextlib
import functools
import itertools
import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from opspec.core.case import Case
from opspec.core.errors import SpecError
from opspec.core.outcome import Stage
from opspec.judge.attempt import Attempt
from opspec.judge.messages import fails_alike
from opspec.judge.shrink import shrink
from opspec.judge.smallest import smallest
from opspec.spec.model import Spec
from opspec.suites.explore.cases import drawn_reader, reader_like
from opspec.suites.explore.extend import Runnable, Unsuited, extended
from opspec.suites.explore.graph import GraphOp, OpGraph, Slot, is_alike
from opspec.suites.explore.trial import GraphTrial, GraphVerdict

# Arguments are made simpler in at most this many tries for each op.
_MOST_TRIES = 60


@dataclass
class Shrinker:
    """It holds the simplest graph so far that fails."""

    trial: GraphTrial
    made: Runnable
    attempt: Attempt

    @property
    def ops(self) -> tuple[GraphOp, ...]:
        return self.made.graph.ops

    def to_fewest_ops(self) -> None:
        smallest(self.ops, self._fails)
        self._repeat(self._without_an_op)
        self._repeat(self._with_less_shared)

    def to_plainest_ops(self, plain: Spec) -> None:
        """If a fault needs only some neighbour, it gets the plain one. All its graphs then have one cause."""
        self._repeat(functools.partial(self._with_a_plain_op, plain))

    def to_simplest_arguments(self) -> None:
        # Each try would wait for the timeout again.
        for index in range(len(self.ops)) if self.attempt.outcome.stage is not Stage.TIMEOUT else ():
            op, fails = self.ops[index], functools.partial(self._fails_as, index, itertools.count())
            with contextlib.suppress(SpecError):
                shrink(op.spec, op.case, fails)
        self._repeat(self._without_an_op)

    def _fails_as(self, index: int, tries: Iterator[int], case: Case) -> bool:
        op = self.ops[index]
        still_fits = all(case.inputs.get(name) == op.case.inputs[name] for name, _ in op.links)
        return (
            still_fits
            and next(tries) < _MOST_TRIES
            and self._fails(self._with(index, replace(op, case=case)))
        )

    def _repeat(self, simpler: Callable[[], Iterator[Sequence[GraphOp]]]) -> None:
        while any(map(self._fails, simpler())):
            pass

    def _without_an_op(self) -> Iterator[Sequence[GraphOp]]:
        """The readers of its result get what it read, or else an input of their own."""
        for gone in self.ops if len(self.ops) > 1 else ():
            others = [op for op in self.ops if op is not gone]
            if before := next(iter(gone.links.values()), None):
                renamed = dict.fromkeys(gone.results, before)
                yield [
                    replace(op, links={k: renamed.get(n, n) for k, n in op.links.items()}) for op in others
                ]
            yield others

    def _with_less_shared(self) -> Iterator[Sequence[GraphOp]]:
        for index, op in enumerate(self.ops):
            if op.is_shown:
                yield self._with(index, replace(op, is_shown=False))
            for slot in op.links:
                yield self._with(index, replace(op, links={k: n for k, n in op.links.items() if k != slot}))

    def _with_a_plain_op(self, plain: Spec) -> Iterator[Sequence[GraphOp]]:
        tensors, [argument] = self.made.graph.tensors, plain.operator.inputs
        slot: Slot = argument, None
        for index, op in enumerate(self.ops if len(self.ops) > 1 else ()):
            read = [tensors[name] for name in [*op.links.values(), *op.results] if name in tensors]
            if op.source is not plain and read:
                found = drawn_reader(plain, argument, read[0], op.case.precision, random.Random(0), ())
                links = dict(zip([slot], op.links.values(), strict=False))
                if found:
                    yield self._with(index, GraphOp(op.number, plain, *found, links, op.is_shown))

    def _with(self, index: int, op: GraphOp) -> list[GraphOp]:
        return [*self.ops[:index], op, *self.ops[index + 1 :]]

    def _fails(self, ops: Sequence[GraphOp]) -> bool:
        made, graph = None, OpGraph()
        try:
            for op in ops:
                made = extended(self.trial.runner, self.trial.target.name, graph, _fitted(op, graph))
                graph = made.graph
        except Unsuited:
            return False
        assert made
        # A spec must fail by itself, and not only after the graphs that its process ran before.
        self.trial.runner.restart(self.trial.target)
        verdict, attempt = self.trial.run(made)
        # One wrong op upsets its readers in many ways. So with fewer ops, any failure is nearer the cause.
        is_same = len(ops) < len(self.ops) or fails_alike(attempt.outcome, self.attempt.outcome)
        if fails := verdict is GraphVerdict.NEW and is_same:
            self.made, self.attempt = made, attempt
        return fails


def _fitted(op: GraphOp, graph: OpGraph) -> GraphOp:
    """The ops before it may have gone, or have other sizes now."""
    links = {slot: name for slot, name in op.links.items() if name in graph.tensors and slot in op.inputs}
    for slot, name in list(links.items())[:1]:
        if not is_alike(op.inputs[slot], graph.tensors[name]):
            if not (found := reader_like(op.source, (op.spec, op.case), slot[0], graph.tensors[name])):
                raise Unsuited("it has no case of that shape")
            op = replace(op, spec=found[0], case=found[1])
    inputs = op.inputs
    return replace(
        op, links={k: n for k, n in links.items() if k in inputs and is_alike(inputs[k], graph.tensors[n])}
    )
