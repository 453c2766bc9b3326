"""Finding the installed targets through the entry-point group `opspec.targets`."""

import functools
import importlib.metadata
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from opspec.core.errors import OpspecError, suggest
from opspec.core.registry.bundled import IN_ORDER
from opspec.core.registry.info import TargetInfo

GROUP = "opspec.targets"
# A name goes into file names and test ids.
TARGET_NAME = r"[A-Za-z][A-Za-z0-9_-]{0,79}"


@dataclass(frozen=True)
class _Installed:
    targets: dict[str, TargetInfo]
    # Why each of the other entry points cannot be used. One broken package must not stop the other targets.
    broken: dict[str, str]


def installed() -> Mapping[str, TargetInfo]:
    """Return the targets by name: the bundled ones in their order, and then the others."""
    return _discover().targets


def broken() -> Mapping[str, str]:
    return _discover().broken


def runnable() -> list[str]:
    return [name for name, info in installed().items() if info.implementation]


def bundled() -> dict[str, TargetInfo]:
    return {name: info for name, info in installed().items() if info in IN_ORDER}


def target_info(name: str) -> TargetInfo:
    """Raise OpspecError if no such target can be used."""
    if name not in installed():
        raise OpspecError(broken().get(name) or f"unknown target {name!r}{suggest(name, runnable())}")
    return installed()[name]


def known_folders() -> list[Path]:
    """Return the folders of known faults that other packages bring with their targets."""
    return [Path(info.known_faults) for info in installed().values() if info.known_faults]


@functools.cache
def _discover() -> _Installed:
    targets: dict[str, TargetInfo] = {}
    problems: dict[str, str] = {}
    points = sorted(importlib.metadata.entry_points(group=GROUP), key=lambda point: point.name)
    for point in points:
        try:
            targets[point.name] = _load(point, [other for other in points if other.name == point.name])
        except Exception as error:
            problems[point.name] = (
                f"the target {point.name!r} of the package {_package(point)} cannot be loaded: "
                f"{type(error).__name__}: {error}; fix that package, or uninstall it"
            )
    rank = {info: position for position, info in enumerate(IN_ORDER)}
    return _Installed(dict(sorted(targets.items(), key=lambda pair: rank.get(pair[1], len(rank)))), problems)


def _load(point: importlib.metadata.EntryPoint, same_name: list[importlib.metadata.EntryPoint]) -> TargetInfo:
    if not re.fullmatch(TARGET_NAME, point.name):
        raise ValueError("a target's name has letters, digits, _ and -, and starts with a letter")
    if len(same_name) > 1:
        raise ValueError(f"{' and '.join(map(_package, same_name))} use the same name")
    info = point.load()
    if not isinstance(info, TargetInfo):
        raise TypeError(f"{point.value} is not a TargetInfo")
    if info.known_faults and not Path(info.known_faults).is_dir():
        raise ValueError(f"its known_faults, {info.known_faults}, is not a folder")
    return info


def _package(point: importlib.metadata.EntryPoint) -> str:
    return point.dist.name if point.dist else point.module
