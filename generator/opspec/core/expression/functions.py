"""What an expression may call, and the meter that bounds its cost."""

import contextlib
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from opspec.core import limits
from opspec.core.errors import OpspecError, Place


class ExpressionError(OpspecError):
    place: Place | None = None


@contextlib.contextmanager
def located(place: Place) -> Iterator[None]:
    """Say where an error arose, unless that is already known."""
    try:
        yield
    except ExpressionError as error:
        error.place = error.place or place
        raise


def _broadcast(*shapes: list[int]) -> list[int] | None:
    axes = [set(sizes) - {1} for sizes in itertools.zip_longest(*map(reversed, shapes), fillvalue=1)]
    return None if any(len(sizes) > 1 for sizes in axes) else [max(sizes, default=1) for sizes in axes[::-1]]


def _small(number: Any) -> Any:
    if isinstance(number, int) and number.bit_length() > limits.INTEGER_BITS:
        raise ExpressionError(f"it makes a number of more than {limits.INTEGER_BITS} bits")
    return number


def _prod(numbers: Iterable[Any]) -> Any:
    result = 1
    for number in numbers:
        result = _small(result * (number + 0))
    return result


def _round(number: Any, digits: int | None = None) -> Any:
    # Python works out 10 ** -digits in full.
    if abs(digits or 0) > limits.INTEGER_BITS:
        raise ExpressionError(f"round takes {limits.INTEGER_BITS} digits at the most")
    return round(number, digits)


CONSTANTS = {"inf": math.inf, "nan": math.nan, "pi": math.pi}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "abs": abs,
    "all": all,
    "any": any,
    "broadcast_shape": _broadcast,
    "broadcasts": lambda *shapes: _broadcast(*shapes) is not None,
    "ceil": math.ceil,
    "combinations": itertools.combinations,
    "enumerate": enumerate,
    "float": float,
    "floor": math.floor,
    "int": int,
    "is_int": lambda value: isinstance(value, int) and not isinstance(value, bool),
    "is_list": lambda value: isinstance(value, list),
    "len": len,
    "list": list,
    "max": max,
    "min": min,
    "permutations": itertools.permutations,
    "prod": _prod,
    "range": range,
    "reversed": reversed,
    "round": _round,
    "sorted": sorted,
    "sum": sum,
    "unique": lambda values: [value for k, value in enumerate(values) if value not in values[:k]],
    "zip": lambda *lists: zip(*lists, strict=False),
}
# An error about a function's arguments then has the name that the spec uses.
for _name, _function in FUNCTIONS.items():
    if _function.__module__ == __name__:
        _function.__qualname__ = _name


class Meter:
    """An expression goes through this for anything that could make it slow or large."""

    __slots__ = ("left", "scanned")

    def __init__(self) -> None:
        self.left = limits.EXPRESSION_STEPS
        # Items that were only compared or copied. They are too cheap to be steps, but add up in a plan.
        self.scanned = 0

    @property
    def cost(self) -> float:
        return (limits.EXPRESSION_STEPS - max(self.left, 0)) / 3 + self.scanned / 40

    def scan(self, values: Any) -> Any:
        self.scanned += len(values) if isinstance(values, list) else 0
        return values

    def spend(self, steps: int) -> None:
        self.left -= steps
        if self.left < 0:
            raise ExpressionError(f"it takes more than the limit of {limits.EXPRESSION_STEPS:,} steps")

    def weigh(self, value: Any) -> Any:
        """Pay for a value by its whole size, so that sharing cannot hide a large one."""
        self.spend(1 + len(value) // 16 if isinstance(value, str) else 1)
        if isinstance(value, list):
            for item in value:
                self.weigh(item)
        return value

    def walk(self, values: Any) -> Any:
        self.spend(len(values))
        return values

    def call(self, name: str, *arguments: Any) -> Any:
        for argument in arguments:
            if isinstance(argument, list):
                self.spend(len(argument))
                self.scanned += len(argument) ** 2 if name == "unique" else 0
        # itertools allocates for the length asked of it before it yields anything.
        if name in ("combinations", "permutations") and len(arguments) == 2:
            self.spend(abs(arguments[1]))
        result = FUNCTIONS[name](*arguments)
        if isinstance(result, range) or hasattr(result, "__next__"):
            return [self.weigh(list(item) if isinstance(item, tuple) else item) for item in result]
        return result

    def multiply(self, left: Any, right: Any) -> Any:
        for sequence, count in ((left, right), (right, left)):
            if isinstance(sequence, list | str) and isinstance(count, int):
                before = self.left
                self.weigh(sequence)
                self.spend((before - self.left - 1 or 1) * max(count - 1, 0))
        return _small(left * right)

    def power(self, base: Any, exponent: Any) -> Any:
        if abs(exponent) > limits.INTEGER_BITS:
            raise ExpressionError(f"an exponent may be {limits.INTEGER_BITS} at the most")
        return _small(base**exponent)

    def modulo(self, left: Any, right: Any) -> Any:
        if isinstance(left, str):
            raise ExpressionError("% does not format strings here")
        return left % right
