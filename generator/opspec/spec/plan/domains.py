"""What each kind of option offers at opt, and what becomes of that at another run point."""

import math
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from opspec.core import expression
from opspec.core.expression import ExpressionError, evaluate
from opspec.core.expression.functions import FUNCTIONS
from opspec.core.expression.scope import Scope
from opspec.spec.model import DomainOption
from opspec.spec.plan import shapes

_SHORT_RANGE = 8


class Offer(NamedTuple):
    # The plan covers tags. Two offers with the same tag are the same choice, whatever their values are.
    tag: Hashable
    value: Any
    # `value_at` needs this to compute the value at another run point.
    recipe: Hashable = None


class ChoiceUnavailable(Exception):
    """The choice does not exist at this run point."""


def texts(option: DomainOption) -> tuple[str, ...]:
    """Return the expressions that an option reads."""
    if option.kind in ("axis_of", "broadcasts_with"):
        return (f"{option.value}.shape" if option.kind == "broadcasts_with" else f"{option.value}.rank",)
    if option.kind == "range":
        return tuple(option.value)
    return (option.value,) if option.kind in ("is", "expr") else ()


def tags(option: DomainOption) -> tuple[Hashable, ...] | None:
    """Return every tag that an option might offer, or None if that depends on other choices."""
    if option.kind in ("expr", "range", "axis_of"):
        return None
    return {"rank": shapes.RANK_VARIANTS, "broadcasts_with": shapes.BROADCASTS}.get(option.kind, (None,))


def offers(option: DomainOption, name: str, scope: Scope) -> Iterator[Offer]:
    kind, given = option.kind, option.value
    if kind == "literal":
        yield Offer(None, given)
    elif kind == "is":
        yield Offer(None, evaluate(given, scope))
    elif kind == "expr":
        values = _listed(given, scope)
        yield from (Offer(repr(value), value, (k, len(values))) for k, value in enumerate(values))
    elif kind == "range":
        yield from (Offer(value, value) for value in _spread(*_bounds(given, scope)))
    elif kind == "axis_of":
        rank = scope[f"{given}.rank"] or 0
        yield from (Offer(axis, axis) for axis in [*range(rank), *range(-1, -rank - 1, -1)])
    else:
        for tag, pattern in _patterns(option, name, scope).items():
            yield Offer(tag, shapes.sizes(pattern, scope), pattern)


def value_at(option: DomainOption, recipe: Any, value: Any, scope: Scope) -> Any:
    """Return the value that an offer made at opt has in another scope."""
    kind, given = option.kind, option.value
    if kind == "is":
        return evaluate(given, scope)
    if kind == "expr":
        values, (index, length) = _listed(given, scope), recipe
        if len(values) == length:
            return values[index]
        holds = value in values
    elif kind == "range":
        low, high = _bounds(given, scope)
        holds = low <= value <= high
    else:
        value = value if recipe is None else shapes.sizes(recipe, scope)
        holds = kind != "broadcasts_with" or FUNCTIONS["broadcasts"](value, scope[f"{given}.shape"])
    if not holds:
        raise ChoiceUnavailable
    return value


def names_read(option: DomainOption, recipe: Any) -> list[str]:
    """Return the names that an offer reads, which include the dims that it moves with."""
    in_pattern = [axis for axis in recipe or () if isinstance(axis, str)]
    return in_pattern + [name for text in texts(option) for name in expression.names(text)]


def _patterns(option: DomainOption, name: str, scope: Scope) -> dict[Any, shapes.Pattern]:
    if option.kind == "sizes":
        return {None: tuple(option.value)}
    if option.kind == "rank":
        return shapes.ranked(name, option.value)
    if (other := scope[f"{option.value}.shape"]) is None:
        raise ExpressionError(f"{option.value} is left out, so nothing broadcasts with it; add a `when`")
    return shapes.broadcasting(name, option.value, other)


def _listed(text: str, scope: Scope) -> list[Any]:
    values = evaluate(text, scope)
    if not isinstance(values, list):
        raise ExpressionError(f"`expr` must yield a list, not {values!r:.40}; use `is` for one value")
    return values


def _bounds(bounds: tuple[str, str], scope: Scope) -> list[Any]:
    values = [evaluate(text, scope) for text in bounds]
    if not all(type(value) in (int, float) and math.isfinite(value) for value in values):
        raise ExpressionError(f"a range needs two finite numbers, not {values!r:.40}")
    return values


def _spread(low: Any, high: Any) -> list[Any]:
    whole = isinstance(low, int) and isinstance(high, int)
    if low > high or (whole and high - low < _SHORT_RANGE):
        return list(range(low, high + 1)) if whole else []
    if whole:
        points = [low, high, 0, low + (high - low) // 3, high - (high - low) // 3]
    else:
        inner = [float(f"{low * (1 - share) + high * share:.4g}") for share in (0.3, 0.7)]
        points = [float(low), float(high), 0.0, *inner]
    return sorted({point for point in points if low <= point <= high})
