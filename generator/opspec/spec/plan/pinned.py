"""Completing a case of which some parts are given."""

import functools
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from opspec.core.case import Case
from opspec.core.errors import Place, Problem, SpecError, suggest
from opspec.core.expression.scope import SINGLE
from opspec.core.notation import as_pins
from opspec.core.terms import Form
from opspec.spec.model import DomainOption, Pinned, Spec
from opspec.spec.plan.search import Row, Space
from opspec.spec.plan.step import Choice


def complete(space: Space, pinned: Pinned) -> tuple[Space, Row]:
    """A given value is one of its domain's choices if it can be, since those have dims that move."""
    spec, values = space.spec, _with_counts(space.spec, pinned.values)
    if pinned.stress.dim and pinned.stress.dim not in space.dims:
        hint = suggest(pinned.stress.dim, space.dims)
        raise SpecError([Problem(pinned.place, f"{pinned.stress.dim!r} is not a dim{hint}")])
    space = space.under(pinned.stress)
    # Dims that are named must be the ones that move.
    shapes = {key: value for key, value in values.items() if key.endswith(":shape")}
    outside = {key for key, shape in shapes.items() if any(isinstance(size, str) for size in shape)}
    while True:
        if outside:
            wider = widened(spec, {key: values[key] for key in outside}, pinned.place)
            space = Space(wider, space.budget, pinned.stress)
        pins = {space.index[key]: functools.partial(fits, key, value) for key, value in values.items()}
        found = space.find(pins)
        if isinstance(found, list):
            return space, found
        culprits = [key for key in values if space.index[key] in found]
        if not (more := {key for key in culprits if not key.startswith("case.")} - outside):
            given = ", ".join(key.replace(":", ".") for key in culprits)
            message = f"no valid case has this {given}; it must satisfy `require` and each `when`"
            hints = {
                "case.mode": "; and in a dynamic case, a dim must move",
                "case.precision": "; and fp16 needs a float32 input",
            }
            raise SpecError(
                [Problem(pinned.place, message + "".join(hints.get(key, "") for key in culprits))]
            )
        outside |= more


def of_case(spec: Spec, case: Case) -> Pinned:
    values: dict[str, Any] = {}
    for name, given in as_pins(spec.operator, case).items():
        if not isinstance(given, dict):
            values[f"{name}:count" if name in spec.operator.inputs else name] = given
            if name in case.attrs:
                values[f"{name}:form"] = Form.LITERAL
            continue
        for part, value in given.items():
            values[name if part == "value" else f"{name}{'.' if name == 'case' else ':'}{part}"] = value
    chosen = {
        key: value
        for key, value in values.items()
        if key.removeprefix("case.") not in case.stress.given or "." not in key
    }
    return Pinned(chosen, spec.places["op"], case.stress)


def _with_counts(spec: Spec, given: Mapping[str, Any]) -> dict[str, Any]:
    values = dict(given)
    for key, value in given.items():
        name = key.partition(":")[0]
        if name in spec.operator.inputs and "count" in spec.arguments[name].domains and _is_each(key, value):
            values.setdefault(f"{name}:count", len(value))
    return values


def _is_each(key: str, value: Any) -> bool:
    """Say whether a value has an entry for each tensor of a list."""
    if not isinstance(value, list) or ":" not in key:
        return False
    return bool(value) and (not key.endswith(":shape") or all(isinstance(item, list) for item in value))


def fits(key: str, given: Any, choice: Choice) -> bool:
    if ":" not in key or not isinstance(choice.value, list):
        # The texts are compared, because True must not equal 1 here.
        return repr(choice.value) == repr(given)
    if key.endswith(":shape") and any(isinstance(size, str) for size in given):
        return bool(choice.value) and choice.recipe == (tuple(given),) * len(choice.value)
    return bool(choice.value) and choice.value == (
        given if _is_each(key, given) else [given] * len(choice.value)
    )


def widened(spec: Spec, values: Mapping[str, Any], place: Place) -> Spec:
    arguments = dict(spec.arguments)
    for key, value in values.items():
        name, _, part = key.partition(":")
        argument, part = arguments[name], part or "value"
        is_flat = isinstance(value, list) and not any(isinstance(size, list) for size in value)
        kind = "sizes" if part == "shape" and is_flat else "literal"
        kind = "each" if _is_each(key, value) and argument.role == "input" else kind
        known = argument.domains.get(
            part, (DomainOption("literal", SINGLE, place),) if part == "count" else ()
        )
        arguments[name] = replace(
            argument,
            domains={**argument.domains, part: (*known, DomainOption(kind, value, place, pinned=True))},
        )
    return replace(spec, arguments=arguments)
