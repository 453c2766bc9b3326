"""Filling in what a use leaves open: the sizes of dynamic axes, fed numbers and the ranges of data.

The guesses know nothing of the op. Paddle says which of them are valid.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from opspec.core import limits
from opspec.core.terms import FED_FORMS
from opspec.models.specs.use import UNKNOWN, Points, Range, Use, UsedAttr, UsedTensor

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
    shapes = [tensor.shapes.opt for tensor in use.tensors()]

    def free(rank: int, axis: int) -> Points:
        return _SIZE if axis or rank == 1 else _BATCH

    def aligned(rank: int, axis: int) -> Points:
        others = [shape[axis - rank] for shape in shapes if len(shape) >= rank - axis]
        return Points.still(max(others)) if max(others) > 1 else free(rank, axis)

    yield from (free, aligned, lambda rank, axis: _SIZE)
    # Paddle also calls an axis dynamic if it has lost track of its size, which another argument then needs.
    lists = [attr.values.opt for attr in use.attrs.values() if isinstance(attr.values.opt, list)]
    numbers = [[n for n in given if type(n) is int] for given in [*shapes, *lists]]
    # An op that only moves elements gives as many as it takes.
    lacking = (
        [abs(math.prod(use.result)) // max(abs(math.prod(shapes[0])), 1)] if use.result and shapes else []
    )
    products = [math.prod(n for n in given if n > 0) for given in numbers[len(shapes) :]]
    for size in dict.fromkeys(n for n in itertools.chain(lacking, products, *numbers) if n > 1):
        for back in range(1, max(map(len, shapes), default=0) + 1):
            yield _except(free, back, size)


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
    # A new shape for `x` mostly keeps the sizes that it leaves open.
    shaped = use.inputs["x"].tensors if name == "shape" and "x" in use.inputs else ()
    first = shaped[0].shapes if shaped else Points.still([])
    declared = use.result if use.result and len(use.result) == len(given) else [UNKNOWN] * len(given)
    known = [size if n is None and size != UNKNOWN else n for n, size in zip(given, declared, strict=True)]
    found: list[UsedAttr] = []
    for lists in zip(*map(_lists, [known] * 3, first, _BATCH, _SIZE), strict=True):
        typed = [[float(n) if "float" in str(attr.dtype) else n for n in numbers] for numbers in lists]
        guess = replace(attr, values=Points(*(numbers if is_list else numbers[0] for numbers in typed)))
        found += [] if guess in found else [guess]
    return found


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
    def guess(name: str, tensor: UsedTensor) -> Range | None:
        if "int" not in tensor.dtype:
            return (0.1, 3.0) if "variance" in name else None
        others = [other for other in use.tensors() if other is not tensor]
        if name in _INDICES or any("float" in other.dtype for other in others):
            tables = [other for other in others if "float" in other.dtype] or others
            return 0, max(min((n for table in tables for n in table.shapes.min), default=1) - 1, 0)
        # These suit a divisor, and with the smallest of the op's own numbers they suit a class too.
        counts = [attr.values.min for attr in use.attrs.values() if type(attr.values.min) is int]
        return (0, min(counts) - 1) if not others and min(counts, default=0) > 1 else (1, 9)

    return use.with_tensors(
        lambda name, tensor: (
            tensor if tensor.range or tensor.size else replace(tensor, range=guess(name, tensor))
        )
    )


def _within_limits(use: Use) -> Use:
    """Halve the longest axis of a tensor that no spec may hold, wherever the op has that size."""
    shapes = [tensor.shapes.max for tensor in use.tensors()]
    if not (large := [shape for shape in shapes if math.prod(shape) > limits.TENSOR_ELEMENTS]):
        return use
    size = max(large[0])

    def halved(_: str, tensor: UsedTensor) -> UsedTensor:
        cut = [n == size for n in tensor.shapes.max]
        less = ([min(n, size // 2) if c else n for n, c in zip(s, cut, strict=True)] for s in tensor.shapes)
        found = tensor.range
        if found and "int" in tensor.dtype and size // 2 <= found[1] < size:
            found = min(found[0], size // 2 - 1), size // 2 - 1
        return replace(tensor, shapes=Points(*less), range=found)

    return _within_limits(replace(use.with_tensors(halved), result=None))
