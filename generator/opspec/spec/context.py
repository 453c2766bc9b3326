"""What the parts of one spec are read against: its names, and the problems found so far."""

import keyword
from collections.abc import Iterable, Iterator
from typing import Any

from opspec.core import expression, limits
from opspec.core.errors import Place, Problem, SpecError, suggest
from opspec.core.expression.compiler import TENSOR_FIELDS
from opspec.core.expression.functions import CONSTANTS
from opspec.spec.expression_lints import WORDS, condition_mistakes, mistakes
from opspec.spec.model import Expression
from opspec.spec.schema import Path
from opspec.spec.source import Map, Seq

_ROLES = {"dims": "dim", "inputs": "input", "attrs": "attr", "let": "let"}
_SPELLINGS = {"true": "True", "false": "False", "null": "None", "none": "None", "nan": "nan", "inf": "inf"}
_SETTINGS = ["mode", "precision", "data", "neighbours", "real_size", "narrow", "in_place"]
_RESERVED = ("case", "form", "item", *CONSTANTS)


class Context:
    def __init__(self, tree: Map, broken: list[Path], problems: list[Problem]) -> None:
        self.tree = tree
        self.problems = problems
        self.places: dict[str | int, Place] = dict(tree.key_places.items())
        self.roles: dict[str, str] = {}
        self._broken = broken
        for section, role in _ROLES.items():
            if isinstance(names := tree.get(section), Map):
                for name in names:
                    self._declare(name, role, names.key_places[name])
        if len(self.roles) > limits.NAMES:
            raise SpecError([Problem(tree.place, f"the spec is past the limit of {limits.NAMES} names")])

    def _declare(self, name: str, role: str, place: Place) -> None:
        if name in _RESERVED or (keyword.iskeyword(name) and role in ("dim", "let")):
            self.report(place, f"{name!r} has a meaning of its own in expressions; choose another name")
        elif name in self.roles:
            self.report(place, f"{name!r} is declared twice, as {self.roles[name]} and as {role}; rename one")
        self.roles.setdefault(name, role)

    def report(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def get(self, *path: str | int) -> Any:
        """Return the part at `path`, or None if it is absent or the schema found fault with it."""
        return self._at(path) if not any(fault[: len(path)] == path for fault in self._broken) else None

    def entries(self, *path: str) -> Iterator[tuple[Any, Any]]:
        """Yield the valid entries of the mapping or list at `path`, each as (its parent, its key)."""
        parent = self._at(path)
        keys: Iterable[Any] = range(len(parent)) if isinstance(parent, Seq) else ()
        for key in parent if isinstance(parent, Map) else keys:
            wrong_kind = isinstance(parent, Map) == (path[-1] in ("require", "cases", "skip", "teller"))
            if not wrong_kind and not any(fault[: len(path) + 1] == (*path, key) for fault in self._broken):
                yield parent, key

    def _at(self, path: Path) -> Any:
        node: Any = self.tree
        for step in path:
            node = node.get(step) if isinstance(node, dict) else None
        return node

    def named(self, *roles: str) -> list[str]:
        return [name for name, role in self.roles.items() if role in roles]

    def expression(self, parent: Map | Seq, key: Any, extra: tuple[str, ...] | None = ()) -> Expression:
        """Check the expression at `parent[key]`. With `extra=None`, its names are not this spec's."""
        text, place = str(parent[key]).strip(), parent.places[key]
        self.places.setdefault(text, place)
        try:
            read = expression.names(text)
        except expression.ExpressionError as error:
            self.report(place, f"in `{text:.80}`: {error}")
            return Expression("None", place)
        for name in read:
            if extra is not None and name not in extra and (fault := self._fault(name)):
                self.report(place, fault)
        is_condition = key == "when" or parent is self.tree.get("require")
        for mistake in [*mistakes(text), *(condition_mistakes(text) if is_condition else ())]:
            self.report(place, mistake)
        return Expression(text, place)

    def _fault(self, name: str) -> str | None:
        owner, _, part = name.partition(".")
        if owner in ("case", "form"):
            known = _SETTINGS if owner == "case" else self.named("input", "attr")
            hint = suggest(name, [f"{owner}.{key}" for key in known])
            return None if part in known else f"unknown name {name!r}{hint}"
        if owner not in self.roles:
            python = repr(owner) if owner in WORDS else _SPELLINGS.get(owner.lower())
            hint = f"; write {python}" if python else suggest(owner, self.roles)
            return f"unknown name {owner!r}{hint}"
        if part in TENSOR_FIELDS and self.roles[owner] != "input":
            return f"{owner!r} is not an input, so it has no .{part}"
        return None

    def input_name(self, parent: Map, key: str) -> str:
        name = str(parent[key])
        if self.roles.get(name) != "input":
            self.report(
                parent.places[key], f"{key} needs an input, not {name!r}{suggest(name, self.named('input'))}"
            )
        return name
