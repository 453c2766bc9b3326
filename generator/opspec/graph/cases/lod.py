"""Drawing the LoD of an input, which divides its rows into sequences."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from opspec.core.arrays import Lod
from opspec.core.expression import ExpressionError, value_of
from opspec.core.expression.scope import Scope
from opspec.core.operator import Sequences

_DRAWS = 40
_MOST_LEVELS = 4


@dataclass
class LodSource:
    """The successive LoDs of one tensor."""

    name: str
    wanted: Sequences
    random: np.random.RandomState
    _drawn: list[Lod] = field(default_factory=list)

    def draw(self, rows: int, scope: Scope) -> Lod:
        """It differs from the last if it can: by turns in its number of sequences, and only in lengths."""
        last, changes_count = next(reversed(self._drawn), []), len(self._drawn) % 2 == 1

        def merit(lod: Lod) -> tuple[bool, bool]:
            return lod != last, (list(map(len, lod)) != list(map(len, last))) == changes_count

        self._drawn.append(max((self._one(rows, scope) for _ in range(_DRAWS)), key=merit))
        return self._drawn[-1]

    def _one(self, rows: int, scope: Scope) -> Lod:
        levels, shortest = self._number(self.wanted.levels, scope), self._number(self.wanted.shortest, scope)
        if levels > _MOST_LEVELS:
            raise ExpressionError(f"the LoD of {self.name} is past the limit of {_MOST_LEVELS} levels")
        low, high = (self._number(bound, scope) for bound in self.wanted.count or (1, max(rows, 1)))
        lod: Lod = []
        # The last level divides the rows, and each other one divides the sequences of the next.
        for above in reversed(range(levels)):
            fewest, most = max(low, 1) * max(shortest, 1) ** above, rows // shortest if shortest else high
            most = most if above else min(most, high)
            if fewest > most:
                raise ExpressionError(
                    f"{rows} rows of {self.name} cannot be {low} to {high} sequences of {shortest} or more"
                )
            count = self.random.randint(fewest, most + 1)
            cuts = np.sort(self.random.randint(0, rows - count * shortest + 1, count - 1))
            lod.insert(0, [0, *(cuts + shortest * np.arange(1, count)).tolist(), rows])
            rows = count
        return lod

    def _number(self, given: Any, scope: Scope) -> int:
        number = value_of(given, scope)
        if not isinstance(number, int) or not 0 <= number <= 2**16:
            raise ExpressionError(
                f"the lod of {self.name} takes integers from 0 to 65,536, not {number!r:.40}"
            )
        return int(number)
