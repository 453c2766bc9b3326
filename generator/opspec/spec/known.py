"""Files of known faults: what one release of someone's converter gets wrong or declines."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.version import InvalidVersion, Version

from opspec.core.errors import Place, Problem, SpecError, near_miss
from opspec.core.registry.discovery import known_folders
from opspec.core.rule import Rule
from opspec.spec import files, schema, source
from opspec.spec.families import check_version
from opspec.spec.files import BUNDLED, KNOWN, SUFFIXES
from opspec.spec.source import Map

VERSION = 1
# Each of these keys names files in this subfolder of a folder of specs.
_HOLDERS = {"specs": ".", "families": "families"}


@dataclass(frozen=True, eq=False)
class KnownItem:
    """One item under an entry's `ops`."""

    file: KnownFile
    teller: bool
    # These are the item's own keys, together with those of its entry that it does not replace.
    keys: Map


@dataclass(frozen=True, eq=False)
class KnownFile:
    path: Path
    target: str
    # Where the file names its target.
    place: Place
    release: str
    # Each key is "specs" or "families", with the name of one spec or family.
    items: dict[tuple[str, str], list[KnownItem]]

    @property
    def is_from_another_package(self) -> bool:
        return self.path.parent in known_folders()

    def rule(self, fault: str) -> Rule | None:
        """Return an entry as a rule with no condition, if the file has it."""
        entries = (item.keys for items in self.items.values() for item in items if item.keys["id"] == fault)
        if (first := min(entries, key=lambda keys: keys.place, default=None)) is None:
            return None
        return Rule(
            target=self.target,
            kind=first["kind"],
            reason=first["reason"].strip(),
            options=first.get("options"),
            fault=fault,
            release=self.release,
            file=files.short_name(first.place.file),
            line=first.places["id"].line,
        )


def installed_files() -> list[Path]:
    """Return the files that come with opspec, and with the packages of other targets."""
    return [
        *files.known_files(BUNDLED),
        *(file for folder in known_folders() for file in files.yaml_files(folder)),
    ]


def for_spec(spec: Path, families: Sequence[Path]) -> tuple[list[KnownItem], dict[str, dict[str, str]]]:
    """Return the rules that a spec and its families are given, and each target's releases with their files'
    stems.

    A file beside the spec takes the place of an installed one of its name.
    """
    local = files.known_files(spec.parent)
    installed = [path for path in installed_files() if path.stem not in {other.stem for other in local}]
    holders = [*(("families", family) for family in families), ("specs", spec)]
    # A user's spec may have the name of a bundled one, and yet none of its arguments.
    unchanged = [(key, path) for key, path in holders if installed and _is_bundled(key, path)]
    found: dict[KnownItem, None] = {}
    releases: dict[str, dict[str, str]] = {}
    for path in sorted([*installed, *local], key=lambda path: path.stem):
        known = read(path)
        releases.setdefault(known.target, {}).setdefault(known.release, path.stem)
        for key, holder in holders if path in local else unchanged:
            found |= dict.fromkeys(known.items.get((key, holder.stem), ()))
    return list(found), releases


def _is_bundled(key: str, path: Path) -> bool:
    twin = BUNDLED / _HOLDERS[key] / f"{path.stem}.yaml"
    return twin.is_file() and files.digest([twin]) == files.digest([path])


def read(path: Path) -> KnownFile:
    """Raise SpecError."""
    return _read(path, files.stamped([path.resolve()]))


@functools.cache
def _read(path: Path, _stamp: object) -> KnownFile:
    problems: list[Problem] = []
    tree = source.parse(source.read_text(path), str(path), problems)
    check_version(tree, VERSION)
    if schema.validate(tree, problems, f"{KNOWN}/schema.json"):
        raise SpecError(problems)
    problems += [*_release_problems(tree), *_duplicate_ids(tree), *_cause_problems(tree)]
    known = KnownFile(path, tree["target"], tree.places["target"], tree["release"], {})
    names = {key: _names(path.parent.parent / folder, BUNDLED / folder) for key, folder in _HOLDERS.items()}
    for section in ("teller", "skip"):
        for entry in tree.get(section, ()):
            for item in entry["ops"]:
                known_item = KnownItem(known, section == "teller", _merged(entry, item))
                problems += _holder_problems(item, names)
                for holder in ((key, name) for key in _HOLDERS for name in item.get(key, ())):
                    known.items.setdefault(holder, []).append(known_item)
    if problems:
        raise SpecError(problems)
    return known


def _merged(entry: Map, item: Map) -> Map:
    keys = Map(item.place)
    for part in (entry, item):
        for key in part:
            keys.take(key, part)
    return keys


def _names(*folders: Path) -> set[str]:
    return {file.stem for folder in folders for end in SUFFIXES for file in folder.glob(f"*{end}")}


def _release_problems(tree: Map) -> Iterator[Problem]:
    try:
        Version(tree["release"])
    except InvalidVersion:
        yield Problem(tree.places["release"], f'{tree["release"]!r} is not a version, such as "2.1.0"')


def _duplicate_ids(tree: Map) -> Iterator[Problem]:
    first: dict[str, Place] = {}
    for entry in [*tree.get("teller", ()), *tree.get("skip", ())]:
        place = entry.places["id"]
        if first.setdefault(entry["id"], place) != place:
            yield Problem(place, f"the id {entry['id']!r} is already on line {first[entry['id']].line}")


def _cause_problems(tree: Map) -> Iterator[Problem]:
    entries = [*tree.get("teller", ()), *tree.get("skip", ())]
    causes = [entry["id"] for entry in entries if "same_cause_as" not in entry]
    for entry in entries:
        if (cause := entry.get("same_cause_as", entry["id"])) not in causes:
            message = f"{cause!r} must be the id of an entry in this file that has no `same_cause_as` itself"
            yield Problem(entry.places["same_cause_as"], message + near_miss(cause, causes))


def _holder_problems(item: Map, names: Mapping[str, set[str]]) -> Iterator[Problem]:
    if not any(key in item for key in _HOLDERS):
        yield Problem(item.place, "add `specs` or `families`, to say where the fault shows")
    for key in _HOLDERS.keys() & item.keys():
        for name, place in zip(item[key], item[key].places, strict=True):
            if name not in names[key]:
                hint = near_miss(name, sorted(names[key]))
                yield Problem(place, f"none of the {key} is in a file called {name}.yaml{hint}")
