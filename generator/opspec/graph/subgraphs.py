"""Grouping the ops that convert into subgraphs that could each be replaced by one op."""

from collections.abc import Collection, Mapping


def partition(reads: Mapping[int, Collection[int]], admitted: Collection[int]) -> list[list[int]]:
    """Return connected groups with no cycle among them and the other ops, of which no two could be joined.

    `reads` has every op, each after those that it reads.
    """
    graph = _Contraction(reads)
    # A path that leaves the admitted ops comes back at a later stage, so ops of one stage join unchecked.
    stage: dict[int, int] = {}
    for op, sources in reads.items():
        stage[op] = max((stage[source] + (source not in admitted) for source in sources), default=0)
    edges = [
        (source, op) for op in reads for source in sorted(reads[op]) if source in admitted and op in admitted
    ]
    for source, op in edges:
        if stage[source] == stage[op]:
            graph.join(source, op)
    # One join can remove the indirect path that prevented another.
    while edges := [edge for edge in edges if graph.group[edge[0]] != graph.group[edge[1]]]:
        if not sum(graph.join(*edge) for edge in edges if not graph.has_detour(*edge)):
            break
    return sorted(sorted(ops) for group, ops in graph.members.items() if group in admitted)


class _Contraction:
    """A graph whose nodes are groups of ops, each named by one of them."""

    def __init__(self, reads: Mapping[int, Collection[int]]) -> None:
        self.group = {op: op for op in reads}
        self.members = {op: [op] for op in reads}
        # For each group, the ops that it reads.
        self._reads = {op: set(sources) for op, sources in reads.items()}

    def join(self, one: int, other: int) -> bool:
        """Return False if they were already together."""
        small, large = sorted(
            (self.group[one], self.group[other]), key=lambda group: len(self.members[group])
        )
        if small == large:
            return False
        self.group.update(dict.fromkeys(self.members[small], large))
        self.members[large] += self.members.pop(small)
        self._reads[large] |= self._reads.pop(small)
        return True

    def has_detour(self, source: int, op: int) -> bool:
        """Say whether a path between their groups leads through a third."""
        start, end = self.group[source], self.group[op]
        seen = self._behind(end) - {start, end}
        waiting = list(seen)
        while waiting and start not in seen:
            found = self._behind(waiting.pop()) - seen
            seen |= found
            waiting += found
        return start in seen

    def _behind(self, group: int) -> set[int]:
        return {self.group[op] for op in self._reads[group]}
