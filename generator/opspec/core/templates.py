"""The Jinja templates, and the filters that keep a spec's text as text."""

import dataclasses
import functools
import json
import re
from collections.abc import Mapping
from importlib import resources
from typing import Any

import jinja2

from opspec.core.notation import flow


def render(template: str, **names: Any) -> str:
    return environment().get_template(template).render(names)


@functools.cache
def environment() -> jinja2.Environment:
    result = jinja2.Environment(
        loader=jinja2.FileSystemLoader(str(resources.files("opspec.templates"))),
        autoescape=jinja2.select_autoescape(["html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    result.filters.update(python=python, markdown=markdown, comment=comment, yaml=flow, code=code)
    return result


def python(value: Any) -> str:
    """Return a value as one line of Python. A dataclass leaves out the fields that have their defaults."""
    if isinstance(value, int | float | None):
        return repr(value)
    if isinstance(value, str):
        return _quoted(value)
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(python, value))}]"
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{python(key)}: {python(item)}" for key, item in value.items()) + "}"
    if not dataclasses.is_dataclass(value):
        return repr(value)
    arguments, named = [], False
    for field in dataclasses.fields(value):
        content = getattr(value, field.name)
        default = field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
        named = named or field.kw_only is True or content == default
        if content != default:
            arguments.append(f"{field.name}={python(content)}" if named else python(content))
    return f"{type(value).__name__}({', '.join(arguments)})"


@functools.cache
def _quoted(text: str) -> str:
    # Other characters are escaped, as they could end a line or hide text.
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in json.dumps(text, ensure_ascii=False))


def comment(text: object) -> str:
    """Return text for the rest of a line of a Python comment."""
    return "".join(c if c.isprintable() else " " for c in str(text))


@functools.cache
def markdown(text: object) -> str:
    """Return text for one cell of a table."""
    escaped = re.sub(r"[\\`*_\[\]|~$]", r"\\\g<0>", str(text))
    return "<br>".join(escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").splitlines())


@functools.cache
def code(text: object) -> str:
    """Return an expression for one cell of a table."""
    line = " ".join(str(text).split())
    return f"<code>{markdown(line)}</code>" if re.search(r"[`|\\]|<[A-Za-z/!]", line) else f"`{line}`"
