"""Giving a tensor of a model the range of its data, and a few of its values if a fault needs them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from opspec.core.arrays import Array, is_float, shortest, widen
from opspec.core.terms import Form
from opspec.judge.elements import size_of
from opspec.models.specs.use import UsedTensor
from opspec.suites.drafts.ranges import coarse_range, exact_range


@dataclass(frozen=True)
class Element:
    point: int
    index: tuple[int, ...]


def of_data(tensor: UsedTensor, arrays: Sequence[Array], worst: Element | None) -> UsedTensor:
    """Give a tensor the range of its data. With the `worst` element of a result, it gets edges too.

    They are the input at that element, and the values that a draw would miss. A weight gets none.
    """
    if worst is None or tensor.form is not Form.FEED or not is_float(arrays[0].dtype):
        return replace(tensor, range=coarse_range(arrays))
    at = arrays[min(worst.point, len(arrays) - 1)]
    index = tuple(k % size for k, size in zip(worst.index[::-1], at.shape[::-1], strict=False) if size)[::-1]
    values, size = np.concatenate([widen(array).ravel() for array in arrays]), size_of(arrays)
    rare = [value for value in (0, np.inf, -np.inf) if value in values] + [np.nan] * int(
        np.isnan(values).any()
    )
    edges = [*widen(at)[(..., *index)].flat[:1], *(exact_range(arrays) or ()), *rare]
    usual = coarse_range([values[np.abs(values) <= size]])
    return replace(tensor, range=usual, edges=tuple(shortest(list(map(float, edges)))))
