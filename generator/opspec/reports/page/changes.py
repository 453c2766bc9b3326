"""What broke, and what was fixed, between two runs."""

from collections.abc import Sequence
from dataclasses import dataclass

from opspec.core.terms import Status
from opspec.reports.page.faults import CauseGroup, grouped
from opspec.reports.results.record import Record


@dataclass(frozen=True)
class Changes:
    # Each has a group for each op and target.
    broke: list[CauseGroup]
    fixed: list[CauseGroup]
    added: int
    dropped: int


def changes(earlier: Sequence[Record], later: Sequence[Record]) -> Changes:
    """Outcomes come first: a fixed converter fails its stale rule, and a new rule hides a break."""
    exact = {(line.setup, line.id): line for line in earlier}
    by_target = {(line.target, line.id): line for line in earlier}

    def before(now: Record) -> Record | None:
        return exact.get((now.setup, now.id)) or by_target.get((now.target, now.id))

    def by_op(title: str, lines: Sequence[Record]) -> list[CauseGroup]:
        found = []
        for members in grouped(lines, lambda line: line.op):
            moves = (f"{was.harm if (was := before(now)) else 'not planned'} → {now.harm}" for now in members)
            found.append(CauseGroup(f"{title}/{members[0].op}", members, "", "; ".join(dict.fromkeys(moves))))
        return found

    broke: list[Record] = []
    fixed: list[Record] = []
    for now in later:
        was = before(now)
        if was and was.stage and now.stage and was.agreed != now.agreed:
            (fixed if now.agreed else broke).append(now)
        elif now.verdict is Status.FAILED and not (was and was.verdict is Status.FAILED):
            broke.append(now)
        elif was and was.verdict is Status.FAILED and now.verdict is Status.PASSED:
            fixed.append(now)
    present = {(line.target, line.id) for line in later}
    added, dropped = len(present - by_target.keys()), len(by_target.keys() - present)
    return Changes(by_op("broke", broke), by_op("fixed", fixed), added, dropped)
