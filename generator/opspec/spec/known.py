"""Files of known faults: what one release of someone's converter gets wrong or declines."""

from __future__ import annotations

import contextlib
import functools
import json
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from packaging.version import InvalidVersion, Version

from opspec.core.errors import Place, Problem, SpecError, near_miss
from opspec.core.registry.discovery import known_folders
from opspec.core.registry.releases import most_alike
from opspec.core.rule import Rule
from opspec.spec import files, schema, source
from opspec.spec.copies import Origin
from opspec.spec.families import check_version
from opspec.spec.files import BUNDLED, KNOWN, RETIRED
from opspec.spec.source import Map

VERSION = 1
# An item says where a fault shows under these keys.
_HOLDERS = ("specs", "families")


class Reach(Enum):
    """How a known fault comes to a spec."""

    # It was written for this very spec, or for its families.
    NAMED = auto()
    # The spec is a user's, and extends a bundled family.
    FAMILY = auto()
    # The spec, or one of its families, is a copy of a bundled one.
    COPY = auto()


@dataclass(frozen=True, eq=False)
class KnownItem:
    """One item under an entry's `ops`."""

    file: KnownFile
    teller: bool
    # These are the item's own keys, together with those of its entry that it does not replace.
    keys: Map
    # Whether it comes from the file that its own file inherits.
    is_inherited: bool = False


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

    @property
    def record(self) -> Path:
        """The outcome of each case under these faults is in this file, if it exists."""
        return self.path.with_suffix(".json")

    @functools.cached_property
    def converters(self) -> list[str]:
        """These ops have a converter in the release. A damaged record is reported when a run reads it."""
        with contextlib.suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            return list(json.loads(self.record.read_bytes())["targets"][self.target]["converters"])
        return []

    @functools.cached_property
    def with_rewrites(self) -> list[Rule]:
        """These are the items that name rewrites, each as a rule with no condition."""
        items = dict.fromkeys(item for items in self.items.values() for item in items)
        named = (item.keys for item in items if "rewrites" in item.keys)
        return list(map(self._rule, sorted(named, key=lambda keys: keys.place)))

    def rule(self, fault: str) -> Rule | None:
        """Return an entry as a rule with no condition, if the file has it."""
        entries = (item.keys for items in self.items.values() for item in items if item.keys["id"] == fault)
        first = min(entries, key=lambda keys: keys.place, default=None)
        return None if first is None else self._rule(first)

    def _rule(self, keys: Map) -> Rule:
        return Rule(
            target=self.target,
            kind=keys["kind"],
            reason=keys["reason"].strip(),
            options=keys.get("options"),
            rewrites=tuple(keys.get("rewrites", ())),
            fault=keys["id"],
            release=self.release,
            file=files.short_name(keys.place.file),
            line=keys.places["id"].line,
        )


def installed_files() -> list[Path]:
    """Return the files that come with opspec, and with the packages of other targets."""
    return [
        *files.known_files(BUNDLED),
        *(file for folder in known_folders() for file in files.yaml_files(folder)),
    ]


def files_for(folder: Path) -> list[KnownFile]:
    """Return the files for the specs of a folder. One beside them replaces an installed one of its name."""
    by_name = {path.stem: path for path in [*installed_files(), *files.known_files(folder)]}
    return [read(by_name[name]) for name in sorted(by_name)]


def releases(known: Sequence[KnownFile]) -> dict[str, dict[str, KnownFile]]:
    """Return the releases of each target. If several files describe one, the first has its record."""
    found: dict[str, dict[str, KnownFile]] = {}
    for file in known:
        found.setdefault(file.target, {}).setdefault(file.release, file)
    return found


def applying(
    folder: Path, target: str, version: str | None, converters: Collection[str] = ()
) -> KnownFile | None:
    """Return the file of the release whose faults hold for a converter of this version, with these ops."""
    by_release = releases(files_for(folder)).get(target, {})
    converted = {release: file.converters if converters else () for release, file in by_release.items()}
    return by_release.get(most_alike(converted, version, converters) or "")


def items_for(
    known: Sequence[KnownFile], spec: Path, family_files: Sequence[Path], origin: Origin
) -> dict[KnownItem, Reach]:
    """Return the items that a spec is given, in order, with how each reaches it."""
    own = [*(("families", file.stem) for file in family_files), ("specs", spec.stem)]
    installed = dict.fromkeys((("families", name) for name in origin.families), Reach.FAMILY)
    for name in origin.copied_families:
        installed.setdefault(("families", name), Reach.COPY)
    if origin.spec:
        installed["specs", origin.spec.stem] = Reach.COPY
    local, found = files.known_files(spec.parent), dict[KnownItem, Reach]()
    for file in known:
        is_written_for_it = origin.spec == spec or file.path in local
        for holder, reach in (dict.fromkeys(own, Reach.NAMED) if is_written_for_it else installed).items():
            for item in file.items.get(holder, ()):
                found.setdefault(item, reach)
    return found


def read(path: Path) -> KnownFile:
    """Raise SpecError."""
    return _read(path, path.resolve(), source.read_text(path))


@functools.cache
def _read(path: Path, _absolute: Path, text: str) -> KnownFile:
    problems: list[Problem] = []
    tree = source.parse(text, str(path), problems)
    check_version(tree, VERSION)
    if schema.validate(tree, problems, f"{KNOWN}/schema.json"):
        raise SpecError(problems)
    problems += [*_release_problems(tree), *_duplicate_ids(tree), *_cause_problems(tree)]
    known = KnownFile(path, tree["target"], tree.places["target"], tree["release"], {})
    for holder, items in _inherited(tree, path, problems).items():
        known.items[holder] = [_as_inherited(item, known) for item in items if _is_passed_on(item)]
    home = path.parent.parent
    names = {
        "specs": _names(home, BUNDLED),
        "families": _names(home / "families", BUNDLED / "families", RETIRED),
    }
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


def _inherited(tree: Map, path: Path, problems: list[Problem]) -> dict[tuple[str, str], list[KnownItem]]:
    """Return the items of the file that `inherits` names. That file lies beside this one, or is bundled."""
    if "inherits" not in tree:
        return {}
    others = {file.stem: file for file in [*files.known_files(BUNDLED), *files.yaml_files(path.parent)]}
    name, place = tree["inherits"], tree.places["inherits"]
    if name not in others:
        problems.append(Problem(place, f"there is no {name}.yaml to inherit{near_miss(name, others)}"))
    elif re.search(r"^inherits\b", source.read_text(others[name]), re.MULTILINE):
        problems.append(Problem(place, f"{name} inherits a file itself; name that one"))
    else:
        return read(others[name]).items
    return {}


def _is_passed_on(item: KnownItem) -> bool:
    """The target that inherits has another runtime."""
    return bool(item.keys.get("blame") != "backend")


@functools.cache
def _as_inherited(item: KnownItem, heir: KnownFile) -> KnownItem:
    """An item that names both a spec and its family must stay one item."""
    return KnownItem(heir, item.teller, item.keys, is_inherited=True)


def _merged(entry: Map, item: Map) -> Map:
    keys = Map(item.place)
    for part in (entry, item):
        for key in part:
            keys.take(key, part)
    return keys


def _names(*folders: Path) -> set[str]:
    return {file.stem for folder in folders for file in files.yaml_files(folder)}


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
    for key in item.keys() & _HOLDERS:
        for name, place in zip(item[key], item[key].places, strict=True):
            if name not in names[key]:
                hint = near_miss(name, sorted(names[key]))
                yield Problem(place, f"none of the {key} is in a file called {name}.yaml{hint}")
