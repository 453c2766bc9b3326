"""Sizes that the ops on images take as operands, and the ops on volumes as attributes."""

from opspec.tensorrt.converters.helpers.value import Numbers, Size, Value, numbers


def given_sizes(given: Numbers | list[int]) -> list[Size]:
    parts = [given] if isinstance(given, Value) else given
    return [size for part in parts for size in (numbers(part) if isinstance(part, Value) else [part])]
