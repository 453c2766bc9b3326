"""Filling in what a use leaves open: the sizes of dynamic axes, fed numbers and the ranges of data.

The guesses know nothing of the op. Paddle says which of them are valid.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from opspec.core import limits
from opspec.core.terms import FED_FORMS
from opspec.models.specs.use import UNKNOWN, Points, Use, UsedAttr, UsedTensor
from opspec.suites.drafts.ranges import Range

_BATCH = Points(1, 2, 3)
_SIZE = Points(7, 8, 10)
_INDICES = ("index", "indices", "ids", "label")
_MOST_OF_ONE_SHAPE = 16

# This gives the sizes of an unknown axis, from its tensor's rank and its position.
Sizes = Callable[[int, int], Points]


def completions(use: Use) -> Iterator[Use]:
    """Yield whole uses, with the most likely first. A use that was seen whole gives only itself."""
    seen: list[Use] = []
    for sizes in _sizes(use):
        if (shaped := _with_shapes(use, sizes)) not in seen:
            seen.append(shaped)
            for whole in itertools.islice(_with_numbers(shaped), _MOST_OF_ONE_SHAPE):
                yield _within_limits(_with_ranges(whole))


def _sizes(use: Use) -> Iterator[Sizes]:
    """Yield ways to size the unknown axes."""
    shapes = [tensor.shapes.opt for tensor in use.tensors()]

    def as_in_other_inputs(rank: int, axis: int) -> Points:
        others = [shape[axis - rank] for shape in shapes if len(shape) >= rank - axis]
        return Points.still(max(others)) if max(others) > 1 else _usual(rank, axis)

    yield from (_usual, as_in_other_inputs, lambda rank, axis: _SIZE)
    # Paddle also calls an axis dynamic if it has lost track of its size, which another argument then needs.
    for size in _sizes_named_by(use):
        for back in range(1, max(map(len, shapes), default=0) + 1):
            yield _except(_usual, back, size)


def _usual(rank: int, axis: int) -> Points:
    return _BATCH if axis == 0 and rank > 1 else _SIZE


def _sizes_named_by(use: Use) -> list[int]:
    shapes = [tensor.shapes.opt for tensor in use.tensors()]
    values = [attr.values.opt for attr in use.attrs.values()]
    lists = [[n for n in value if type(n) is int] for value in values if isinstance(value, list)]
    sizes = []
    if use.result and shapes:
        # An op that only moves elements gives as many as it takes.
        sizes.append(abs(math.prod(use.result)) // max(abs(math.prod(shapes[0])), 1))
    sizes += [math.prod(n for n in numbers if n > 0) for numbers in lists]
    sizes += itertools.chain(*shapes, *lists)
    return [size for size in dict.fromkeys(sizes) if size > 1]


def _except(sizes: Sizes, back: int, size: int) -> Sizes:
    """One axis, which is counted from the end, has this size."""
    return lambda rank, axis: Points.still(size) if rank - axis == back else sizes(rank, axis)


def _with_shapes(use: Use, sizes: Sizes) -> Use:
    def filled(shape: list[int], point: int) -> list[int]:
        return [sizes(len(shape), axis)[point] if n == UNKNOWN else n for axis, n in enumerate(shape)]

    return use.with_tensors(
        lambda _, tensor: replace(
            tensor,
            shapes=Points(*map(filled, tensor.shapes, range(3))),
            size=_SIZE if tensor.size == Points.still(None) else tensor.size,
        )
    )


def _with_numbers(use: Use) -> Iterator[Use]:
    options = {name: _numbers(use, name) for name, attr in use.attrs.items() if attr.form in FED_FORMS}
    for order in sorted(itertools.product(*(range(len(each)) for each in options.values())), key=sum):
        chosen = {name: options[name][k] for name, k in zip(options, order, strict=True)}
        yield replace(use, arguments={**use.arguments, **chosen})


def _numbers(use: Use, name: str) -> list[UsedAttr]:
    """Return the ways to fill in the fed numbers of an attr."""
    attr = use.attrs[name]
    is_list = isinstance(attr.values.opt, list)
    given = attr.values.opt if is_list else [attr.values.opt]
    if None not in given:
        return [attr]
    if use.result and len(use.result) == len(given):
        # They may be the sizes of the result.
        given = [
            size if n is None and size != UNKNOWN else n for n, size in zip(given, use.result, strict=True)
        ]
    # A new shape for `x` mostly keeps the sizes that it leaves open.
    reshaped = use.inputs["x"].tensors if name == "shape" and "x" in use.inputs else ()
    shapes = reshaped[0].shapes if reshaped else Points.still([])

    def as_value(numbers: list[Any]) -> Any:
        typed = list(map(float, numbers)) if "float" in str(attr.dtype) else numbers
        return typed if is_list else typed[0]

    at_each_point = [_lists(given, *sizes) for sizes in zip(shapes, _BATCH, _SIZE, strict=True)]
    guesses = [Points(*map(as_value, lists)) for lists in zip(*at_each_point, strict=True)]
    return [replace(attr, values=guess) for k, guess in enumerate(guesses) if guess not in guesses[:k]]


def _lists(known: list[Any], shape: list[int], batch: int, size: int) -> Iterator[list[Any]]:
    """Yield guesses at one run point, at which the tensor that they reshape has this shape."""

    def filled(guess: Callable[[int], int]) -> list[Any]:
        return [guess(k) if n is None else n for k, n in enumerate(known)]

    yield filled(lambda k: shape[k] if k < len(shape) else size)
    # The last open number takes the elements that are left, as in a reshape.
    last = max((k for k, n in enumerate(known) if n is None), default=None)
    others = abs(math.prod(n or 1 for n in known))
    yield filled(lambda k: max(math.prod(shape) // others, 1) if k == last else 1)
    yield filled(lambda k: size if k or len(known) == 1 else batch)
    yield filled(lambda k: 1)
    yield filled(lambda k: 0)


def _with_ranges(use: Use) -> Use:
    def filled(name: str, tensor: UsedTensor) -> UsedTensor:
        return tensor if tensor.range or tensor.size else replace(tensor, range=_range(use, name, tensor))

    return use.with_tensors(filled)


def _range(use: Use, name: str, tensor: UsedTensor) -> Range | None:
    if "int" not in tensor.dtype:
        return (0.1, 3.0) if "variance" in name else None
    others = [other for other in use.tensors() if other is not tensor]
    floats = [other for other in others if "float" in other.dtype]
    if name in _INDICES or floats:
        # An index must fit whichever axis it counts along.
        shortest = min((n for table in floats or others for n in table.shapes.min), default=1)
        return 0, max(shortest - 1, 0)
    # The smallest of the op's own numbers may be a count of classes.
    classes = min((attr.values.min for attr in use.attrs.values() if type(attr.values.min) is int), default=0)
    # Otherwise the numbers suit a divisor.
    return (0, classes - 1) if classes > 1 and not others else (1, 9)


def _within_limits(use: Use) -> Use:
    """Halve the longest axis of a tensor that no spec may hold, wherever the op has that size."""
    shapes = [tensor.shapes.max for tensor in use.tensors()]
    if not (large := [shape for shape in shapes if math.prod(shape) > limits.TENSOR_ELEMENTS]):
        return use
    smaller = use.with_tensors(lambda _, tensor: _halved(tensor, max(large[0])))
    return _within_limits(replace(smaller, result=None))


def _halved(tensor: UsedTensor, size: int) -> UsedTensor:
    half, bounds = size // 2, tensor.range

    def cut(shape: list[int]) -> list[int]:
        return [min(n, half) if most == size else n for n, most in zip(shape, tensor.shapes.max, strict=True)]

    # Indices into such an axis must follow it.
    if bounds and "int" in tensor.dtype and half <= bounds[1] < size:
        bounds = min(bounds[0], half - 1), half - 1
    return replace(tensor, shapes=Points(*map(cut, tensor.shapes)), range=bounds)
