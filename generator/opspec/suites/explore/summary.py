"""The count of what exploring has found."""

import collections
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from opspec.core.wording import counted
from opspec.suites.explore.explorer import Explored, NewCause
from opspec.suites.explore.trial import GraphVerdict


@dataclass
class Tally:
    verdicts: collections.Counter[GraphVerdict] = field(default_factory=collections.Counter)
    known_faults: collections.Counter[str] = field(default_factory=collections.Counter)
    causes: dict[Hashable, NewCause] = field(default_factory=dict)
    _hits: collections.Counter[Hashable] = field(default_factory=collections.Counter)
    _drawn: collections.Counter[str] = field(default_factory=collections.Counter)

    @property
    def graphs(self) -> int:
        return self.verdicts.total()

    def add(self, found: Explored) -> NewCause | None:
        """Return its cause, the first time that it is seen."""
        self._drawn.update({**found.counts, "ops": found.size})
        self.verdicts.update([found.verdict] if found.verdict else ())
        self.known_faults.update([found.known_fault] if found.known_fault else ())
        if found.cause is None:
            return None
        self._hits[found.cause.key] += 1
        self.causes.setdefault(found.cause.key, found.cause)
        return found.cause if self._hits[found.cause.key] == 1 else None

    def lines(self, seconds: float) -> Iterator[str]:
        size = f"{counted(self.graphs, 'graph')} with {counted(self._drawn['ops'], 'op')}"
        yield f"{size} in {seconds:.0f} s, {self.graphs / seconds:.1f} graphs a second"
        yield from (f"{self.verdicts[one]:>8,}  {one}" for one in GraphVerdict if self.verdicts[one])
        refused, tried = self._drawn["rejected"], self._drawn["accepted"] + self._drawn["rejected"]
        yield f"As they grew, Paddle refused {refused:,} of {counted(tried, 'op')}, and others were drawn."
        if self.known_faults:
            yield "Known faults that were met, and for which no spec is written:"
            yield from (f"{hits:>8,}  {fault}" for fault, hits in self.known_faults.most_common())
        yield f"{counted(len(self.causes), 'new cause')}{':' if self.causes else '.'}"
        yield from (f"{hits:>8,}  {self.causes[key].name}.yaml" for key, hits in self._hits.most_common())
