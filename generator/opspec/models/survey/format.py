"""A survey as text for people, and as JSON."""

from collections.abc import Iterator
from typing import Any

from opspec.core.wording import counted, one_line
from opspec.models.survey.survey import Group, Survey

_PLACES_SHOWN = 3


def lines(found: Survey) -> Iterator[str]:
    # It is rounded down, so that 100% means all.
    share = f" ({1000 * len(found.converted) // found.total / 10:g}%)" if found.total else ""
    yield (
        f"{len(found.converted)} of {counted(found.total, 'op')} convert{share}, in "
        f"{counted(len(found.subgraphs), 'subgraph')}; "
        f"{found.plumbing} more are inputs, outputs or constants."
    )
    sections = {
        "Declined": [group for group in found.declined if group.rule],
        "Declined because they have no converter": [group for group in found.declined if not group.rule],
        "Unknown, because they have no spec and the target does not list its converters": found.unknown,
        "Warning: these convert, but match a known fault": [fault for fault in found.faults if fault.certain],
    }
    for title, groups in sections.items():
        yield from ["", f"{title}:"] if groups else []
        for group in groups:
            yield from group_lines(group)
    yield from _uncertain_faults([group for group in found.faults if not group.certain])


def _uncertain_faults(groups: list[Group]) -> Iterator[str]:
    """If a graph shows nothing of a rule, the rule may apply in every model. So only its place is printed."""
    blind = sorted({group.rule.source for group in groups if group.rule and not group.rule.arguments})
    yield from ["", "Known faults that may apply (the graph cannot tell):"] if groups else []
    yield from (
        f"{_heading(group)}: {_reason(group)}" for group in groups if group.rule and group.rule.arguments
    )
    if blind:
        cited = ", ".join(blind)
        rules = counted(len(blind), "rule")
        yield f"      {rules} that only the data can decide (--json shows them in full): {cited}"


def group_lines(group: Group) -> Iterator[str]:
    places = [
        f"#{node.position} {one_line(node.layer or '')}".strip() for node in group.nodes[:_PLACES_SHOWN]
    ]
    at = f"at {', '.join(places)}{', ...' if len(group.nodes) > _PLACES_SHOWN else ''}"
    yield f"{_heading(group)}, {at}"
    if group.rule:
        doubt = "" if group.certain else "The rule fails on this op, and so declines it: "
        yield f"        {doubt}{_reason(group)}"


def _heading(group: Group) -> str:
    return f"{len(group.nodes):5} x {one_line(group.op)}"


def _reason(group: Group) -> str:
    rule = group.rule
    assert rule
    notes = [
        rule.source,
        f"{rule.kind.in_words}, in part" if rule.partial else rule.kind.in_words,
        *(f"{package} {wanted}" for package, wanted in rule.versions.items()),
        *filter(None, [rule.link]),
    ]
    return one_line(f"{rule.reason} ({'; '.join(notes)})")


def as_json(found: Survey) -> dict[str, Any]:
    def described(group: Group) -> dict[str, Any]:
        parts = ("kind", "reason", "file", "line", "when", "partial", "versions", "link")
        return {
            "op": group.op,
            "count": len(group.nodes),
            "rule": group.rule and group.rule.as_json(parts),
            "certain": group.certain,
            "at": [{"position": node.position, "layer": node.layer} for node in group.nodes],
        }

    return {
        "target": found.target,
        "mode": found.mode,
        "precision": found.precision,
        "ops": found.total,
        "converted": len(found.converted),
        "share": len(found.converted) / found.total if found.total else None,
        "plumbing": found.plumbing,
        "subgraphs": found.subgraphs,
        "declined": list(map(described, found.declined)),
        "unknown": list(map(described, found.unknown)),
        "faults": list(map(described, found.faults)),
    }
