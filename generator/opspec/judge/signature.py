"""A signature of an outcome. It differs for another error or other wrong values, but not between machines."""

from __future__ import annotations

import hashlib
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from opspec.core.arrays import Array, is_float, widen
from opspec.core.operator import DEFAULT_TOLERANCE
from opspec.core.outcome import Difference, Outcome, Stage
from opspec.graph.cases.program import CaseProgram
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.compare import precision_of
from opspec.judge.elements import in_order
from opspec.judge.messages import steady_words

_IN_A_GROUP = "only with other cases"
_ERROR_TYPE = re.compile(r"\w+(?:Error|Exception)(?=:)|killed by \w+")


@dataclass(frozen=True)
class Signature:
    stage: Stage
    # This is the error message, without what differs between runs.
    error: str = ""
    # For a mismatch, these say what differs, and which dtypes and shapes the target gives where it first
    # differs.
    differs: tuple[Difference, ...] = ()
    gives: str = ""
    # Digests of the case's data, and of all that is exact in the outputs: dtypes, shapes, integers and NaN.
    data: str = ""
    exact: str = ""
    # A weighted sum of the floats, which unlike a digest can be compared to within rounding.
    floats: float = 0.0
    # Whether it fails in another way from run to run.
    varies: bool = False
    # How far rounding can move `floats`. It is not stored.
    slack: float = field(default=0.0, compare=False)

    @property
    def outcome(self) -> Outcome:
        """This is the part of the outcome that a rule's kind looks at."""
        return Outcome(self.stage, differences=frozenset(self.differs))

    @property
    def in_a_group(self) -> bool:
        return self.error == _IN_A_GROUP

    def repeats(self, recorded: Signature, same_libraries: bool = True) -> bool:
        """Other releases of the libraries may word an error otherwise, and other data gives other values."""
        if recorded.varies or self.stage is not recorded.stage:
            return recorded.varies
        if not same_libraries:
            return self._same_outputs(recorded) and _error_type(self.error) == _error_type(recorded.error)
        return self._same_outputs(recorded) and self.error == recorded.error

    def _same_outputs(self, recorded: Signature) -> bool:
        close = abs(self.floats - recorded.floats) <= self.slack
        return self.differs == recorded.differs and (
            self.data != recorded.data or (self.exact == recorded.exact and close)
        )

    def __str__(self) -> str:
        differs = " and ".join(difference.value for difference in self.differs)
        detail = self.error or (differs and f"wrong {differs}, as {self.gives}")
        return f"{self.stage.value} ({detail})" if detail else self.stage.value


def signature(subject: SpecOnTarget, attempt: Attempt) -> Signature:
    outcome, case = attempt.outcome, attempt.case
    if attempt.group:
        # The details depend on the neighbours, which change with the selection.
        return Signature(outcome.stage, _IN_A_GROUP)
    if not (outcome.differences and attempt.program and attempt.outputs):
        return Signature(outcome.stage, steady_words(outcome.message))
    axis = subject.operator.unordered_axis(case)
    arrays = [array for outputs in attempt.outputs for array in in_order(outputs, axis)]
    exact = [f"{array.dtype}{array.shape}".encode() for array in arrays]
    floats = np.zeros(0)
    if Difference.VALUES in outcome.differences:
        exact += map(_exact_part, arrays)
        # At extreme values large terms cancel, and what is left of them differs between machines.
        ordinary = sum(
            len(given) for k, given in enumerate(attempt.outputs) if not attempt.program.is_extreme(k)
        )
        floats = np.concatenate(
            [floats, *(widen(a[np.isfinite(a)]) for a in arrays[:ordinary] if is_float(a.dtype))]
        )
    precisions = {precision_of(case, array) for array in arrays} or {case.precision}
    tolerances = [subject.operator.tolerance_for(subject.target.name, precision) for precision in precisions]
    tolerances += [DEFAULT_TOLERANCE[precision] for precision in precisions]
    return Signature(
        outcome.stage,
        differs=tuple(sorted(outcome.differences)),
        gives=", ".join(
            f"{array.dtype}{list(array.shape)}" for array in attempt.outputs[outcome.run_point][:3]
        ),
        data=data_digest(attempt.program),
        exact=_digest(exact),
        floats=_weighted_sum(floats),
        slack=max(atol + rtol for atol, rtol, _ in tolerances) * math.sqrt(floats.size),
    )


def _error_type(error: str) -> list[str]:
    return _ERROR_TYPE.findall(error)[:1]


def _exact_part(array: Array) -> bytes:
    if not is_float(array.dtype):
        return array.astype(np.int64).tobytes()
    return np.array([np.isnan(array), np.isposinf(array), np.isneginf(array)]).tobytes()


def _weighted_sum(floats: Array) -> float:
    """arcsinh makes a change count absolutely near zero and relatively far from it, as a tolerance does."""
    draws = np.random.RandomState(0).uniform(-0.5, 0.5, floats.size)
    return round(float(np.arcsinh(floats) @ (draws + np.copysign(0.5, draws))), 6)


def data_digest(program: CaseProgram) -> str:
    arrays = [array for feed in [*program.feeds, program.parameters] for array in feed.values()]
    return _digest([program.call.function.encode(), *(array.tobytes() for array in arrays)])


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:8]
