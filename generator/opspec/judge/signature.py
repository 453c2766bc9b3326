"""Making the signature of an outcome. It is the same on every machine."""

import hashlib
import math
from collections.abc import Iterable

import numpy as np

from opspec.core.arrays import Array, is_float, widen
from opspec.core.formats.baseline import IN_A_GROUP, Signature
from opspec.core.operator import DEFAULT_TOLERANCE
from opspec.core.outcome import Difference
from opspec.graph.cases.program import CaseProgram
from opspec.judge.attempt import Attempt, SpecOnTarget
from opspec.judge.compare import precision_of
from opspec.judge.messages import steady_words
from opspec.judge.normal_form import normal_form


def signature(subject: SpecOnTarget, attempt: Attempt) -> Signature:
    outcome, case = attempt.outcome, attempt.case
    if attempt.group:
        # The details depend on the neighbours, which change with the selection.
        return Signature(outcome.stage, IN_A_GROUP)
    if not (outcome.differences and attempt.program and attempt.outputs):
        return Signature(outcome.stage, steady_words(outcome.message))
    arrays = [
        array
        for run_point, outputs in enumerate(attempt.outputs)
        for array in normal_form(subject.operator, attempt.program, run_point, outputs)
    ]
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
