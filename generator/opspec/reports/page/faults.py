"""Cases grouped by their cause, from the worst."""

import collections
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from opspec.core.rule import Rule
from opspec.core.terms import Status
from opspec.judge.messages import cause, gist
from opspec.reports.page.cells import Counts, worst_first
from opspec.reports.results.record import Harm, Record


@dataclass(frozen=True)
class CauseGroup:
    # With the target, this names the view that lists its cases.
    key: str
    # The worst come first.
    lines: list[Record]
    # The id of its known fault, or the place of its rule.
    name: str
    reason: str

    @property
    def anchor(self) -> str:
        return f"cases:{self.lines[0].target}/{self.key}"

    @property
    def ops(self) -> list[str]:
        return list(dict.fromkeys(line.op for line in self.lines))

    @property
    def counts(self) -> Counts:
        return Counts.of(self.lines)


def new_failures(lines: Sequence[Record]) -> list[CauseGroup]:
    failed = (line for line in lines if line.verdict is Status.FAILED)
    groups = grouped(failed, lambda line: (line.op, line.stage, cause(line.message)))
    return [CauseGroup(f"new/{members[0].id}", members, "", gist(members[0].message)) for members in groups]


def expected_failures(lines: Sequence[Record]) -> list[CauseGroup]:
    def key(line: Record) -> Hashable:
        return rule.fault or rule if (rule := _cause(line)) else line.op

    found = []
    for members in grouped((line for line in lines if line.verdict is Status.XFAILED), key):
        first = members[0]
        if rule := _cause(first):
            found.append(
                CauseGroup(rule.fault or f"rule/{first.id}", members, rule.fault or rule.source, rule.reason)
            )
        else:
            found.append(CauseGroup(f"baseline/{first.op}", members, "baseline", gist(first.message)))
    return found


def fixed_faults(lines: Sequence[Record]) -> list[CauseGroup]:
    found = []
    for members in grouped((line for line in lines if line.fixed), lambda line: line.fixed):
        name = ", ".join(members[0].fixed)
        found.append(CauseGroup(f"gone/{name}", members, name, "It no longer shows in these cases."))
    return found


def _cause(line: Record) -> Rule | None:
    """What an op would do past the teller is not what its user meets."""
    teller = next((rule for rule in line.rules if rule.teller), None)
    return teller if teller and line.harm is Harm.REFUSED else line.deciding_rule


def grouped(lines: Iterable[Record], key: Callable[[Record], Hashable]) -> list[list[Record]]:
    groups: dict[Hashable, list[Record]] = collections.defaultdict(list)
    for line in sorted(lines, key=worst_first):
        groups[line.target, key(line)].append(line)
    return sorted(groups.values(), key=lambda members: (worst_first(members[0]), -len(members)))
