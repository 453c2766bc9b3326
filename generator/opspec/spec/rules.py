"""Reading rules, and holding a teller rule to what a graph shows."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from opspec import expression
from opspec.errors import Problem
from opspec.expression.compiler import parse
from opspec.operator import Rule
from opspec.roster import TARGETS
from opspec.spec.context import Context
from opspec.spec.files import short_name
from opspec.spec.known import KnownRule
from opspec.spec.model import Spec
from opspec.spec.source import Map


def rules(context: Context, known: Sequence[KnownRule]) -> list[Rule]:
    """In each section the known faults come first, as a family's rules do."""
    sections = [("skip",), *(("targets", target, key) for target in TARGETS for key in ("teller", "skip"))]
    found: list[Rule] = []
    for path in sections:
        for own in known:
            if path[1:] == (own.target, "teller" if own.teller else "skip"):
                rule = _rule(context, own.keys, path, len(found))
                found.append(replace(rule, fault=own.keys["id"], release=own.release))
        for parent, index in context.entries(*path):
            rule = _rule(context, parent[index], path, len(found))
            found.append(replace(rule, versions=_versions(context, parent[index], path)))
    return found


def _versions(context: Context, entry: Map, path: tuple[str, ...]) -> dict[str, str]:
    # A target's own `versions` serve each of its rules that names none.
    versions = entry.get("versions", (path[1:] and context.get(*path[:-1], "versions")) or {})
    for package, wanted in versions.items():
        try:
            SpecifierSet(wanted)
        except InvalidSpecifier:
            context.report(
                versions.places[package], f'{wanted!r} is not a version range, such as ">=2.1,<2.2"'
            )
    return dict(versions)


def _rule(context: Context, entry: Map, path: tuple[str, ...], index: int) -> Rule:
    context.places[index] = entry.places.get("when", entry.place)
    return Rule(
        target=path[1] if len(path) > 1 else None,
        teller=path[-1] == "teller",
        when=context.expression(entry, "when").text if "when" in entry else None,
        kind=entry["kind"],
        reason=entry["reason"].strip(),
        partial=entry.get("partial", False),
        link=entry.get("link"),
        file=short_name(entry.place.file),
        line=entry.place.line,
    )


def expanded(spec: Spec, text: str, depth: int = 0) -> str:
    """An expression with named expressions and fixed dims written out, since a graph has neither."""

    def replacement(name: str) -> str | None:
        if name in spec.dims:
            return str(spec.dims[name].opt) if spec.dims[name].min == spec.dims[name].max else None
        formula = spec.arguments[name].formula if name in spec.arguments else None
        if formula is None or all(name in renames for renames in spec.renames.values()):
            return None
        if depth > len(spec.arguments):
            raise expression.ExpressionError(f"{name!r} depends on itself")
        return expanded(spec, formula, depth + 1)

    return expression.substitute(text, replacement)


def for_graphs(spec: Spec, problems: list[Problem]) -> Spec:
    """The spec with each teller rule written in terms of a graph."""
    written = list(spec.operator.rules)
    for index, rule in enumerate(written):
        if rule.teller and rule.when is not None:
            try:
                when = expanded(spec, rule.when)
                faults = list(hidden_from_graphs(spec, when))
                written[index] = replace(rule, when=when)
            except expression.ExpressionError as error:
                faults = [str(error)]
            problems += [Problem(spec.places[index], f"in a teller rule, {fault}") for fault in faults]
    return replace(spec, operator=replace(spec.operator, rules=written))


def hidden_from_graphs(spec: Spec, text: str) -> Iterator[str]:
    """Why a graph cannot answer an expanded expression."""
    for name in expression.names(text):
        if name in spec.dims:
            yield f"the dim {name!r} cannot be used: a graph shows only an input's .shape and .dynamic"
        elif _is_unrecovered(name, spec.arguments, spec.renames):
            yield f"{name!r} cannot be used: a graph does not show it; recover it under `pir`"
    for node in ast.walk(parse(text)):
        if isinstance(node, ast.Compare) and any(
            ast.unparse(n).startswith("form.") for n in ast.walk(node.left)
        ):
            words = {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
            if "constant" in words and "literal" not in words:
                yield "a graph shows a constant as 'literal'; ask whether the form is 'feed' or 'items'"


def _is_unrecovered(
    name: str, arguments: Mapping[str, Any], renames: Mapping[str, Mapping[str, Any]]
) -> bool:
    is_let = name in arguments and arguments[name].role == "let"
    return is_let and not all(name in recovered for recovered in renames.values())
