"""The whole of a spec as YAML: its families merged in, its known faults, and where each part is from."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from opspec.core.errors import Place
from opspec.core.notation import flow
from opspec.spec import families, known
from opspec.spec.files import short_name
from opspec.spec.load import load
from opspec.spec.source import Map, Seq, plain

# A line of YAML, and where it is from.
Line = tuple[str, Place | None]

_COMMENT_COLUMN = 72


def listing(path: Path) -> Iterator[str]:
    """The result loads as a spec, because the known faults are comments. This may raise SpecError."""
    origin = load(path).origin
    tree, files = families.read(path, [])
    if files[1:]:
        yield f"# With the families {', '.join(file.stem for file in files[1:])}."
    for text, place in (line for key in families.keys_of(tree) for line in _entry(tree, key, "")):
        yield f"{text:<{_COMMENT_COLUMN}}  # {_source(place)}" if place else text
    rules = known.items_for(known.files_for(path.parent), path, files[1:], origin)
    for (target, release), items in itertools.groupby(
        rules, lambda rule: (rule.file.target, rule.file.release)
    ):
        yield f"\n# Known faults of {target} {release}:"
        for rule in sorted(items, key=lambda rule: rule.keys.place):
            yield from (f"#   {' '.join(line.splitlines())}" for line in _known_fault(rule))


def _known_fault(rule: known.KnownItem) -> Iterator[str]:
    keys = rule.keys
    notes = {"teller": rule.teller, keys["kind"]: True, "partial": keys.get("partial")}
    kind = ", ".join(note for note, holds in notes.items() if holds)
    yield f"{keys['id']} ({kind}), from {_source(keys.place)}"
    yield from (f"    {key}: {keys[key]}" for key in ("when", "options", "reason", "link") if key in keys)


def _entry(parent: Map, key: str, indent: str) -> Iterator[Line]:
    """Yield an entry's lines. It gets one line if it is short and comes from one file."""
    value, place, start = parent[key], parent.key_places[key], f"{indent}{_flow(key)}:"
    whole = f"{start} {_flow(value)}"
    is_short = len(whole) <= _COMMENT_COLUMN and _files(value) <= {place.file}
    if isinstance(value, Map) and value and not is_short:
        yield start, None
        yield from (line for child in value for line in _entry(value, child, f"{indent}  "))
    elif isinstance(value, Seq) and not is_short and key in ("require", "cases", "skip", "teller"):
        yield start, None
        yield from ((f"{indent}  - {_flow(item)}", at) for item, at in zip(value, value.places, strict=True))
    else:
        yield whole, place


def _files(value: Any) -> set[str]:
    if isinstance(value, Map):
        return {place.file for place in value.key_places.values()}.union(*map(_files, value.values()))
    return {place.file for place in value.places} if isinstance(value, Seq) else set()


def _flow(value: Any) -> str:
    return flow(plain(value))


def _source(place: Place) -> str:
    return f"{short_name(place.file)}:{place.line}"
