"""How much of a difference is rounding. A long sum in another order is right, though its last digits differ.

A float32 result is right if it would be exact for inputs that are each off by a few roundings. So it is held
against Paddle's float64 result, and each element may be further from that by its own sensitivity,
sum(|x * df/dx|) over all the input elements x. For a sum, that is the sum of the terms' sizes.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np

from opspec.core.case import Tensor
from opspec.core.operator import Tolerance
from opspec.judging.compare import multiples
from opspec.program.program import CaseProgram, tensor_name
from opspec.vocabulary.arrays import Array, Feed, Outputs, half_precision, is_float, widen
from opspec.vocabulary.dtypes import DType
from opspec.vocabulary.outcome import Failure
from opspec.vocabulary.terms import Form
from opspec.workers.runner import Runner

# This is eight roundings of float32. Adding terms of mixed signs one by one loses up to three.
_INPUT_ERROR = 8 * 2.0**-24
# This is two roundings of float16. It is used only at extreme values, where large terms cancel.
_HALF_INPUT_ERROR = 2 * 2.0**-11
# An error above this share of the largest result never counts as rounding, whatever the sensitivity is.
_LARGEST_SHARE = 1e-3
_FAR_APART = Tolerance(_LARGEST_SHARE, _LARGEST_SHARE)
_PROBES = 15
# This is far above float64's rounding, and small enough for the op to be linear.
_STEP = 2.0**-36


@dataclass
class RoundingBound:
    """This is the bound for one case. Paddle is run again only at a run point that is past the tolerance."""

    runner: Runner
    program: CaseProgram
    expected: Outputs
    # For each run point, these hold each output's float64 result, and its sensitivity.
    _exact: dict[int, list[Array]] = field(default_factory=dict)
    _sensitivity: dict[int, list[Array]] = field(default_factory=dict)

    def multiples(self, run_point: int, index: int, actual: Array, tolerance: Tolerance) -> Array | None:
        """Return each element's distance from the float64 result, as a multiple of what is allowed."""
        if self.program.is_extreme(run_point):
            with np.errstate(all="ignore"):
                return self._where_defined(run_point, index, actual, tolerance)
        expected = self.expected[run_point][index]
        # A tolerance below float32's rounding asks for Paddle's own digits.
        if expected.dtype != np.float32 or tolerance.rtol < _INPUT_ERROR:
            return None
        ordinary = [arrays[index] for k, arrays in enumerate(self.expected) if not self.program.is_extreme(k)]
        largest = max(np.abs(array[np.isfinite(array)]).max(initial=0) for array in ordinary)
        with np.errstate(all="ignore"):
            distance = np.abs(actual.astype(np.float64) - expected)
            small = distance <= _LARGEST_SHARE * largest
            if not np.any(small & (distance > tolerance.atol + tolerance.rtol * np.abs(expected))):
                return None
            if (exact := self._exact_result(run_point, index)) is None:
                return None
            allowed = self._allowed(run_point, index, tolerance, _INPUT_ERROR)
            return np.where(small, np.abs(actual - exact) / allowed, np.inf)

    def _where_defined(self, run_point: int, index: int, actual: Array, tolerance: Tolerance) -> Array:
        """At extreme values, an element counts only if Paddle defines it and the result's dtype holds it."""
        expected = self.expected[run_point][index]
        errors = np.array(multiples(expected, actual, tolerance))
        if is_float(expected.dtype):
            # Paddle's kernels put the largest float32 where the true result is an infinity.
            errors[np.isnan(expected) | (np.abs(widen(expected)) == np.finfo(np.float32).max)] = 0
        if errors.max() <= 1 or (exact := self._exact_result(run_point, index)) is None:
            return errors
        # Where Paddle disagrees with itself, it has a careless intermediate of its own.
        errors[multiples(exact, expected, _FAR_APART) > 1] = 0
        if is_float(actual.dtype):
            errors[np.isfinite(exact) & np.isinf(exact.astype(actual.dtype))] = 0
            if errors.max() > 1:
                input_error = _HALF_INPUT_ERROR if half_precision(actual.dtype) else _INPUT_ERROR
                allowed = self._allowed(run_point, index, tolerance, input_error)
                errors = np.fmin(errors, np.abs(widen(actual) - exact) / allowed)
        return errors

    def _exact_result(self, run_point: int, index: int) -> Array | None:
        """Return None if Paddle cannot run the case in float64."""
        if run_point not in self._exact:
            wide, _ = _in_float64(self.program, run_point)
            self._exact[run_point] = next(iter(self._run(wide, wide.feeds)), [])
        exact = self._exact[run_point]
        return exact[index] if exact and exact[index].shape == self.expected[run_point][index].shape else None

    def _allowed(self, run_point: int, index: int, tolerance: Tolerance, input_error: float) -> Array:
        if run_point not in self._sensitivity:
            self._sensitivity[run_point] = self._measure(run_point)
        size, sensitivity = np.abs(self._exact[run_point][index]), self._sensitivity[run_point][index]
        allowed: Array = tolerance.atol + tolerance.rtol * size + input_error * sensitivity
        return allowed

    def _measure(self, run_point: int) -> list[Array]:
        wide, floats = _in_float64(self.program, run_point)
        random, [feed] = np.random.RandomState(0), wide.feeds

        def probe() -> Outputs:
            # A sum of Cauchy steps is a Cauchy step, whose median size is the sum of theirs.
            steps = {name: _STEP * random.standard_cauchy(feed[name].shape) for name in floats}
            moved = [{k: np.asarray(feed[k] * (1 + way * steps[k])) for k in floats} for way in (1, -1)]
            return self._run(wide, [feed | arrays for arrays in moved]) or [self._exact[run_point]] * 2

        probes = [probe() for _ in range(_PROBES)]
        return [
            np.median([_change(array, up[k], down[k]) for up, down in probes], axis=0) / _STEP
            for k, array in enumerate(self._exact[run_point])
        ]

    def _run(self, wide: CaseProgram, feeds: list[Feed]) -> Outputs:
        try:
            [result] = self.runner.ask(None, "run", [replace(wide, points=["opt"] * len(feeds), feeds=feeds)])
        except Failure:
            return []
        return list(result.outputs)


def _change(middle: Array, up: Array, down: Array) -> Array:
    """Return the smaller of the two changes, because a jump, such as that of floor, lies on one side only."""
    if middle.dtype.kind != "f" or not middle.shape == up.shape == down.shape:
        return np.zeros(middle.shape)
    change: Array = np.nan_to_num(np.minimum(np.abs(up - middle), np.abs(middle - down)), posinf=0)
    return change


def _in_float64(program: CaseProgram, run_point: int) -> tuple[CaseProgram, list[str]]:
    """Return one run point with each float32 input fed as float64, and the names of those inputs."""
    case = program.case

    def widened(tensor: Tensor) -> Tensor:
        return (
            replace(tensor, dtype=DType.FLOAT64, form=Form.FEED) if tensor.dtype is DType.FLOAT32 else tensor
        )

    floats = [
        tensor_name(case, name, item)
        for name, item, tensor in case.tensors()
        if tensor.dtype is DType.FLOAT32
    ]
    arrays = program.feeds[run_point] | program.parameters
    inputs = {
        k: widened(v) if isinstance(v, Tensor) else list(map(widened, v)) for k, v in case.inputs.items()
    }
    wide = replace(
        program,
        case=replace(case, inputs=inputs),
        points=[program.points[run_point]],
        feeds=[program.feeds[run_point] | {name: arrays[name].astype(np.float64) for name in floats}],
        parameters={name: array for name, array in program.parameters.items() if name not in floats},
    )
    return wide, floats
