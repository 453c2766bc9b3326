"""Cases grouped by their cause, from the worst."""

import collections
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.judge.messages import cause, gist
from opspec.reports.page.cells import worst_first
from opspec.reports.results.record import Harm, Record


@dataclass(frozen=True)
class CauseGroup:
    # The worst of its cases.
    example: Record
    ops: list[str]
    count: int
    # The id of its known fault, or the place of its rule.
    name: str
    reason: str


def new_failures(lines: Sequence[Record]) -> list[CauseGroup]:
    failed = (line for line in lines if line.verdict is Status.FAILED)
    groups = _grouped(failed, lambda line: (line.op, line.stage, cause(line.message)))
    return [_group(members, "", gist(members[0].message)) for members in groups]


def expected_failures(lines: Sequence[Record]) -> list[CauseGroup]:
    def key(line: Record) -> Hashable:
        return rule.fault or rule if (rule := _cause(line)) else line.op

    found = []
    for members in _grouped((line for line in lines if line.verdict is Status.XFAILED), key):
        rule = _cause(members[0])
        name, reason = (
            (rule.fault or rule.source, rule.reason) if rule else ("baseline", gist(members[0].message))
        )
        found.append(_group(members, name, reason))
    return found


def fixed_faults(lines: Sequence[Record]) -> list[CauseGroup]:
    fixed = _grouped((line for line in lines if line.fixed), lambda line: line.fixed)
    return [
        _group(members, ", ".join(members[0].fixed), "It no longer shows in these cases.")
        for members in fixed
    ]


def _cause(line: Record) -> Rule | None:
    """What an op would do past the teller is not what its user meets."""
    teller = next((rule for rule in line.rules if rule.teller), None)
    return teller if teller and line.harm is Harm.REFUSED else line.deciding_rule


def _grouped(lines: Iterable[Record], key: Callable[[Record], Hashable]) -> list[list[Record]]:
    groups: dict[Hashable, list[Record]] = collections.defaultdict(list)
    for line in sorted(lines, key=worst_first):
        groups[line.target, key(line)].append(line)
    return sorted(groups.values(), key=lambda members: (worst_first(members[0]), -len(members)))


def _group(members: Sequence[Record], name: str, reason: str) -> CauseGroup:
    return CauseGroup(
        members[0], list(dict.fromkeys(line.op for line in members)), len(members), name, reason
    )
