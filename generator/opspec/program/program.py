"""A case with its data: all that a target is given."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from opspec.call import Call
from opspec.case import Case
from opspec.teller.view import OpView

Array = NDArray[Any]
Feed = dict[str, Array]
# For each run point, the op's outputs in order.
Outputs = list[list[Array]]


@dataclass(frozen=True)
class Program:
    case: Case
    call: Call
    # The op that the call must make.
    pir: str
    # The name of each run point, and what is fed there. The first is opt.
    points: list[str]
    feeds: list[Feed]
    parameters: Feed

    @property
    def halved(self) -> set[str]:
        """The tensors that a target carries as float16. Here they are float32, already rounded.

        The Paddle program stays float32, as a model does whose engine is built in fp16.
        """
        case = self.case
        return {
            tensor_name(case, name, item) for name, item, t in case.tensors() if case.carried(t) != t.dtype
        }


@dataclass(frozen=True)
class Reference:
    """What Paddle makes of a program."""

    outputs: Outputs
    op: OpView


def tensor_name(case: Case, argument: str, item: int | None = None) -> str:
    """Unique among the cases of a pack."""
    return f"{argument}{'' if item is None else f'_{item}'}_{case.id.rpartition('-')[2]}"


def packed_feeds(programs: Sequence[Program]) -> list[Feed]:
    """The feeds of a pack. A program with fewer run points repeats its last."""
    return [
        {name: array for p in programs for name, array in p.feeds[min(turn, len(p.feeds) - 1)].items()}
        for turn in range(max(len(program.feeds) for program in programs))
    ]


def unpacked(programs: Sequence[Program], counts: Sequence[int], results: Outputs) -> list[Outputs]:
    """Deal a pack's results back to its programs, given how many outputs each has."""
    ends = np.cumsum(counts)
    return [
        [result[end - count : end] for result in results[: len(program.feeds)]]
        for program, count, end in zip(programs, counts, ends, strict=True)
    ]
