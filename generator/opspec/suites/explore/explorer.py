"""What becomes of one graph: it is drawn, run and, if it fails, reduced to its cause."""

import functools
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from opspec.core.registry.variant import Variant
from opspec.core.rule import Rule
from opspec.judge.messages import gist
from opspec.spec.files import BUNDLED
from opspec.spec.load import load
from opspec.spec.model import Spec
from opspec.suites.explore.as_spec import name_of, spec_text
from opspec.suites.explore.causes import cause_of
from opspec.suites.explore.draw import Drawer
from opspec.suites.explore.known import KnownCauses
from opspec.suites.explore.shrink import Shrinker
from opspec.suites.explore.trial import GraphTrial, GraphVerdict
from opspec.workers.runner import Runner

# It takes any float, and is the neighbour that the suites have.
_PLAIN = BUNDLED / "tanh.yaml"


@dataclass(frozen=True)
class NewCause:
    # Failures with equal keys have one cause.
    key: Hashable
    failure: str
    # The name and the text of a spec that shows it.
    name: str
    text: str


@dataclass(frozen=True)
class Explored:
    # None if no graph could be drawn.
    verdict: GraphVerdict | None
    # See `Drawer.counts`.
    counts: Mapping[str, int]
    size: int = 0
    known_fault: str | None = None
    cause: NewCause | None = None


class Explorer:
    def __init__(
        self, runner: Runner, target: Variant, specs: Sequence[Spec], others: Sequence[Spec]
    ) -> None:
        """The known faults of the `others` count too. Raise OpspecError if the target cannot run."""
        self._trial, self._known = GraphTrial(runner, target), KnownCauses(runner, target, [*specs, *others])
        self._drawer = Drawer(runner, target, list(map(self._known.steered, specs)))
        self._plain = self._known.steered(load(_PLAIN))
        self._causes: dict[Hashable, NewCause] = {}

    def explored(self, seed: int, number: int) -> Explored:
        made, counts = self._drawer.graph(f"{seed}/{number}"), dict(self._drawer.counts)
        self._drawer.counts.clear()
        if made is None:
            return Explored(None, counts)
        size, (verdict, _) = len(made.graph.ops), self._trial.run(made)
        if verdict is not GraphVerdict.NEW:
            return Explored(verdict, counts, size)
        self._trial.runner.restart(self._trial.target)
        verdict, attempt = self._trial.run(made)
        if verdict is not GraphVerdict.NEW:
            return Explored(GraphVerdict.NOT_AGAIN, counts, size)
        found = self._reduced(Shrinker(self._trial, made, attempt), f"Graph {number} of the seed {seed}")
        if isinstance(found, Rule):
            return Explored(GraphVerdict.KNOWN, counts, size, found.fault or found.source)
        return Explored(GraphVerdict.NEW, counts, size, cause=self._causes.setdefault(found.key, found))

    def _reduced(self, shrinker: Shrinker, origin: str) -> Rule | NewCause:
        """Each step takes longer than the one before, so a cause that has been met ends the search."""
        to_plainest_ops = functools.partial(shrinker.to_plainest_ops, self._plain)
        for step in (shrinker.to_fewest_ops, to_plainest_ops, shrinker.to_simplest_arguments):
            step()
            key = cause_of(shrinker.made.graph, shrinker.attempt.outcome)
            if met := self._known.explaining(shrinker.attempt) or self._causes.get(key):
                return met
        target, outcome = self._trial.target, shrinker.attempt.outcome
        failure = f"{outcome.stage}: {gist(outcome.message)}"
        notes = [f"{origin} was reduced to this by `opspec explore`.", f"On {target}, {failure}"]
        text = spec_text(shrinker.ops, shrinker.made.operator.call, target.name, notes)
        return NewCause(key, failure, name_of(shrinker.ops), text)
