"""Checking the targets that a command line chooses, before any worker starts."""

import os
from collections.abc import Iterable, Sequence

from opspec.core.errors import OpspecError
from opspec.core.registry.bundled import DEFAULT_TARGET
from opspec.core.registry.discovery import installed, target_info
from opspec.core.registry.variant import Variant
from opspec.core.terms import Precision


def choose(
    labels: Sequence[str], with_python: Iterable[str] = (), converters: Sequence[str] = ()
) -> list[Variant]:
    """Return the variants to run. Refuse a flag that would otherwise have no effect."""
    variants = list(dict.fromkeys(map(Variant.parse, labels or [DEFAULT_TARGET])))
    for name in [*(variant.name for variant in variants), *with_python]:
        if ":" in name:
            raise OpspecError("--python takes a target's name without options, and serves all its variants")
        if not target_info(name).implementation:
            raise OpspecError(f"{name} has a teller table and an export, but is not run here")
    if converters and not any("converters" in variant.info.flags for variant in variants):
        name = next(name for name, info in installed().items() if "converters" in info.flags)
        raise OpspecError(f"--converters is for the {name} target; add --target {name}")
    for source in converters:
        if source.endswith(".py") and not os.path.isfile(source):
            raise OpspecError(f"--converters {source}: no such file")
    return variants


def precision_for(target: Variant, given: str | None) -> Precision:
    precision = Precision(given or target.precisions[0])
    if precision not in target.precisions:
        raise OpspecError(f"{target} has no {precision}; choose from {', '.join(target.precisions)}")
    return precision
