"""Deciding which tests share a pack. Only their ids are used, because xdist's scheduler sees nothing else."""

import collections
import re
from collections.abc import Iterable

from opspec.core.case import CASE_ID
from opspec.core.registry.variant import LABEL

_TRIAL = re.compile(rf"(.*::test_\w+\[{LABEL})-{CASE_ID}\]")


def packs(node_ids: Iterable[str], size: int) -> dict[str, str]:
    """Return the name of each test's pack. A pack has at most `size` cases of one suite on one target."""
    groups: dict[str, list[str]] = collections.defaultdict(list)
    for node_id in node_ids:
        groups[match[1] if (match := _TRIAL.match(node_id)) else node_id].append(node_id)
    # The packs get equal sizes, because a last pack of one case would cost as much as a full one.
    counts = {group: -(-len(members) // size) for group, members in groups.items()}
    return {
        node_id: f"{group} {k * counts[group] // len(members)}"
        for group, members in groups.items()
        for k, node_id in enumerate(members)
    }
