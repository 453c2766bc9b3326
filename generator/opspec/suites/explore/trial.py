"""Running a graph on the target. Each op may round its result, so the next may differ without any fault."""

from dataclasses import dataclass

from opspec.core.arrays import is_float, widen
from opspec.core.outcome import Difference, Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.core.terms import Comparison, Term
from opspec.judge.attempt import Attempt, SpecOnTarget, blames_paddle
from opspec.judge.compare import compare
from opspec.judge.elements import atol_for
from opspec.suites.explore.chain import chain
from opspec.suites.explore.extend import Runnable
from opspec.suites.explore.graph import OpGraph
from opspec.workers.runner import Runner


class GraphVerdict(Term):
    AGREES = "agree"
    SHAPES = "have the right shapes, and values that cannot be compared"
    ROUNDING = "differ only by rounding"
    PADDLE = "fail in Paddle's own save"
    NOT_AGAIN = "failed only once"
    KNOWN = "show a known fault"
    NEW = "show a new cause"


@dataclass(frozen=True)
class GraphTrial:
    runner: Runner
    target: Variant

    def run(self, made: Runnable) -> tuple[GraphVerdict, Attempt]:
        """A failure is NEW here, since no known fault has been looked for."""
        attempt = SpecOnTarget(self.runner, made.operator, self.target).alone(made.program.case)
        if attempt.outcome.stage is Stage.AGREED:
            by_shape = made.operator.comparison(made.program.case) is Comparison.SHAPE
            return GraphVerdict.SHAPES if by_shape else GraphVerdict.AGREES, attempt
        if attempt.outcome.stage is Stage.SPEC_FAULT or blames_paddle(attempt.outcome):
            return GraphVerdict.PADDLE, attempt
        return GraphVerdict.ROUNDING if self._is_rounding(made, attempt) else GraphVerdict.NEW, attempt

    def _is_rounding(self, made: Runnable, attempt: Attempt) -> bool:
        """Say whether Paddle's own outputs move as far, if each result inside is off by its tolerance."""
        graph, outcome = made.graph, attempt.outcome
        is_by_values = Difference.VALUES in outcome.differences
        if not (is_by_values and attempt.reference and (rounded := _rounded(graph))):
            return False
        for sign in "+-":
            noise = {name: self._noise(made, name, sign, seed) for seed, name in enumerate(rounded, 1)}
            noisy = made.calling(chain(graph.ops, graph.outputs, noise.get))
            try:
                [result] = self.runner.paddle.run([noisy])
            except Failure:
                continue
            moved = compare(made.operator, self.target, noisy, attempt.reference.outputs, result.outputs)
            if Difference.SHAPE in moved.differences:
                return True
            if outcome.error and outcome.error <= 1 + 2 * (moved.error or 0):
                return True
        return False

    def _noise(self, made: Runnable, name: str, sign: str, seed: int) -> str:
        """Return the statement that moves one result."""
        tolerance = made.operator.tolerance_for(self.target.name, made.program.case.precision)
        allowed = f"{atol_for(tolerance, made.graph.arrays[name])} + {tolerance.rtol} * paddle.abs({name})"
        noise = f"paddle.uniform(paddle.shape({name}), seed={seed})"
        return f"{name} = {name} {sign} ({allowed}) * paddle.cast({noise}, {name}.dtype)"


def _rounded(graph: OpGraph) -> list[str]:
    """Return each float result that an op reads. Whole numbers, as from floor, are exact."""
    inner = {name: graph.arrays[name] for op in graph.ops for name in op.results if name in graph.read}
    return [
        name
        for name, arrays in inner.items()
        if is_float(arrays[0].dtype) and any((widen(array) % 1).any() for array in arrays)
    ]
