"""Choosing the release whose known faults apply to the installed converter."""

import contextlib
from collections.abc import Collection, Mapping

from packaging.version import InvalidVersion, Version

# A build of a development branch has this version.
UNRELEASED = "0.0.0"


def newest(releases: Collection[str]) -> str | None:
    return max(releases, key=Version, default=None)


def nearest(releases: Collection[str], version: str | None) -> str | None:
    """Return the latest that is not after `version`, or else the earliest. With none, the newest."""
    with contextlib.suppress(InvalidVersion):
        if version not in (None, UNRELEASED):
            before = [release for release in releases if Version(release) <= Version(str(version))]
            return newest(before) or min(releases, key=Version, default=None)
    return newest(releases)


def most_alike(
    releases: Mapping[str, Collection[str]], version: str | None, converters: Collection[str]
) -> str | None:
    """Return the nearest release. A checkout has no version, so the ops that it converts count first."""
    if converters and all(releases.values()) and not any(is_same(release, version) for release in releases):
        distances = {release: len({*ops} ^ {*converters}) for release, ops in releases.items()}
        return nearest(
            [release for release in releases if distances[release] == min(distances.values())], version
        )
    return nearest(releases, version)


def is_same(release: str, version: str | None) -> bool:
    try:
        return Version(release) == Version(version or "")
    except InvalidVersion:
        return False
