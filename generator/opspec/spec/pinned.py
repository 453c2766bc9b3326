"""Reading an entry of `cases`."""

from collections.abc import Mapping
from typing import Any

from opspec.core.case import NO_STRESS, Stress
from opspec.core.dtypes import DType
from opspec.core.errors import Place, suggest
from opspec.core.terms import ATTR_FORMS, CASE_PRECISIONS, INPUT_FORMS, DataKind, Mode, Neighbours
from opspec.spec.arguments import check_sizes
from opspec.spec.context import Context
from opspec.spec.model import Pinned
from opspec.spec.source import Map, Seq, plain

# The parts that may be given, each with the words that it may be, if it is a word.
Parts = Mapping[str, tuple[str, ...] | None]
_SETTINGS: Parts = {"mode": tuple(Mode), "precision": CASE_PRECISIONS}
_STRESS: Parts = {"data": tuple(DataKind), "neighbours": tuple(Neighbours)} | dict.fromkeys(
    ["dim", "real_size", "narrow"]
)
_INPUT: Parts = {"dtype": tuple(DType), "shape": None, "form": INPUT_FORMS, "count": None}
_ATTR: Parts = {"value": None, "form": ATTR_FORMS, "dtype": tuple(DType)}


def pinned(context: Context, parent: Seq, index: int) -> Pinned:
    entry, values = parent[index], {}

    def choose(holder: Map, key: str, scope_key: str, words: tuple[str, ...] | None = None) -> None:
        value = values[scope_key] = plain(holder[key])
        is_list = "count" in (context.get("inputs", scope_key.partition(":")[0]) or ())
        if _has_mapping(value):
            context.report(holder.places[key], f"{key}: a pinned case gives one value, not a domain")
        elif scope_key.endswith(":shape"):
            _check_shape(context, holder, is_list)
        elif scope_key.endswith(":count") and not (is_list and type(value) is int):
            context.report(holder.places[key], "a count is a whole number, for an input that declares one")
        elif words:
            for word in value if is_list and value and isinstance(value, list) else [value]:
                if word not in words:
                    context.report(holder.places[key], f"{word!r} is not a valid {key}{suggest(word, words)}")

    def parts(holder: Map, prefix: str, known: Parts) -> None:
        for key in holder:
            if key not in known:
                context.report(holder.key_places[key], f"unknown key {key!r}{suggest(key, known)}")
            else:
                choose(holder, key, prefix[:-1] if key == "value" else prefix + key, known[key])

    for name, value in entry.items():
        role = context.roles.get(name)
        if name == "case" and isinstance(value, Map):
            parts(value, "case.", {**_SETTINGS, **_STRESS})
        elif role is None and name in _SETTINGS:
            choose(entry, name, f"case.{name}", _SETTINGS[name])
        elif role in ("input", "attr") and isinstance(value, Map):
            parts(value, f"{name}:", _INPUT if role == "input" else _ATTR)
        elif role == "input" and value is None:
            values[f"{name}:count"] = None
        elif role == "input":
            context.report(entry.places[name], f"{name} is an input: give {{dtype, shape, form}}, or null")
        elif role in ("attr", "let"):
            choose(entry, name, name)
        else:
            known = [*context.named("input", "attr", "let"), *_SETTINGS]
            context.report(entry.key_places[name], f"unknown argument {name!r}{suggest(name, known)}")
    given = {part: values.pop(f"case.{part}") for part in _STRESS if f"case.{part}" in values}
    return Pinned(values, parent.places[index], _stress(context, given, parent.places[index]))


def _stress(context: Context, given: dict[str, Any], place: Place) -> Stress:
    size, is_sized = given.get("real_size"), "dim" in given or "real_size" in given
    if is_sized and not (isinstance(given.get("dim"), str) and type(size) is int and size > 0):
        context.report(place, "give `dim`, the name of a dim, together with `real_size`, a whole number")
    elif "narrow" in given and given["narrow"] not in context.named("input"):
        context.report(place, f"`narrow` names an input{suggest(given['narrow'], context.named('input'))}")
    elif all(given[part] in words for part, words in _STRESS.items() if words and part in given):
        return Stress(**given)
    return NO_STRESS


def _check_shape(context: Context, holder: Map, is_list: bool) -> None:
    shape = holder["shape"]
    nested = [isinstance(size, Seq) for size in shape] if isinstance(shape, Seq) else [True, False]
    if not any(nested):
        check_sizes(context, shape)
    elif not (is_list and all(nested)):
        context.report(holder.places["shape"], "a pinned case gives one shape, such as [2, 3]")


def _has_mapping(value: Any) -> bool:
    return any(map(_has_mapping, value)) if isinstance(value, list) else isinstance(value, dict)
