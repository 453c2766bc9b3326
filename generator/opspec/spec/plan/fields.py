"""The steps that choose the parts of an argument: its value, count, dtype, shape or form."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from opspec.core import limits
from opspec.core.dtypes import DType
from opspec.core.errors import suggest
from opspec.core.expression import ExpressionError, evaluate, located
from opspec.core.expression.scope import SINGLE, Scope
from opspec.core.terms import ATTR_FORMS, INPUT_FORMS, Form
from opspec.spec.model import Argument, DomainOption
from opspec.spec.plan import domains
from opspec.spec.plan.step import NOT_APPLICABLE, Choice, PlanStep

ABSENT = "absent"
_INPUT_WORDS: dict[str, Sequence[str]] = {"dtype": list(DType), "form": INPUT_FORMS}
_ATTR_WORDS: dict[str, Sequence[str]] = {"dtype": list(DType), "form": ATTR_FORMS}


class Field(PlanStep):
    """A choice's label is (its option's index, the offer's tag)."""

    def __init__(self, argument: Argument, part: str, reads: Iterable[str]) -> None:
        super().__init__(
            argument.name if part == "value" else f"{argument.name}:{part}", reads, argument.place
        )
        self.argument, self.part = argument, part
        self.options = argument.domains.get(part, ())

    def labels(self) -> Sequence[Hashable] | None:
        tags = [domains.tags(option) for option in self.options]
        if None in tags:
            return None
        return [(k, tag) for k, option_tags in enumerate(tags) for tag in option_tags or ()]

    def choices(self, scope: Scope) -> Iterator[Choice]:
        for index, option in enumerate(self.options):
            with located(option.place):
                # If one expression gives two equal values, the first is kept.
                found: dict[Hashable, domains.Offer] = {}
                for offer in self._offers(option, scope):
                    found.setdefault(offer.tag, offer)
            yield from (Choice((index, tag), value, recipe) for tag, value, recipe in found.values())

    def value_at(self, choice: Choice, scope: Scope) -> Any:
        """Return a choice's value at another run point. Raise `ChoiceUnavailable` if it has none."""
        option = self.option(choice)
        return (
            choice.value if option is None else domains.value_at(option, choice.recipe, choice.value, scope)
        )

    def option(self, choice: Choice) -> DomainOption | None:
        return self.options[choice.label[0]] if isinstance(choice.label, tuple) else None

    def _offers(self, option: DomainOption, scope: Scope) -> Iterator[domains.Offer]:
        for offer in domains.offers(option, self.argument.name, scope):
            self._check(offer.value)
            yield offer

    def _check(self, value: Any) -> None:
        words = _INPUT_WORDS if self.argument.role == "input" else _ATTR_WORDS
        if self.part in words and value not in words[self.part]:
            raise ExpressionError(
                f"{value!r:.40} is not a valid {self.part}{suggest(value, words[self.part])}"
            )
        if self.part == "shape" and not is_shape(value):
            raise ExpressionError(
                f"{value!r:.60} is not a shape: at most {limits.RANK} whole sizes, none negative"
            )
        is_count = value in (None, SINGLE) or (type(value) is int and 0 < value <= limits.ITEMS)
        if self.part == "count" and not is_count:
            raise ExpressionError(f"a count is a whole number from 1 to {limits.ITEMS}, not {value!r:.40}")
        if self.part == "value" and not _is_plain(value):
            raise ExpressionError("a value is a number, a boolean, a string, None or a list of them")


class Presence(Field):
    """The value of an attr or a `let` name, or the count of an input. None leaves the argument out."""

    def __init__(self, argument: Argument, part: str, reads: Iterable[str]) -> None:
        super().__init__(argument, part, reads)
        self.options = self.options or (DomainOption("literal", SINGLE, argument.place),)

    def labels(self) -> Sequence[Hashable] | None:
        labels = super().labels()
        return [*labels, ABSENT] if labels and (self.argument.optional or self.argument.when) else labels

    def choices(self, scope: Scope) -> Iterator[Choice]:
        allowed = self._allowed(scope)
        if allowed:
            yield from super().choices(scope)
        if self.argument.optional or not allowed:
            yield Choice(ABSENT, None)

    def value_at(self, choice: Choice, scope: Scope) -> Any:
        if choice.label != ABSENT and not self._allowed(scope):
            raise domains.ChoiceUnavailable
        if choice.label == ABSENT and not self.argument.optional and self._allowed(scope):
            raise domains.ChoiceUnavailable
        return super().value_at(choice, scope)

    def _allowed(self, scope: Scope) -> bool:
        if (when := self.argument.when) is None:
            return True
        with located(when.place):
            return bool(evaluate(when.text, scope))


class TensorPart(Field):
    """An input's dtype, shape or form. The value is a list, with an entry for each of its tensors."""

    def choices(self, scope: Scope) -> Iterator[Choice]:
        if scope[f"{self.argument.name}:count"] is None:
            yield Choice(NOT_APPLICABLE, [])
        else:
            yield from super().choices(scope)

    def value_at(self, choice: Choice, scope: Scope) -> Any:
        option, values = self.option(choice), []
        if option is None or option.kind == "each":
            return choice.value
        recipes: Any = choice.recipe
        for item, value in enumerate(choice.value):
            scope["item"] = item
            values.append(domains.value_at(option, recipes[item], value, scope))
        return values

    def _offers(self, option: DomainOption, scope: Scope) -> Iterator[domains.Offer]:
        count, each = scope[f"{self.argument.name}:count"], []
        for item in range(1 if count == SINGLE else count):
            scope["item"] = item
            # A pinned case may give each tensor of a list its own value.
            item_option = (
                option
                if option.kind != "each"
                else DomainOption("literal", option.value[item % len(option.value)], option.place)
            )
            each.append(list(super()._offers(item_option, scope)))
        for offers in zip(*each, strict=False):
            yield domains.Offer(offers[0].tag, [o.value for o in offers], tuple(o.recipe for o in offers))


class AttrForm(Field):
    """This step offers only the forms that can carry the value."""

    def choices(self, scope: Scope) -> Iterator[Choice]:
        value = scope[self.argument.name]
        if value is None:
            yield Choice(NOT_APPLICABLE, None)
            return
        numeric = all(isinstance(item, int | float) for item in _items(value))
        for choice in super().choices(scope):
            has_first = isinstance(value, list) and bool(value)
            if choice.value == Form.LITERAL or (numeric and (has_first or choice.value != Form.ITEMS)):
                yield choice


class AttrDtype(Field):
    """The dtype of the tensor that carries an attr."""

    def choices(self, scope: Scope) -> Iterator[Choice]:
        name = self.argument.name
        if scope[f"{name}:form"] in (None, Form.LITERAL):
            yield Choice(NOT_APPLICABLE, None)
            return
        items = _items(scope[name])
        if not self.options:
            kinds = {type(item) for item in items}
            usual = DType.FLOAT32 if float in kinds else DType.BOOL if kinds == {bool} else DType.INT32
            yield Choice(NOT_APPLICABLE, usual)
        whole = all(float(item).is_integer() for item in items)
        yield from (choice for choice in super().choices(scope) if whole or DType(choice.value).is_float)


def is_shape(value: Any) -> bool:
    return (
        isinstance(value, list)
        and len(value) <= limits.RANK
        and all(type(n) is int and n >= 0 for n in value)
    )


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _is_plain(value: Any) -> bool:
    return (
        all(map(_is_plain, value)) if isinstance(value, list) else isinstance(value, int | float | str | None)
    )
