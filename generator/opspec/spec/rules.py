"""Reading rules, and checking that a teller rule uses only what a graph shows."""

import ast
import contextlib
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from opspec.core import expression
from opspec.core.case import IN_PLACE, NO_STRESS
from opspec.core.errors import Place, suggest
from opspec.core.expression.compiler import parse
from opspec.core.registry.discovery import bundled, installed
from opspec.core.rule import Rule
from opspec.core.terms import Form
from opspec.spec.context import Context
from opspec.spec.files import short_name
from opspec.spec.known import KnownItem, Reach
from opspec.spec.model import Spec
from opspec.spec.source import Map

# A plan is the same whatever is installed, so it is made for this release.
_PLANNED_PADDLE = "3.3.1"


def named_targets(context: Context, known: Iterable[KnownItem]) -> dict[str, Place]:
    """Return the targets that a spec or its known faults name: the bundled ones in order, then the others."""
    section = context.tree.get("targets")
    places = {item.file.target: item.file.place for item in known}
    places |= section.key_places if isinstance(section, Map) else {}
    return {name: places[name] for name in dict.fromkeys([*bundled(), *sorted(places)]) if name in places}


def with_rules(spec: Spec, context: Context, known: Mapping[KnownItem, Reach]) -> Spec:
    """In each section the known faults come first, as a family's rules do."""
    sections = [("skip",), *(("targets", name, key) for name in spec.targets for key in ("teller", "skip"))]
    found: list[Rule] = []
    unplanned, copied, lost = set[int](), set[int](), list[tuple[Rule, str]]()
    for path in sections:
        for item, reach in known.items():
            if path[1:] != (item.file.target, "teller" if item.teller else "skip"):
                continue
            index, before, inherited = len(found), len(context.problems), reach is not Reach.NAMED
            rule = _rule(spec, context, item.keys, path, index)
            rule = replace(rule, fault=item.keys["id"], release=item.file.release, inherited=inherited)
            unsuited = [one for one in context.problems[before:] if one.place == context.places[index]]
            if inherited and unsuited:
                lost.append((rule, unsuited[0].message))
                context.problems[before:] = set(context.problems[before:]).difference(unsuited)
                continue
            found.append(rule)
            # What is inherited has been planned for already.
            if item.file.is_from_another_package or item.is_inherited:
                unplanned.add(index)
            if reach is Reach.COPY:
                copied.add(index)
        for parent, key in context.entries(*path):
            rule = _rule(spec, context, parent[key], path, len(found))
            found.append(replace(rule, versions=_versions(context, parent[key], path)))
    unplanned |= {index for index, rule in enumerate(found) if _depends_on_the_machine(rule)}
    operator = replace(spec.operator, rules=found)
    return replace(
        spec, operator=operator, unplanned=frozenset(unplanned), copied=frozenset(copied), lost_faults=lost
    )


def _depends_on_the_machine(rule: Rule) -> bool:
    # The plan is for the default variants, and only a bundled target's defaults are the same everywhere.
    is_for_another_variant = rule.options and not (rule.target in bundled() and rule.holds_with())
    return bool(is_for_another_variant) or (rule.target is None and _is_for_another_paddle(rule))


def _is_for_another_paddle(rule: Rule) -> bool:
    with contextlib.suppress(InvalidSpecifier):
        return _PLANNED_PADDLE not in SpecifierSet(rule.versions.get("paddlepaddle", ""))
    return False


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


def _rule(spec: Spec, context: Context, entry: Map, path: tuple[str, ...], index: int) -> Rule:
    context.places[index] = entry.places.get("when", entry.place)
    when, teller = context.expression(entry, "when").text if "when" in entry else None, path[-1] == "teller"
    return Rule(
        target=path[1] if len(path) > 1 else None,
        teller=teller,
        when=_for_graphs(spec, context, when, context.places[index]) if when and teller else when,
        kind=entry["kind"],
        reason=entry["reason"].strip(),
        partial=entry.get("partial", False),
        options=_options(context, entry, path) if "options" in entry else None,
        link=entry.get("link"),
        rewrites=tuple(entry.get("rewrites", ())),
        file=short_name(entry.place.file),
        line=entry.place.line,
    )


def _options(context: Context, entry: Map, path: tuple[str, ...]) -> str | None:
    """Check the condition against the target's options, if the target is installed."""
    condition = context.expression(entry, "options", extra=None)
    if len(path) == 1:
        context.report(condition.place, "a `reference` rule is for every target, so it cannot have `options`")
        return None
    if (info := installed().get(path[1])) is None:
        return condition.text
    if unknown := [name for name in expression.names(condition.text) if name not in info.options]:
        context.report(
            condition.place, f"{path[1]} has no option {unknown[0]!r}{suggest(unknown[0], info.options)}"
        )
        return None
    changes = [{key: value} for key, option in info.options.items() for value in option.values]
    for change in [{}, *changes]:
        try:
            expression.evaluate(condition.text, info.in_conditions(change))
        except expression.ExpressionError as error:
            context.report(condition.place, f"{error}, where the options are {info.defaults | change}")
            return None
    return condition.text


def expanded(spec: Spec, text: str, depth: int = 0) -> str:
    """Return an expression with named expressions and fixed dims written out, since a graph has neither."""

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


def _for_graphs(spec: Spec, context: Context, when: str, place: Place) -> str:
    """Return a teller rule's condition in terms of a graph."""
    try:
        when = expanded(spec, when)
        faults = list(not_in_graph(spec, when))
    except expression.ExpressionError as error:
        faults = [str(error)]
    for fault in faults:
        context.report(place, f"in a teller rule, {fault}")
    return when


def not_in_graph(spec: Spec, text: str) -> Iterator[str]:
    """Yield the reasons why an expanded expression cannot be evaluated on a graph."""
    for name in expression.names(text):
        if name in spec.dims:
            yield f"the dim {name!r} cannot be used: a graph shows only an input's .shape and .dynamic"
        elif name in NO_STRESS.names and name != IN_PLACE:
            yield f"{name} cannot be used: a graph does not show it"
        elif _is_unrecovered(name, spec.arguments, spec.renames):
            yield f"{name!r} cannot be used: a graph does not show it; recover it under `pir`"
    for node in ast.walk(parse(text)):
        if isinstance(node, ast.Compare) and any(
            ast.unparse(n).startswith("form.") for n in ast.walk(node.left)
        ):
            words = {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
            if Form.CONSTANT in words and Form.LITERAL not in words:
                yield "a graph shows a constant as 'literal'; ask whether the form is 'feed' or 'items'"


def _is_unrecovered(
    name: str, arguments: Mapping[str, Any], renames: Mapping[str, Mapping[str, Any]]
) -> bool:
    is_let = name in arguments and arguments[name].role == "let"
    return is_let and not all(name in recovered for recovered in renames.values())
