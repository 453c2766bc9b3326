"""How the known faults of Paddle's driver show. A new converter meets them too, and cannot avoid them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from opspec.core.outcome import Difference, Outcome

if TYPE_CHECKING:
    from opspec.core.arrays import Array

_MESSAGES = {
    "empty-input-refused": "Paddle's engine op refuses an input with no elements",
    "input-dtype-not-mapped": "Paddle's driver: TypeError: Unsupported dtype",
    "integer-output-taken-for-shape": "Paddle's driver: .* Value that is a shape tensor",
    "empty-parameter-refused": r"Paddle's driver: .*\n.*addConstant: .*\(weights\)\.count > 0",
}


def shown_by(outcome: Outcome, given: Sequence[Array], expected: Sequence[Array]) -> Iterator[str]:
    """Yield their ids. The arrays are the inputs and Paddle's outputs, at the run point that failed."""
    yield from (fault for fault, words in _MESSAGES.items() if re.match(words, outcome.message))
    if outcome.differences == {Difference.SHAPE} and any(array.ndim == 0 for array in given):
        yield "input-0d-made-vector"
    if outcome.differences == {Difference.VALUES} and any(map(_is_past_int32, [*given, *expected])):
        yield "int64-narrowed-to-int32"


def _is_past_int32(array: Array) -> bool:
    return bool(array.dtype == "int64" and (array != array.astype("int32")).any())
