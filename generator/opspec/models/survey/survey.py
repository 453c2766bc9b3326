"""A teller's verdict on every op of a model."""

import itertools
from dataclasses import dataclass, replace

from opspec.core.terms import Mode, Precision
from opspec.graph.saved.nodes import Model, Node
from opspec.models.survey.teller import Teller
from opspec.spec.teller.matching import TableRule


@dataclass(frozen=True)
class Group:
    """The ops of one name that one rule touches."""

    op: str
    # None for an op that has no converter, or of which nothing is known.
    rule: TableRule | None
    # False if the graph cannot tell whether the rule matches.
    certain: bool
    nodes: list[Node]


@dataclass(frozen=True)
class Survey:
    target: str
    mode: Mode
    precision: Precision
    admitted: list[Node]
    # The admitted ops that are counted.
    converted: list[Node]
    # The positions of each one's ops.
    subgraphs: list[list[int]]
    declined: list[Group]
    unknown: list[Group]
    faults: list[Group]
    # How many ops are left out of the share.
    plumbing: int

    @property
    def total(self) -> int:
        return len(self.converted) + sum(len(group.nodes) for group in self.declined + self.unknown)


def survey(model: Model, teller: Teller, mode: Mode, precision: Precision) -> Survey:
    admitted: list[Node] = []
    declined: list[Group] = []
    unknown: list[Group] = []
    faults: list[Group] = []
    for node in model.nodes:
        if node.view is None:
            continue
        entry, has_converter = teller.entry(node.name), teller.converts.get(node.name)
        if entry and (refusal := entry.refusal(node.view, mode, precision)):
            declined.append(Group(node.name, refusal[0], not refusal[1], [node]))
        elif has_converter is False:
            declined.append(Group(node.name, None, True, [node]))
        elif not (entry or has_converter):
            unknown.append(Group(node.name, None, False, [node]))
        else:
            admitted.append(node)
            for fault in entry.faults if entry else ():
                if (answer := fault.applies(node.view, mode, precision)) is not False:
                    faults.append(Group(node.name, fault, bool(answer), [node]))
    # What is computed from weights alone folds into a weight.
    converted = [node for node in admitted if not node.from_weights]
    others = [node.position for group in declined + unknown for node in group.nodes]
    return Survey(
        teller.table.target,
        mode,
        precision,
        admitted,
        converted,
        model.subgraphs([node.position for node in converted], others),
        _merged(declined),
        _merged(unknown),
        _merged(faults),
        len(model.nodes) - len(converted) - len(others),
    )


def _merged(groups: list[Group]) -> list[Group]:
    """Merge equal groups. The certain ones come first, and then the largest."""

    def key(group: Group) -> tuple[str, tuple[str, str] | tuple[()], bool]:
        return group.op, (group.rule.source, group.rule.reason) if group.rule else (), group.certain

    merged = []
    for _, run in itertools.groupby(sorted(groups, key=key), key):
        alike = list(run)
        # Two specs of one op may inherit the same rule.
        nodes = {node.position: node for group in alike for node in group.nodes}
        merged.append(replace(alike[0], nodes=list(nodes.values())))
    return sorted(merged, key=lambda group: (not group.certain, -len(group.nodes)))
