"""`extends` merges a spec with its families."""

import functools
import re
from pathlib import Path
from typing import Any

from opspec.core import limits
from opspec.core.errors import Problem, SpecError, suggest
from opspec.spec import source
from opspec.spec.files import BUNDLED, RETIRED, SUFFIXES, yaml_files
from opspec.spec.source import Map, Seq

VERSION = 1
DOMAIN_KINDS = ("values", "range", "axis_of", "same_as", "expr", "is", "ranks", "broadcasts_with")
# The order of the names under these keys has a meaning.
_IN_ORDER = ("pir", "dims", "let", "inputs", "attrs")
_FIRST_KEYS = ("version", "op", "call", *_IN_ORDER, "require", "cover", "stress", "cases")


def read(path: Path, problems: list[Problem]) -> tuple[Map, list[Path]]:
    """Return a spec with its families merged in, and every file that was read."""
    files: list[Path] = []
    folders = [path.parent / "families", BUNDLED / "families", RETIRED]

    def visit(file: Path, above: list[Path]) -> Map:
        files.append(file)
        tree, its_problems = _parsed(source.read_text(file), str(file))
        problems.extend(its_problems)
        check_version(tree, VERSION)
        names, merged = tree.get("extends", []), Map(tree.place)
        for name in names if isinstance(names, list) else [names]:
            family = _find(name, folders, [*above, file], tree)
            if len(files) > limits.FAMILIES:
                raise SpecError(
                    [Problem(tree.places["extends"], f"past the limit of {limits.FAMILIES} families")]
                )
            if family not in files:
                merged = _merge(merged, visit(family, [*above, file]), ())
        return _merge(merged, tree, ())  # type: ignore[no-any-return]

    return visit(path, []), files


@functools.lru_cache(maxsize=512)
def _parsed(text: str, file: str) -> tuple[Map, list[Problem]]:
    """Many specs share a family. Nothing changes a tree, so they can share that too."""
    problems: list[Problem] = []
    return source.parse(text, file, problems), problems


def meaning(tree: Map) -> dict[str, Any]:
    """Return a merged spec as plain data, which stays the same if a comment is added or a key is moved."""

    def ordered(value: Any, keeps_order: bool = False) -> Any:
        if isinstance(value, Map):
            return {key: ordered(value[key]) for key in (value if keeps_order else sorted(value))}
        return list(map(ordered, value)) if isinstance(value, Seq) else value

    return {key: ordered(tree[key], key in _IN_ORDER) for key in keys_of(tree)}


def keys_of(tree: Map) -> list[str]:
    """Return the top-level keys of a merged spec, in the usual order."""
    return [key for key in dict.fromkeys([*_FIRST_KEYS, *sorted(tree)]) if key in tree and key != "extends"]


def check_version(tree: Map, newest: int) -> None:
    """Check this first, because the other errors in a file of another version would mislead."""
    version = tree.get("version")
    if isinstance(version, int | float) and version > newest:
        message = f"version {version} is newer than this opspec, which reads version {newest}; upgrade opspec"
        raise SpecError([Problem(tree.places["version"], message)])


def _find(name: Any, folders: list[Path], above: list[Path], tree: Map) -> Path:
    named = isinstance(name, str) and re.fullmatch(r"[\w-]{1,100}", name)
    candidates = [folder / f"{name}{end}" for folder in folders for end in SUFFIXES if named]
    found = list(filter(Path.is_file, candidates))
    # A family may extend the bundled one of its own name.
    for file in found:
        if not any(file.samefile(other) for other in above):
            return file
    known = sorted({file.stem for folder in folders if folder != RETIRED for file in yaml_files(folder)})
    unknown = f"unknown family {name!r}{suggest(Path(str(name)).stem, known)}"
    message = f"the family {name!r} extends itself" if found else unknown
    raise SpecError([Problem(tree.places["extends"], message)])


def _merge(base: Any, override: Any, path: tuple[str, ...]) -> Any:
    holds_rules = path == ("skip",) or (path[:1] == ("targets",) and path[2:] in (("teller",), ("skip",)))
    if holds_rules and isinstance(base, Seq) and isinstance(override, Seq):
        return Seq(override.place, base + override, base.places + override.places)
    if not (isinstance(base, Map) and isinstance(override, Map)):
        return override
    # A domain has one kind, so a new kind replaces the family's.
    is_domain = path[:1] in (("attrs",), ("let",), ("inputs",)) and len(path) >= (
        3 if path[0] == "inputs" else 2
    )
    replaced = DOMAIN_KINDS if is_domain and any(kind in override for kind in DOMAIN_KINDS) else ()
    result = Map(override.place)
    for key in base:
        if key not in replaced:
            result.take(key, base)
    for key in override:
        inherited = result.get(key)
        result.take(key, override)
        result[key] = _merge(inherited, override[key], (*path, key))
    return result
