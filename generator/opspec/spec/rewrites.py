"""Files of rewrites, and which of their rewrites a target needs."""

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from opspec.core import expression
from opspec.core.call import Call
from opspec.core.chain import is_chain
from opspec.core.errors import OpspecError, Place, Problem, SpecError, near_miss
from opspec.core.registry.variant import Variant
from opspec.core.rewrite import Edit, Rewrite
from opspec.core.rule import Rule
from opspec.core.terms import ProgramFormat
from opspec.spec import files, known, schema, source
from opspec.spec.families import check_version
from opspec.spec.files import BUNDLED, REWRITES
from opspec.spec.source import Map

VERSION = 1
_KINDS = ("chain", "json", "pdmodel", "fold")


def for_folder(folder: Path) -> dict[str, Rewrite]:
    """Return the rewrites beside a folder's specs, and then the bundled ones that they do not replace."""
    return {**(own := _in_folder(folder)), **_in_folder(BUNDLED), **own}


def own(folder: Path) -> list[Rewrite]:
    """A copy of a bundled rewrite is not the user's own until it is changed."""
    found = _in_folder(folder)
    bundled = _in_folder(BUNDLED) if found else {}
    return [rewrite for rewrite in found.values() if rewrite != bundled.get(rewrite.id)]


def named_by(rules: Iterable[Rule], folder: Path) -> list[Rewrite]:
    """Raise OpspecError if a rule names a rewrite that there is not."""
    rewrites, found = for_folder(folder), dict[str, Rewrite]()
    for rule in rules:
        for name in rule.rewrites:
            if name not in rewrites:
                raise OpspecError(f"{rule.source}: there is no rewrite {name!r}{near_miss(name, rewrites)}")
            found[name] = rewrites[name]
    return list(found.values())


def for_target(folder: Path, target: Variant, release: str | None) -> list[Rewrite]:
    """Return the rewrites that the known faults of a release name."""
    of_release = [f for f in known.files_for(folder) if (f.target, f.release) == (target.name, release)]
    rules = (rule for file in of_release for rule in file.with_rewrites if rule.holds_with(target.options))
    return usable(named_by(rules, folder), target)


def usable(rewrites: Iterable[Rewrite], target: Variant) -> list[Rewrite]:
    """A condition on options that the target does not have is not meant for it."""
    options = target.info.in_conditions(target.options)

    def holds(text: str) -> bool:
        return not options.keys() >= set(expression.names(text)) or bool(expression.evaluate(text, options))

    return [rewrite for rewrite in rewrites if rewrite.options is None or holds(rewrite.options)]


def _in_folder(folder: Path) -> dict[str, Rewrite]:
    found: dict[str, Rewrite] = {}
    for path in files.rewrite_files(folder):
        for place, rewrite in _read(path, source.read_text(path)):
            if (first := found.setdefault(rewrite.id, rewrite)) is not rewrite:
                raise SpecError([Problem(place, f"{rewrite.id!r} is already at {first.source}; rename one")])
    return found


@functools.cache
def _read(path: Path, text: str) -> list[tuple[Place, Rewrite]]:
    problems: list[Problem] = []
    tree = source.parse(text, str(path), problems)
    check_version(tree, VERSION)
    if not schema.validate(tree, problems, f"{REWRITES}/schema.json"):
        for name, entry in tree["rewrites"].items():
            problems += _problems(entry, tree["rewrites"].key_places[name])
    if problems:
        raise SpecError(problems)
    places = tree["rewrites"].key_places
    return [(places[name], _rewrite(name, entry, places[name])) for name, entry in tree["rewrites"].items()]


def _rewrite(name: str, entry: Map, place: Place) -> Rewrite:
    given, edit = source.plain(entry), None
    if "json" in given:
        edit = Edit(format=ProgramFormat.PIR, **given["json"])
    if "pdmodel" in given:
        attrs = _as_text(given["pdmodel"].get("attrs", {}))
        edit = Edit(format=ProgramFormat.LEGACY, **given["pdmodel"] | {"attrs": attrs})
    return Rewrite(
        id=name,
        does=given["does"].strip(),
        ops=given.get("ops", ()),
        made_by=given.get("made_by", {}),
        when=_listed(given.get("when", [])),
        options=given.get("options"),
        let=_as_text(given.get("let", {})),
        chain=given.get("chain"),
        edit=edit,
        reading_shapes=given.get("fold", {}).get("reading_shapes", ()),
        source=f"{files.short_name(place.file)}:{place.line}",
    )


def _as_text(expressions: Mapping[str, object]) -> dict[str, str]:
    """YAML reads a bare number as a number."""
    return {name: str(text) for name, text in expressions.items()}


def _listed(given: str | Sequence[str]) -> Sequence[str]:
    return [given] if isinstance(given, str) else given


def _problems(entry: Map, place: Place) -> Iterator[Problem]:
    """Only Paddle knows an op's names, so `opspec check --paddle` checks those."""
    if len(entry.keys() & _KINDS) != 1:
        yield Problem(place, f"a rewrite has exactly one of {', '.join(_KINDS)}")
    elif "ops" not in entry and "fold" not in entry:
        yield Problem(place, "add the key 'ops': the ops that it is for")
    texts = [(entry.places[key], text) for key in ("when", "options") for text in _listed(entry.get(key, []))]
    for named in filter(None, [entry.get("let"), entry.get("pdmodel", {}).get("attrs")]):
        texts += [(named.places[name], str(text)) for name, text in named.items()]
    for where, text in texts:
        try:
            expression.names(text)
        except OpspecError as error:
            yield Problem(where, str(error))
    if "chain" in entry:
        try:
            if not is_chain(entry["chain"]):
                raise OpspecError("a chain ends with `return`")
            Call.parse(entry["chain"])
        except OpspecError as error:
            yield Problem(entry.places["chain"], str(error))
