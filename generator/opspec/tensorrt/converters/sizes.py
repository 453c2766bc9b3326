"""Arithmetic on sizes and indices. Each is a number, or a tensor if it is known only at run time."""

import math

from opspec.tensorrt.converters.helpers.value import Size, Value


def select(condition: Value | bool, then: Size, otherwise: Size) -> Size:
    """Choose now if the condition is known, and otherwise when the engine runs."""
    if isinstance(condition, Value):
        return condition.where(condition.vector([then]), otherwise)
    return then if condition else otherwise


def equal(size: Size, number: int) -> Value | bool:
    return size.equals(number) if isinstance(size, Value) else size == number


def at_least(size: Size, least: Size) -> Size:
    if isinstance(size, Value):
        return size.binary("MAX", least)
    return at_least(least, size) if isinstance(least, Value) else max(size, least)


def wrapped(index: Size, size: Size) -> Size:
    """A negative index counts from the end."""
    return select(index < 0, index + size, index)


def product(sizes: list[Size]) -> Size:
    return math.prod(sizes[1:], start=sizes[0]) if sizes else 1
