"""A plan decides a case in steps, and each step offers choices, given those made before it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opspec.core.errors import Place, Problem
from opspec.core.expression import ExpressionError
from opspec.core.expression.scope import SINGLE, Scope

# The label of a part that does not apply, such as the form of an argument that is left out.
NOT_APPLICABLE = "not applicable"


@dataclass(eq=False, slots=True)
class Choice:
    label: Hashable
    # This is the value at opt.
    value: Any
    # This says how to compute the value at another run point.
    recipe: Hashable = None
    # An expression that fails is an error only if no `require` rules the case out, so the error waits here.
    fault: Problem | None = None
    # The search's own name for this label of this step: a power of two.
    bit: int = 0


def has_label(label: Hashable) -> Callable[[Choice], bool]:
    return lambda choice: choice.label == label


Chosen = Mapping[str, Choice]


class PlanStep(ABC):
    def __init__(self, key: str, reads: Iterable[str], place: Place) -> None:
        # The key is the same as in a `Scope`.
        self.key = key
        # The keys of the steps that must come before it.
        self.reads = tuple(dict.fromkeys(reads))
        self.place = place

    @abstractmethod
    def choices(self, scope: Scope) -> Iterable[Choice]: ...

    def labels(self) -> Sequence[Hashable] | None:
        """Return the labels to cover, valid or not, or None if they depend on other choices."""
        return ()

    def offer(self, chosen: Chosen, sizes: Mapping[str, int]) -> tuple[list[Choice], Iterable[str]]:
        """Return the choices, and the keys of the steps that account for them."""
        if fault := next((choice.fault for choice in chosen.values() if choice.fault), None):
            return [Choice(NOT_APPLICABLE, None, fault=fault)], self.reads
        scope = Scope(sizes)
        scope.update({key: choice.value for key, choice in chosen.items()})
        try:
            return list(self.choices(scope)), self.reads
        except ExpressionError as error:
            return [Choice(NOT_APPLICABLE, None, fault=blame(self.place, error, chosen))], self.reads


def blame(place: Place, error: ExpressionError, chosen: Chosen) -> Problem:
    shown = [_shown(key, choice.value) for key, choice in chosen.items() if choice.value != SINGLE]
    return Problem(error.place or place, f"{error}, where {', '.join(shown)}" if shown else str(error))


def _shown(key: str, value: Any) -> str:
    one_tensor = ":" in key and isinstance(value, list) and len(value) == 1
    return f"{key.replace(':', '.')} = {value[0] if one_tensor else value!r:.60}"
