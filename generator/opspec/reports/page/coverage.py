"""Which combinations of an op's choices were tried, and which of them work."""

import itertools
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from opspec.reports.results.record import Record

_LEFT_OUT = "(left out)"


@dataclass(frozen=True)
class Coverage:
    # Each argument that has several values, with those values, and whether each is in a case that agrees.
    choices: dict[str, dict[str, bool]]
    tried: int
    working: int
    # The pairs that are in no such case, although each of their two choices is.
    gaps: list[str]


def coverage(lines: Sequence[Record]) -> Coverage:
    """Return the coverage of one op on one setup."""
    names = dict.fromkeys(name for line in lines for name in line.choices)
    values = {name: dict.fromkeys(line.choices.get(name, _LEFT_OUT) for line in lines) for name in names}
    varied = [name for name in names if len(values[name]) > 1]

    def combinations(some: Iterable[Record], size: int) -> set[tuple[tuple[str, str], ...]]:
        rows = ([(name, line.choices.get(name, _LEFT_OUT)) for name in varied] for line in some)
        return {group for row in rows for group in itertools.combinations(row, size)}

    agreeing = [line for line in lines if line.agreed]
    singles = {choice for (choice,) in combinations(agreeing, 1)}
    tried, working = combinations((line for line in lines if line.stage), 2), combinations(agreeing, 2)
    return Coverage(
        {name: {value: (name, value) in singles for value in values[name]} for name in varied},
        len(tried),
        len(working),
        [
            " with ".join(map(" = ".join, pair))
            for pair in sorted(tried - working)
            if singles.issuperset(pair)
        ],
    )
