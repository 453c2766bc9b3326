"""Warning of a target's name that is not installed and looks like a typing mistake."""

from __future__ import annotations

from opspec.core.errors import Problem, near_miss
from opspec.core.registry.discovery import installed
from opspec.spec.model import Spec


def near_misses(spec: Spec) -> list[Problem]:
    return [
        Problem(place, f"no target {name!r} is installed, so its rules are not used{hint}")
        for name, place in spec.targets.items()
        if name not in installed() and (hint := near_miss(name, installed()))
    ]
