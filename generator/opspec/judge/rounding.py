"""How much of a difference is rounding. A long sum in another order is right, though its last digits differ.

A float32 result is right if it would be exact for inputs that are each off by a few roundings. So an element
may be off by as much as Paddle's own is from its float64 result, and further by its sensitivity,
sum(|x * df/dx|) over all the input elements x. For a sum, that is the sum of the terms' sizes.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from opspec.core.arrays import Array, Feed, Outputs, half_precision, is_float, widen
from opspec.core.case import Tensor
from opspec.core.dtypes import DType
from opspec.core.operator import Tolerance
from opspec.core.outcome import Failure
from opspec.core.terms import Comparison, Form
from opspec.graph.cases.program import CaseProgram, tensor_name
from opspec.judge.elements import multiples
from opspec.workers.runner import Runner

# Adding terms of mixed signs one by one loses up to three roundings, and a fast exp up to five.
_ROUNDINGS = 8
_INPUT_ERROR = _ROUNDINGS * 2.0**-24
# This is two roundings of float16.
_HALF_INPUT_ERROR = 2 * 2.0**-11
# An error above this share of the largest result never counts as rounding, whatever the sensitivity is.
_LARGEST_SHARE = 1e-3
_LOST_BESIDE_1 = 2.0**-52
_PROBES = 15
# This is far above float64's rounding, and small enough for the op to be linear.
_STEP = 2.0**-36


@dataclass
class RoundingBound:
    """This is the bound for one case. Paddle is run again only at a run point that is past the tolerance."""

    runner: Runner
    program: CaseProgram
    expected: Outputs
    comparison: Comparison = Comparison.VALUES
    # For each run point, these hold each output's float64 result, and its sensitivity.
    _exact: dict[int, list[Array]] = field(default_factory=dict)
    _sensitivity: dict[int, list[Array]] = field(default_factory=dict)

    def allowances(self, run_point: int, index: int, actual: Array, tolerance: Tolerance) -> Iterator[Array]:
        """Yield ever wider allowances for `errors_of`. Each costs more to find than the one before."""
        if self.comparison is Comparison.STEPS:
            return self._on_edges(run_point, index)
        if self.program.is_extreme(run_point):
            return self._where_defined(run_point, index, actual, tolerance)
        return self._for_ordinary(run_point, index, actual, tolerance)

    def _on_edges(self, run_point: int, index: int) -> Iterator[Array]:
        """An element may be off by as much as it moves in Paddle, if the inputs are a few roundings off."""
        fed, floats = _floats_fed(self.program, run_point, DType.FLOAT32)
        random, [feed] = np.random.RandomState(0), fed.feeds
        size = _HALF_INPUT_ERROR if self.program.halved else _INPUT_ERROR
        noises = [{k: size * random.choice([-1, 1], feed[k].shape) for k in floats} for _ in range(_PROBES)]
        moved = [
            feed | {k: np.asarray(feed[k] * (1 + way * noise[k]), np.float32) for k in floats}
            for noise in noises
            for way in (1, -1)
        ]
        expected = self.expected[run_point][index].astype(np.float64)
        others = [arrays[index] for arrays in self._run(fed, moved)]
        with np.errstate(invalid="ignore"):
            moves = [
                np.nan_to_num(np.abs(one - expected), posinf=0)
                for one in others
                if one.shape == expected.shape
            ]
        if moves:
            yield np.max(moves, axis=0)

    def _for_ordinary(
        self, run_point: int, index: int, actual: Array, tolerance: Tolerance
    ) -> Iterator[Array]:
        expected = self.expected[run_point][index]
        # A tolerance below float32's rounding asks for Paddle's own digits.
        if not is_float(expected.dtype) or tolerance.rtol < _INPUT_ERROR:
            return
        most = _shrinking_atol(tolerance)
        if expected.dtype == np.float32 and not half_precision(actual.dtype):
            ordinary = [each[index] for k, each in enumerate(self.expected) if not self.program.is_extreme(k)]
            largest = max(np.abs(array[np.isfinite(array)]).max(initial=0) for array in ordinary)
            most = max(most, _LARGEST_SHARE * largest)
        is_in_reach = multiples(expected, actual, tolerance.atol + most, tolerance.rtol).max() <= 1
        if most and is_in_reach and self._exact_result(run_point, index) is not None:
            yield np.minimum(self._rounding(run_point, index, actual, tolerance), most)

    def _where_defined(
        self, run_point: int, index: int, actual: Array, tolerance: Tolerance
    ) -> Iterator[Array]:
        """At extreme values, an element counts only if Paddle defines it and the result's dtype holds it."""
        expected = self.expected[run_point][index]
        undefined = np.zeros(expected.shape, bool)
        if is_float(expected.dtype):
            # Paddle's kernels put the largest float32 where the true result is an infinity.
            undefined |= np.isnan(expected) | (np.abs(widen(expected)) == np.finfo(np.float32).max)
            yield np.where(undefined, np.inf, 0)
        if (exact := self._exact_result(run_point, index)) is None:
            return
        # Where Paddle disagrees with itself, it has a careless intermediate of its own.
        undefined |= multiples(exact, expected, _LARGEST_SHARE, _LARGEST_SHARE) > 1
        if is_float(actual.dtype):
            with np.errstate(over="ignore"):
                undefined |= np.isfinite(exact) & np.isinf(exact.astype(actual.dtype))
        yield np.where(undefined, np.inf, 0)
        if is_float(actual.dtype):
            yield np.where(undefined, np.inf, self._rounding(run_point, index, actual, tolerance))

    def _exact_result(self, run_point: int, index: int) -> Array | None:
        """Return None if Paddle cannot run the case in float64."""
        if run_point not in self._exact:
            wide, _ = _floats_fed(self.program, run_point, DType.FLOAT64)
            self._exact[run_point] = next(iter(self._run(wide, wide.feeds)), [])
        exact = next(iter(self._exact[run_point][index:]), None)
        return exact if exact is not None and exact.shape == self.expected[run_point][index].shape else None

    def _rounding(self, run_point: int, index: int, actual: Array, tolerance: Tolerance) -> Array:
        if run_point not in self._sensitivity:
            self._sensitivity[run_point] = self._measure(run_point)
        input_error = _HALF_INPUT_ERROR if half_precision(actual.dtype) else _INPUT_ERROR
        exact, expected = self._exact[run_point][index], widen(self.expected[run_point][index])
        with np.errstate(invalid="ignore"):
            own = np.nan_to_num(np.abs(exact - expected), posinf=0)
        # A small result need not be more exact than Paddle's. Its exp(x) - 1 loses digits, even in float64.
        lost = own.max(initial=0, where=own < _shrinking_atol(tolerance))
        careless = _ROUNDINGS * lost + _LOST_BESIDE_1 * (exact == 0)
        own = np.maximum(own, np.minimum(careless, _shrinking_atol(tolerance)))
        return np.asarray(own + input_error * self._sensitivity[run_point][index])

    def _measure(self, run_point: int) -> list[Array]:
        wide, floats = _floats_fed(self.program, run_point, DType.FLOAT64)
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

    def _run(self, program: CaseProgram, feeds: list[Feed]) -> Outputs:
        try:
            [result] = self.runner.paddle.run([replace(program, points=["opt"] * len(feeds), feeds=feeds)])
        except Failure:
            return []
        return list(result.outputs)


def _shrinking_atol(tolerance: Tolerance) -> float:
    """A default atol shrinks with a small result, and rounding may take it back to this size."""
    return tolerance.atol if tolerance.sizes[0] < 1 else 0


def _change(middle: Array, up: Array, down: Array) -> Array:
    """Return the smaller of the two changes, because a jump, such as that of floor, lies on one side only."""
    if middle.dtype.kind != "f" or not middle.shape == up.shape == down.shape:
        return np.zeros(middle.shape)
    with np.errstate(all="ignore"):
        change: Array = np.nan_to_num(np.minimum(np.abs(up - middle), np.abs(middle - down)), posinf=0)
    return change


def _floats_fed(program: CaseProgram, run_point: int, dtype: DType) -> tuple[CaseProgram, list[str]]:
    """Return one run point with each float32 or float64 input fed in this dtype, and those inputs' names."""
    case = program.case

    def is_wide(tensor: Tensor) -> bool:
        return tensor.dtype in (DType.FLOAT32, DType.FLOAT64)

    def widened(tensor: Tensor) -> Tensor:
        return replace(tensor, dtype=dtype, form=Form.FEED) if is_wide(tensor) else tensor

    arrays = program.feeds[run_point] | program.parameters
    names = [tensor_name(case, name, item) for name, item, tensor in case.tensors() if is_wide(tensor)]
    floats = [name for name in names if name in arrays]
    inputs = {
        k: widened(v) if isinstance(v, Tensor) else list(map(widened, v)) for k, v in case.inputs.items()
    }
    wide = replace(
        program,
        case=replace(case, inputs=inputs),
        points=[program.points[run_point]],
        feeds=[program.feeds[run_point] | {name: arrays[name].astype(dtype.numpy) for name in floats}],
        parameters={name: array for name, array in program.parameters.items() if name not in floats},
    )
    return wide, floats
