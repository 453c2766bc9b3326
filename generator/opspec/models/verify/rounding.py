"""Allowing for rounding, by what a little noise does to Paddle's own result."""

import functools
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from opspec.core.arrays import Array, is_float, widen
from opspec.core.operator import Tolerance
from opspec.graph.graph import ModelSettings
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key
from opspec.graph.saved.parts import Part
from opspec.models.verify import op_kinds
from opspec.models.verify.checker import Check, Checker
from opspec.models.verify.job import Noise
from opspec.models.verify.mismatch import FLOAT32, Kind, Limit
from opspec.models.verify.values import Values

# The allowance is for noise of 32 units in the last place. Noise four times as large is used, and its effect
# is divided by four, so that the jump of a step such as floor is never allowed for.
_NOISE, _SCALE = Noise(2.0**-16), 4
# A fast sigmoid, such as ONNX Runtime's, adds 0.5 to a tanh. So even a tiny result is rounded as 0.5 is.
_SIGMOID_ERROR = 2.0**-22


def judge(checker: Checker, part: Part, limit: Limit) -> Check:
    """Run a part on the target, and return what differs by more than rounding."""
    with checker.workers.scratch() as results:
        if failure := checker.run(part, results).failure:
            return Check(failure)
        return beyond_rounding(checker, checker.compare(part, results, limit), part, results)


def beyond_rounding(
    checker: Checker, check: Check, part: Part, results: Values, expected: Values | None = None
) -> Check:
    """Noise in the inputs and weights is tried first. Noise in every value is truer, but takes longer."""
    for add_noise in () if checker.settings.half else (_in_inputs, _in_every_value):
        keys = [
            key
            for key, found in check.differences.items()
            if found.kind is Kind.VALUES and found.error != np.inf
        ]
        with checker.workers.scratch() as noisy:
            if not keys or not add_noise(checker, _behind(checker, part, keys), noisy):
                break
            moved = functools.partial(_allowance, checker, expected, noisy)
            left = checker.compare(replace(part, outputs=tuple(keys)), results, FLOAT32, expected, moved)
        kept = {key: found for key, found in check.differences.items() if key not in keys}
        check = replace(
            check, differences=kept | dict(left.differences), widened={**check.widened, **left.widened}
        )
    return check


def _behind(checker: Checker, part: Part, keys: Sequence[Key]) -> Part:
    """Noise could flip a choice, and that would allow for anything. So choices keep Paddle's results."""
    if not checker.is_traced:
        return part
    cut = {*map(checker.model.maker, part.fed), *checker.choices}
    return parts.computing(checker.model, keys, cut.__contains__)


def _in_inputs(checker: Checker, part: Part, noisy: Values) -> bool:
    job = checker.workers.job(part, checker.points_of(part), noisy, _NOISE)
    return not checker.workers.on_paddle(replace(job, settings=ModelSettings(whole=not checker.is_traced)))


def _in_every_value(checker: Checker, part: Part, noisy: Values) -> bool:
    model, given = checker.model, Values(noisy.folder, checker.workers.trace, hidden=frozenset(part.fed))
    ops = [op for op in part.ops if op in checker.on_data and model.results([op])]
    if not checker.is_traced or all(key in part.fed or key in part.outputs for key in model.results(ops)):
        return False
    for op in ops:
        step = parts.computing(model, model.results([op]), checker.on_data.__contains__)
        job = checker.workers.job(step, checker.points_of(part), noisy, _NOISE)
        if checker.workers.on_paddle(replace(job, given=given)):
            return False
    return True


def _allowance(
    checker: Checker, expected: Values | None, noisy: Values, key: Key, point: int, tolerance: Tolerance
) -> Array:
    moved = _moved(expected or checker.workers.trace, noisy, bool(expected), key, point, tolerance)
    return np.maximum(moved, _SIGMOID_ERROR) if op_kinds.is_sigmoid(checker.model, key) else moved


def _moved(clean: Values, noisy: Values, is_whole: bool, key: Key, point: int, tolerance: Tolerance) -> Array:
    """Noise may leave one element still by chance, so each may move as far as any did.

    That is so both in multiples of its own limit and in plain numbers. Otherwise the move of a huge element,
    such as a mask, would hide all the others.
    """
    before = clean.get(key, point)
    if (
        not noisy.has(key, point)
        or not is_float(before.dtype)
        or (after := noisy.get(key, point)).shape != before.shape
    ):
        return np.zeros(())
    with np.errstate(all="ignore"):
        moves = np.nan_to_num(np.abs(widen(after) - before), posinf=0) / _SCALE
        # Noise that scrambles the outputs does so at any size. They may be anything, and so show nothing.
        if is_whole and before.size > 1 and moves.mean() * _SCALE > widen(before).std() / 2:
            return np.asarray(np.ptp(widen(before)) + moves.max() * _SCALE)
        limits = tolerance.atol + tolerance.rtol * np.nan_to_num(np.abs(widen(before)))
        return np.asarray(np.minimum(moves.max(initial=0), (moves / limits).max(initial=0) * limits))
