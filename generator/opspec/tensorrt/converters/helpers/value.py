"""Tensors with operators, so that a bundled converter reads like the op's definition."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from opspec.core.arrays import Array, half_precision, is_float
from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.helpers import folding
from opspec.tensorrt.library import add_constant, to_numpy, to_trt, trt

_NEUTRAL = {"SUM": 0, "SUB": 0, "PROD": 1, "FLOOR_DIV": 1}


@dataclass(frozen=True, eq=False)
class Value:
    """An `ITensor` or a constant in a network. In any operation, a number takes the other operand's dtype.

    An operation on constants gives a constant, and adds no layer.
    """

    network: Any
    # This is an `ITensor`, or the array of a constant.
    source: Any
    # TensorRT holds uint8 only in an engine's inputs and outputs. So that cast waits until a layer needs it.
    awaits_uint8: bool = False
    _sizes: dict[int, Size] = field(default_factory=dict, init=False)

    @property
    def held(self) -> Array | None:
        """This is what it holds, if that is known while the network is built."""
        return self.source if isinstance(self.source, np.ndarray) else None

    @functools.cached_property
    def tensor(self) -> Any:
        """A constant becomes a layer only here, so ask for this only to give it to a layer."""
        if self.awaits_uint8:
            return self.network.add_cast(self.source, to_trt(self.dtype)).get_output(0)
        return self.source if self.held is None else add_constant(self.network, self._carried())

    @property
    def weights(self) -> Any:
        """This is a constant as `trt.Weights`, or None if a layer can take it only as a tensor."""
        if self.held is None or not self.held.size or self.dtype.name not in ("float32", "float16"):
            return None
        return trt.Weights(np.ascontiguousarray(self._carried()))

    @property
    def dtype(self) -> np.dtype[Any]:
        if self.held is None:
            return np.dtype("uint8") if self.awaits_uint8 else to_numpy(self.source.dtype)
        # Paddle keeps some scalar arguments in float64, which TensorRT lacks. Only `held` has their digits.
        return np.dtype("float32") if self.held.dtype == np.float64 else self.held.dtype

    def _carried(self) -> Array:
        return self.known().astype(self.dtype, copy=False)

    @property
    def is_float(self) -> bool:
        return is_float(self.dtype)

    def in_float32(self) -> Value:
        """Return a float of 16 bits as float32, and any other tensor as it is."""
        return self.cast("float32") if half_precision(self.dtype) else self

    @property
    def dims(self) -> list[int]:
        """A dynamic axis has the size -1 here."""
        return list(self.source.shape)

    @property
    def rank(self) -> int:
        return len(self.source.shape)

    @functools.cached_property
    def shape(self) -> Value:
        """This is the shape as a vector of int64."""
        static = -1 not in self.dims
        return (
            constant(self.network, self.dims, "int64")
            if static
            else self.out(self.network.add_shape(self.tensor))
        )

    def size(self, axis: int) -> Size:
        """Return a number, or a vector of one int64 if the axis is dynamic."""
        at, dim = axis % self.rank, self.dims[axis]
        if at not in self._sizes:
            self._sizes[at] = dim if dim >= 0 else self.shape.take([at])
        return self._sizes[at]

    @property
    def sizes(self) -> list[Size]:
        return [self.size(axis) for axis in range(self.rank)]

    def known(self) -> Array:
        """Return the value. If it is fed, decline the op."""
        if self.held is None:
            raise Unsupported("this argument must be known when the engine is built")
        return self.held

    def out(self, layer: Any, index: int = 0) -> Value:
        """Return the output of a layer that was added to this network."""
        return Value(self.network, layer.get_output(index))

    def like(self, other: Operand) -> Value:
        return other if isinstance(other, Value) else constant(self.network, other, self.dtype)

    def vector(self, parts: Sizes) -> Value:
        """Join numbers and integer tensors into one vector of int64."""
        parts = [parts] if isinstance(parts, Value) else parts
        if not any(isinstance(part, Value) for part in parts):
            return constant(self.network, list(parts), "int64")
        pieces = [p.cast("int64").raised(1) if isinstance(p, Value) else self.vector([p]) for p in parts]
        # Neighbours that are known share one constant.
        runs = itertools.groupby(pieces, lambda piece: piece.held is None)
        return concat([piece for fed, run in runs for piece in (run if fed else [concat(list(run), 0)])], 0)

    def cast(self, dtype: DTypeLike) -> Value:
        wanted = _available(dtype)
        if self.dtype == wanted:
            return self
        if (known := _folded(lambda array: folding.cast(array, wanted), self)) is not None:
            return known
        if self.awaits_uint8:
            whole = Value(self.network, self.source).cast("int32")
            return (whole - whole // 256 * 256).cast(wanted)
        if wanted == np.uint8:
            return Value(self.network, self.tensor, awaits_uint8=True)
        return self.out(self.network.add_cast(self.tensor, to_trt(wanted)))

    def reshape(self, shape: Sizes) -> Value:
        """A 0 is a size here, and one -1 stands for the rest."""
        sizes = self.vector(shape)
        if (known := _folded(np.reshape, self, sizes)) is not None:
            return known
        layer = self.network.add_shuffle(self.tensor)
        layer.zero_is_placeholder = False
        if sizes.held is None:
            layer.set_input(1, sizes.tensor)
        else:
            layer.reshape_dims = sizes.held.tolist()
        return self.out(layer)

    def raised(self, rank: int) -> Value:
        """Add leading axes of size 1, up to this rank. TensorRT broadcasts only between equal ranks."""
        return self if self.rank >= rank else self.reshape([1] * (rank - self.rank) + self.sizes)

    def transpose(self, permutation: Sequence[int]) -> Value:
        if (known := _folded(lambda array: array.transpose(permutation), self)) is not None:
            return known
        layer = self.network.add_shuffle(self.tensor)
        layer.first_transpose = list(permutation)
        return self.out(layer)

    def slice(
        self,
        start: Sizes,
        size: Sizes,
        stride: Sizes | None = None,
        mode: str = "STRICT_BOUNDS",
        fill: Value | None = None,
    ) -> Value:
        given = [self.vector(part) for part in (start, size, [1] * self.rank if stride is None else stride)]
        if (known := _folded(folding.cut, self, *given)) is not None:
            return known
        layer = self.network.add_slice(
            self.tensor, *([0] * self.rank if v.held is None else v.held.tolist() for v in given)
        )
        layer.mode = getattr(trt.SampleMode, mode)
        for index, part in enumerate(given, 1):
            if part.held is None:
                layer.set_input(index, part.tensor)
        if fill is not None:
            layer.set_input(4, fill.tensor)
        return self.out(layer)

    def narrow(self, axis: int, start: Size, size: Size) -> Value:
        starts: list[Size] = [0] * self.rank
        sizes = self.sizes
        starts[axis], sizes[axis] = start, size
        return self.slice(starts, sizes)

    def take(self, indices: Value | Sequence[int] | int, axis: int = 0) -> Value:
        """This is like NumPy's `take`, but no index may be negative."""
        index = indices if isinstance(indices, Value) else constant(self.network, indices, "int64")
        if (known := _folded(functools.partial(folding.take, axis), self, index)) is not None:
            return known
        return self.out(self.network.add_gather(self.tensor, index.tensor, axis % self.rank))

    def unary(self, operation: str) -> Value:
        """Apply one of TensorRT's `UnaryOperation`s, given by name."""
        if (known := _folded(functools.partial(folding.pointwise, operation), self)) is not None:
            return known
        return self.out(self.network.add_unary(self.tensor, getattr(trt.UnaryOperation, operation)))

    def binary(self, operation: str, other: Operand) -> Value:
        """Apply one of TensorRT's `ElementWiseOperation`s, given by name, with NumPy's broadcasting."""
        # Sums and products of sizes are full of such terms.
        if isinstance(other, int) and _NEUTRAL.get(operation) == other and self.dtype == np.int64:
            return self
        other = self.like(other)
        if (known := _folded(functools.partial(folding.pointwise, operation), self, other)) is not None:
            return known
        operands = _aligned(self, other)
        return self.out(self.network.add_elementwise(*operands, getattr(trt.ElementWiseOperation, operation)))

    def where(self, then: Operand, otherwise: Operand) -> Value:
        """One of the two must be a tensor."""
        model = then if isinstance(then, Value) else otherwise
        assert isinstance(model, Value)
        operands = self, model.like(then), model.like(otherwise)
        if (known := _folded(folding.select, *operands)) is not None:
            return known
        return self.out(self.network.add_select(*_aligned(*operands)))

    def equals(self, other: Operand) -> Value:
        return self.binary("EQUAL", other)

    def __add__(self, other: Operand) -> Value:
        return self.binary("SUM", other)

    def __sub__(self, other: Operand) -> Value:
        return self.binary("SUB", other)

    def __rsub__(self, other: Operand) -> Value:
        return self.like(other) - self

    def __mul__(self, other: Operand) -> Value:
        return self.binary("PROD", other)

    def __truediv__(self, other: Operand) -> Value:
        """For integers it rounds towards zero."""
        return self.binary("DIV", other)

    def __rtruediv__(self, other: Operand) -> Value:
        return self.like(other) / self

    def __floordiv__(self, other: Operand) -> Value:
        return self.binary("FLOOR_DIV", other)

    def __rfloordiv__(self, other: Operand) -> Value:
        return self.like(other) // self

    def __lt__(self, other: Operand) -> Value:
        return self.binary("LESS", other)

    def __gt__(self, other: Operand) -> Value:
        return self.binary("GREATER", other)

    def __and__(self, other: Operand) -> Value:
        return self.binary("AND", other)

    def __or__(self, other: Operand) -> Value:
        return self.binary("OR", other)

    def __neg__(self) -> Value:
        return self.unary("NEG")

    def __abs__(self) -> Value:
        return self.unary("ABS")

    def __invert__(self) -> Value:
        return self.unary("NOT")

    def __bool__(self) -> bool:
        raise TypeError("a tensor has no truth while the network is built; use `where`, or `is None`")

    __radd__ = __add__
    __rmul__ = __mul__


Operand = Value | float
Size = Value | int
Sizes = Value | Sequence[Size]
# A list argument, as one operand or as one for each item.
Numbers = Value | list[Value]


def constant(network: Any, value: Any, dtype: DTypeLike) -> Value:
    return Value(network, np.asarray(value).astype(_available(dtype), copy=False))


def concat(parts: Sequence[Value], axis: int) -> Value:
    first = parts[0]
    if len(parts) == 1:
        return first
    if (known := _folded(functools.partial(folding.join, axis), *parts)) is not None:
        return known
    layer = first.network.add_concatenation([part.tensor for part in parts])
    layer.axis = axis % first.rank
    return first.out(layer)


def numbers(given: Numbers) -> list[Size]:
    """Return the items of a list argument: each a number, or where it is fed a vector of one int64."""
    if isinstance(given, list):
        return [number for item in given for number in numbers(item)]
    if given.held is not None:
        return list(given.held.ravel().tolist())
    vector = given.vector(given.reshape([-1]) if given.rank > 1 else given)
    return [vector.take([index]) for index in range(vector.dims[0])]


def tensors(made: Any) -> Any:
    """Return the `ITensor` of a `Value`, or of each in a list. Anything else is returned as it is."""
    if isinstance(made, list):
        return list(map(tensors, made))
    return made.tensor if isinstance(made, Value) else made


def _available(dtype: DTypeLike) -> np.dtype[Any]:
    """A dtype that TensorRT lacks is declined, even for a constant that never becomes a layer."""
    return to_numpy(to_trt(dtype))


def _folded(compute: Callable[..., Array | None], *operands: Value) -> Value | None:
    """Return the result as a constant, if all the operands are constants and `compute` gives one."""
    if any(operand.held is None for operand in operands):
        return None
    with np.errstate(all="ignore"):
        array = compute(*(operand._carried() for operand in operands))
    return None if array is None else Value(operands[0].network, array)


def _aligned(*values: Value) -> list[Any]:
    rank = max(value.rank for value in values)
    return [value.raised(rank).tensor for value in values]
