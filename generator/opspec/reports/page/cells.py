"""The cases of one op on one setup."""

from __future__ import annotations

import collections
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.reports.page import plot
from opspec.reports.page.coverage import Coverage, coverage
from opspec.reports.results.record import Harm, Record, Setup


@dataclass(frozen=True)
class Counts:
    # Only the harms that occur are here, from the worst.
    harms: dict[Harm, int]
    # These are the cases that fail the run, whatever their harm is.
    new: int

    @staticmethod
    def of(lines: Iterable[Record]) -> Counts:
        found = collections.Counter((line.harm, line.verdict is Status.FAILED) for line in lines)
        harms = {harm: found[harm, False] + found[harm, True] for harm in Harm}
        return Counts({k: n for k, n in harms.items() if n}, sum(found[harm, True] for harm in Harm))

    @property
    def badness(self) -> str:
        """This text sorts as the counts do: the new failures, and then each harm from the worst."""
        counts = [self.new, *(self.harms.get(harm, 0) for harm in (Harm.WRONG, Harm.CRASH, Harm.REFUSED))]
        return " ".join(f"{count:06}" for count in counts)

    @property
    def kinds(self) -> list[str]:
        """The page's filter knows these words."""
        return [*self.harms, "new"] if self.new else [*self.harms]


@dataclass(frozen=True)
class Cell:
    op: str
    setup: Setup
    # The worst come first.
    lines: list[Record]
    counts: Counts
    # Each rule comes with the cases that it matches.
    rules: dict[Rule, Counts]
    coverage: Coverage
    strips: list[plot.Strip]


def worst_first(line: Record) -> tuple[bool, int, bool]:
    return line.verdict is not Status.FAILED, line.harm.rank, not line.ordinary


def cell(lines: Sequence[Record]) -> Cell:
    rules = dict.fromkeys(rule for line in lines for rule in line.rules)
    return Cell(
        lines[0].op,
        lines[0].setup,
        sorted(lines, key=worst_first),
        Counts.of(lines),
        {rule: Counts.of(line for line in lines if rule in line.rules) for rule in rules},
        coverage(lines),
        plot.strips(lines),
    )
