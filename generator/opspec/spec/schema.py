"""Validation by a JSON schema in specs/, with messages that say how to fix each fault."""

import functools
import json
from collections.abc import Iterator
from typing import Any

import jsonschema

from opspec.core.errors import Place, Problem, suggest
from opspec.spec.files import BUNDLED
from opspec.spec.source import Map

Path = tuple[str | int, ...]

_TYPES = {"object": "a mapping", "array": "a list", "boolean": "true or false", "integer": "a whole number"}


@functools.cache
def _validator(name: str) -> Any:
    base = jsonschema.Draft202012Validator
    # JSON Schema counts 2.0 as an integer, but a size must be one.
    checker = base.TYPE_CHECKER.redefine("integer", lambda _, value: type(value) is int)
    schema = json.loads((BUNDLED / name).read_text(encoding="utf-8"))
    return jsonschema.validators.extend(base, type_checker=checker)(schema)  # type: ignore[no-untyped-call]


def validate(tree: Map, problems: list[Problem], schema: str = "schema.json") -> list[Path]:
    """Return the paths of the parts that cannot be read further."""
    broken = []
    for error in _validator(schema).iter_errors(tree):
        problems += _problems(error, tree)
        broken.append(tuple(error.absolute_path))
    return broken


def _problems(error: jsonschema.ValidationError, tree: Map) -> Iterator[Problem]:
    value: Any = error.instance
    schema: Any = error.schema
    parent, place, key_place = _locate(tree, tuple(error.absolute_path))
    if error.validator == "additionalProperties":
        for key in value.keys() - schema["properties"].keys():
            hint = suggest(key, schema["properties"])
            # Inside braces, what follows a comma is a key of its own, with no value.
            if value[key] is None and "reason" in value:
                hint = "; if it is part of the reason, put that in quotes"
            if "：" in key:
                hint = "; '：' (U+FF1A) is a full-width colon, so type an ASCII colon and a space"
            yield Problem(value.key_places[key], f"unknown key {key!r}{hint}")
    elif error.validator == "required":
        for key in set(schema["required"]) - value.keys():
            about = schema["properties"][key]["description"]
            yield Problem(key_place, f"add the key {key!r}: {about[0].lower()}{about[1:]}")
    elif "propertyNames" in error.absolute_schema_path:
        yield Problem(parent.key_places[value], f"{value!r} must be {schema['title']}")
    else:
        yield Problem(place, _message(error, schema))


def _locate(tree: Map, path: Path) -> tuple[Any, Place, Place]:
    node: Any = tree
    place = key_place = tree.place
    for step in path:
        place = node.places[step]
        key_place = node.key_places[str(step)] if isinstance(node, Map) else place
        node = node[step]
    return node, place, key_place


def _message(error: jsonschema.ValidationError, schema: Any) -> str:
    key = next((step for step in reversed(error.absolute_path) if isinstance(step, str)), "the spec")
    shown = "nothing" if error.instance is None else f"{error.instance!r:.60}"
    limit: Any = error.validator_value
    if (
        key in ("shape", "values")
        and "dim's name" in schema.get("title", "")
        and error.instance in (-1, None)
    ):
        return "for a dynamic axis, write the name of a dim, and give it {min, opt, max} under dims"
    if error.validator == "enum":
        hint = suggest(error.instance, map(str, limit))
        return f"{shown} is not a valid {schema.get('title', key)} here{hint}"
    if error.validator in ("minimum", "maximum"):
        return f"{key}: {shown} is past the limit; the {error.validator} is {limit:,}"
    if error.validator == "maxItems" and limit > 2:
        return f"{key} is past the limit of {limit} items"
    if "title" in schema:
        return f"{key}: expected {schema['title']}, not {shown}"
    if error.validator == "type":
        kinds = [limit] if isinstance(limit, str) else limit
        return f"{key}: expected {' or '.join(_TYPES.get(kind, f'a {kind}') for kind in kinds)}, not {shown}"
    return f"{key} must not be empty"
