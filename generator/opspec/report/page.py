"""The report: all that its template lays out."""

from __future__ import annotations

import collections
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opspec.render.templates import render
from opspec.report import plot
from opspec.report.changes import changes
from opspec.report.coverage import Coverage, coverage
from opspec.report.results import Line, MatchedRule, Setup
from opspec.run.verdict import STATUSES

_FAULTS = ("wrong_result", "wrong_dtype", "wrong_shape", "crash")


@dataclass(frozen=True)
class Cell:
    """One op on one setup."""

    anchor: str
    op: str
    setup: Setup
    # Failures first.
    lines: list[Line]
    counts: dict[str, int]
    # How it is coloured: failed, faulty, declined or fine.
    state: str
    # With the verdicts of the cases that each matches.
    rules: dict[MatchedRule, dict[str, int]]
    coverage: Coverage
    strips: list[plot.Strip]


def page(lines: Sequence[Line], earlier: Sequence[Line] | None) -> str:
    by_cell: dict[tuple[str, Setup], list[Line]] = collections.defaultdict(list)
    for line in lines:
        by_cell[line.op, line.setup].append(line)
    setups = list(dict.fromkeys(line.setup for line in lines))
    cells = {key: _cell(f"cell-{index}", by_cell[key]) for index, key in enumerate(sorted(by_cell))}
    by_setup = {setup: [line for line in lines if line.setup == setup] for setup in setups}
    tested = {line.pir for line in lines}
    unspecified = {
        setup: sorted({op for line in own for op in line.converters_without_spec} - tested)
        for setup, own in by_setup.items()
    }
    return render(
        "report.html.j2",
        setups={setup: _counts(own) for setup, own in by_setup.items()},
        ops=sorted({line.op for line in lines}),
        cells=cells,
        strips={
            setup: [(c, own) for c in cells.values() if c.setup == setup for own in c.strips]
            for setup in setups
        },
        ticks=plot.TICKS,
        limit=plot.position(1),
        unspecified={setup: ops for setup, ops in unspecified.items() if ops},
        unneeded=_unneeded(lines),
        changes=None if earlier is None else changes(earlier, lines),
    )


def _counts(lines: Iterable[Line]) -> dict[str, int]:
    counts = collections.Counter(line.verdict for line in lines)
    return {status: counts[status] for status in STATUSES if counts[status]}


def _cell(anchor: str, lines: list[Line]) -> Cell:
    rules = dict.fromkeys(rule for line in lines for rule in line.rules)
    states = {
        "failed": any(line.verdict == "failed" for line in lines),
        "faulty": any(
            line.verdict == "xfailed" and line.rule and line.rule.kind in _FAULTS for line in lines
        ),
        "declined": not any(line.agreed for line in lines),
        "fine": True,
    }
    return Cell(
        anchor,
        lines[0].op,
        lines[0].setup,
        sorted(lines, key=lambda line: -STATUSES.index(line.verdict)),
        _counts(lines),
        next(state for state, holds in states.items() if holds),
        {rule: _counts(line for line in lines if rule in line.rules) for rule in rules},
        coverage(lines),
        plot.strips(lines),
    )


def _unneeded(lines: Sequence[Line]) -> list[tuple[str, MatchedRule]]:
    """The `partial` rules that excused nothing. A family's rule is needed if any op needs it."""
    matched = {(line.setup.target, rule): None for line in lines for rule in line.rules if rule.partial}
    needed = {(line.setup.target, line.rule) for line in lines if line.verdict in ("xfailed", "skipped")}
    return [key for key in matched if key not in needed]
