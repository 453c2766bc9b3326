"""One case's program before it is built: its call and its data. Workers get it as plain data."""

from __future__ import annotations

from dataclasses import dataclass, replace

from opspec.core.arrays import Feed, Outputs, tensor_names
from opspec.core.call import Call
from opspec.core.case import POINTS, Case
from opspec.core.op_view import OpView
from opspec.core.rewrite import Rewriting


@dataclass(frozen=True)
class CaseProgram:
    case: Case
    call: Call
    # The op that the call must make.
    pir: str
    # The name of each run point, and what is fed there. The first is opt.
    points: list[str]
    feeds: list[Feed]
    parameters: Feed
    # If the op has no CPU kernel, this call gives Paddle's result.
    reference: Call | None = None
    rewriting: Rewriting | None = None

    def for_paddle(self) -> CaseProgram:
        """Return the program that gives Paddle's result."""
        return replace(self, call=self.reference, reference=None) if self.reference else self

    @property
    def has_lod(self) -> bool:
        return len(tensor_names(self.feeds[0])) < len(self.feeds[0])

    def is_extreme(self, run_point: int) -> bool:
        return self.points[run_point] not in POINTS

    def without_extremes(self, but: int) -> CaseProgram:
        kept = [k for k in range(len(self.points)) if k == but or not self.is_extreme(k)]
        return replace(self, points=[self.points[k] for k in kept], feeds=[self.feeds[k] for k in kept])

    @property
    def halved(self) -> set[str]:
        """A target carries these tensors as float16. Here they are float32, and are already rounded.

        The Paddle program stays float32, as a model does whose engine is built in fp16.
        """
        case = self.case
        return {
            tensor_name(case, name, item) for name, item, t in case.tensors() if case.carried(t) != t.dtype
        }

    def feed_at(self, point: str) -> Feed:
        return self.feeds[self._index_of(point)]

    @property
    def profile_points(self) -> list[int]:
        """These are the indices of the run points that serve as min, opt and max."""
        return list(map(self._index_of, ("min", "opt", "max")))

    def _index_of(self, point: str) -> int:
        """A static case has only opt, which then serves for min and max too."""
        return self.points.index(point) if point in self.points else 0


@dataclass(frozen=True)
class Reference:
    """Paddle's own outputs for a case, and the op under test as a teller sees it."""

    outputs: Outputs
    op: OpView


def tensor_name(case: Case, argument: str, item: int | None = None) -> str:
    """Return a name that no tensor of another case in the pack has."""
    return f"{argument}{'' if item is None else f'_{item}'}_{case.id.rpartition('-')[2]}"
