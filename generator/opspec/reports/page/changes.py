"""What broke, and what was fixed, between two runs."""

from collections.abc import Sequence
from dataclasses import dataclass

from opspec.core.terms import Status
from opspec.reports.results.record import Record


@dataclass(frozen=True)
class Changes:
    # Each pair is a case's earlier line, or None if the case is new, and its present line.
    broke: list[tuple[Record | None, Record]]
    fixed: list[tuple[Record | None, Record]]
    added: int
    dropped: int


def changes(earlier: Sequence[Record], later: Sequence[Record]) -> Changes:
    """Outcomes come first: a fixed converter fails its stale rule, and a new rule hides a break."""
    exact = {(line.setup, line.id): line for line in earlier}
    by_target = {(line.target, line.id): line for line in earlier}
    broke: list[tuple[Record | None, Record]] = []
    fixed: list[tuple[Record | None, Record]] = []
    for now in later:
        was = exact.get((now.setup, now.id)) or by_target.get((now.target, now.id))
        fails = now.verdict is Status.FAILED
        if was and was.stage and now.stage and was.agreed != now.agreed:
            (fixed if now.agreed else broke).append((was, now))
        elif fails and not (was and was.verdict is Status.FAILED):
            broke.append((was, now))
        elif was and was.verdict is Status.FAILED and now.verdict is Status.PASSED:
            fixed.append((was, now))
    present = {(line.target, line.id) for line in later}
    return Changes(broke, fixed, len(present - by_target.keys()), len(by_target.keys() - present))
