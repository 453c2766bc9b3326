"""A layer, read back once into plain data that can run for any feed."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from opspec.core.arrays import Array, fits, half_precision, widen
from opspec.core.errors import Unsupported
from opspec.core.outcome import Failure, Stage
from opspec.tensorrt.evaluator.layer import READERS, Invalid, NotCovered, downcast, kind_of, title
from opspec.tensorrt.library import to_numpy

Tensor = Any
Values = dict[Tensor, Array]


@dataclass(frozen=True)
class Output:
    """A tensor, and what TensorRT infers for it."""

    tensor: Tensor
    dtype: np.dtype[Any]
    dims: tuple[int, ...]

    @classmethod
    def of(cls, tensor: Tensor) -> "Output":
        return cls(tensor, to_numpy(tensor.dtype), tuple(tensor.shape))

    def store(self, result: Any, values: Values) -> None:
        array = np.asarray(result)
        if half_precision(self.dtype) and array.dtype == np.float32:
            array = array.astype(self.dtype)
        if array.dtype != self.dtype or not fits(array.shape, self.dims):
            given, inferred = f"{array.dtype}{list(array.shape)}", f"{self.dtype}{list(self.dims)}"
            raise AssertionError(f"it gives {given}, where TensorRT infers {inferred}")
        values[self.tensor] = array


@dataclass(frozen=True)
class Step:
    layer: Any
    needs: Sequence[Tensor]
    gives: Sequence[Tensor]
    compute: Callable[[Values], None]
    # A loop or a branch runs steps of its own, which may read or give these tensors too.
    reaches: Collection[Tensor] = ()


def touched(steps: Iterable[Step]) -> set[Tensor]:
    return {tensor for step in steps for tensor in (*step.needs, *step.gives, *step.reaches)}


def operands(layer: Any) -> list[Tensor | None]:
    return [layer.get_input(i) for i in range(layer.num_inputs)]


def plain_step(layer: Any) -> Step:
    """Return the step of any layer but a loop's or a conditional's."""
    if kind_of(layer) not in READERS:
        raise NotCovered("this kind of layer")
    inputs = operands(layer)
    outputs = [Output.of(layer.get_output(i)) for i in range(layer.num_outputs)]
    with downcast(layer):
        kernel = READERS[kind_of(layer)](layer)

    def compute(values: Values) -> None:
        result = kernel(*[None if tensor is None else widen(values[tensor]) for tensor in inputs])
        for output, array in zip(outputs, result if isinstance(result, tuple) else (result,), strict=True):
            output.store(array, values)

    return Step(layer, [t for t in inputs if t is not None], [output.tensor for output in outputs], compute)


def run(steps: Sequence[Step], values: Values) -> None:
    """Add to `values` whatever the steps give that is not there yet."""
    for step in steps:
        if not step.gives or step.gives[0] not in values:
            try:
                step.compute(values)
            except Exception as error:
                raise blame(step.layer, error) from error


def blame(layer: Any, error: Exception) -> Failure:
    """Return the failure of a layer that cannot be read or computed. Its stage says whose fault that is."""
    if isinstance(error, Failure):
        return error
    where = f"{title(layer)} layer '{layer.name}'"
    if isinstance(error, Invalid):
        return Failure(Stage.MISMATCH, f"{where} is invalid at run time: {error}")
    if isinstance(error, NotCovered | Unsupported):
        return Failure(Stage.OPSPEC_FAULT, f"the evaluator does not cover {where}: {error}")
    return Failure(Stage.OPSPEC_FAULT, f"the evaluator has a bug in {where}: {error!r}")
