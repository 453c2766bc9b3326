"""Reading dims, inputs, attrs and `let` names."""

from collections.abc import Iterator
from typing import Any

from opspec.core.errors import Place, suggest
from opspec.core.operator import Data, Sequences
from opspec.core.terms import Form
from opspec.spec.context import Context
from opspec.spec.families import DOMAIN_KINDS
from opspec.spec.model import Argument, Dim, Domain, DomainOption
from opspec.spec.source import Map, Seq, plain


def dims(context: Context) -> dict[str, Dim]:
    result = {}
    for parent, name in context.entries("dims"):
        size = parent[name]
        dim = result[name] = Dim(**size) if isinstance(size, Map) else Dim(size, size, size)
        if not dim.min <= dim.opt <= dim.max:
            context.report(parent.places[name], f"{name} needs min <= opt <= max")
    return result


def arguments(context: Context) -> dict[str, Argument]:
    readers = {"let": _let, "inputs": _input, "attrs": _attr}
    return {
        name: read(context, parent, name)
        for key, read in readers.items()
        for parent, name in context.entries(key)
    }


def data(context: Context, entry: Map) -> Data:
    def numbers(items: Seq, extra: tuple[str, ...] = ()) -> list[Any]:
        return [
            context.expression(items, k, extra).text if isinstance(v, str) else v for k, v in enumerate(items)
        ]

    def sequences(lod: Map) -> Sequences:
        given = {key: context.expression(lod, key).text for key in ("shortest", "levels") if key in lod}
        return Sequences(count=numbers(lod["sequences"]) if "sequences" in lod else None, **given)

    values = entry.get("values", {})
    if "lod" in entry and Form.PARAMETER in str(plain(entry.get("form"))):
        context.report(entry.key_places["lod"], "only a fed input can have a LoD")
    return Data(
        range=numbers(values["range"], ("item",) if "count" in entry else ()) if "range" in values else None,
        where=context.expression(values, "where", ("value",)).text if "where" in values else None,
        distinct=values.get("distinct", False),
        whole=values.get("whole", False),
        ascending=values.get("ascending", False),
        extremes=values.get("extremes"),
        edges=numbers(entry["edges"]) if entry.get("edges") else (),
        lod=sequences(entry["lod"]) if "lod" in entry else None,
    )


def _let(context: Context, parent: Map, name: str) -> Argument:
    place = parent.key_places[name]
    if isinstance(parent[name], str):
        domain: Domain = (DomainOption("is", context.expression(parent, name).text, parent.places[name]),)
    else:
        domain = _Domains(context, name).read(parent, name, "value")
    return Argument(name, "let", place, {"value": domain})


def _input(context: Context, parent: Map, name: str) -> Argument:
    entry, place = parent[name], parent.key_places[name]
    reader = _Domains(context, name, ("item",) if "count" in entry else ())
    domains = {part: reader.read(entry, part, part) for part in ("dtype", "shape", "form") if part in entry}
    domains.setdefault("form", (DomainOption("literal", Form.FEED, place),))
    if "count" in entry:
        domains["count"] = _Domains(context, name).read(entry, "count", "count")
    return _argument(context, "input", name, place, entry, domains)


def _attr(context: Context, parent: Map, name: str) -> Argument:
    entry, place = parent[name] if isinstance(parent[name], Map) else {}, parent.key_places[name]
    reader = _Domains(context, name)
    domains = {part: reader.read(entry, part, part) for part in ("form", "dtype") if part in entry}
    domains.setdefault("form", (DomainOption("literal", Form.LITERAL, place),))
    return _argument(
        context, "attr", name, place, entry, {"value": reader.read(parent, name, "value"), **domains}
    )


def _argument(
    context: Context, role: str, name: str, place: Place, entry: Any, domains: dict[str, Domain]
) -> Argument:
    when = context.expression(entry, "when") if "when" in entry else None
    return Argument(name, role, place, domains, entry.get("optional", False), when)


class _Domains:
    def __init__(self, context: Context, name: str, extra: tuple[str, ...] = ()) -> None:
        self.context, self.name, self.extra = context, name, extra

    def read(self, parent: Any, key: Any, part: str) -> Domain:
        value = parent[key]
        # An empty list of shapes would be no choice at all, so it can only mean 0-D.
        items = (
            [(value, k) for k in range(len(value))] if isinstance(value, Seq) and value else [(parent, key)]
        )
        return tuple(option for holder, k in items for option in self._options(holder, k, part))

    def _options(self, parent: Any, key: Any, part: str) -> Iterator[DomainOption]:
        value, place = parent[key], parent.places[key]
        if isinstance(value, Map):
            kinds = [kind for kind in DOMAIN_KINDS if kind in value]
            if len(kinds) == 1:
                yield from self._mapping(value, kinds[0], part)
            else:
                found = f"it has {' and '.join(kinds)}" if kinds else "add `values: [...]`"
                self.context.report(place, f"a domain has exactly one of {', '.join(DOMAIN_KINDS)}; {found}")
        elif part == "shape":
            check_sizes(self.context, value)
            yield DomainOption("sizes", plain(value), place)
        elif part in ("dtype", "form") and isinstance(value, Seq):
            yield from self.read(parent, key, part)
        else:
            yield DomainOption("literal", plain(value), place)

    def _mapping(self, domain: Map, kind: str, part: str) -> Iterator[DomainOption]:
        context, value, place = self.context, domain[kind], domain.places[kind]
        if kind == "values":
            yield from self.read(domain, kind, part)
        elif kind in ("is", "expr"):
            yield DomainOption(kind, context.expression(domain, kind, self.extra).text, place)
        elif kind == "range":
            if not any(isinstance(bound, str) for bound in value) and value[0] > value[1]:
                context.report(place, "a range is written [low, high]")
            yield DomainOption(
                kind, tuple(context.expression(value, k, self.extra).text for k in (0, 1)), place
            )
        elif kind == "ranks":
            yield from (
                DomainOption("rank", rank, where) for rank, where in zip(value, value.places, strict=True)
            )
        elif kind == "same_as":
            field = self.name if part == "value" else part
            if field not in ("dtype", "shape"):
                context.report(place, "same_as gives a dtype or a shape; use `is` for anything else")
            yield DomainOption("is", f"{context.input_name(domain, kind)}.{field}", place)
        else:
            yield DomainOption(kind, context.input_name(domain, kind), place)


def check_sizes(context: Context, shape: Seq) -> None:
    for size, place in zip(shape, shape.places, strict=True):
        if not (type(size) is int and size >= 0) and not (
            isinstance(size, str) and size in context.named("dim")
        ):
            hint = suggest(size, context.named("dim")) or "; declare it under dims"
            context.report(place, f"{size!r} is neither a size nor a dim{hint}")
