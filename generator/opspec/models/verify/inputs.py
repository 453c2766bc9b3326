"""A model's inputs: those that the user gives, and valid ones that are drawn."""

import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from opspec.core.arrays import Array, Feed, is_float, numpy_dtype
from opspec.core.errors import OpspecError, near_miss
from opspec.core.terms import Term
from opspec.graph.saved.nodes import Key, Model, TensorType
from opspec.models.verify import op_kinds, shapes
from opspec.models.verify.shapes import Shape

_SCALE = re.compile(r"scale|ratio", re.IGNORECASE)
_SIZE = re.compile(r"shape|size|im_info", re.IGNORECASE)
_LENGTH = re.compile(r"len(gth)?s?(\b|_)", re.IGNORECASE)
_MASK = re.compile(r"mask", re.IGNORECASE)


class Draw(Term):
    """How the floats of an input are drawn. The first is the usual way."""

    NORMAL = "normal"
    POSITIVE = "positive"
    SMALL = "small"
    WIDE = "wide"

    def floats(self, chance: np.random.Generator, shape: Shape) -> Array:
        if self is Draw.NORMAL:
            return chance.standard_normal(shape, np.float32)
        low, high = {Draw.POSITIVE: (0.1, 1), Draw.SMALL: (-0.02, 0.02), Draw.WIDE: (-6, 6)}[self]
        return chance.uniform(low, high, shape)


def read(path: Path, inputs: Mapping[str, TensorType]) -> Feed:
    try:
        with zipfile.ZipFile(path), np.load(path) as file:
            arrays = dict(file)
    except (ValueError, EOFError, zipfile.BadZipFile) as error:
        raise OpspecError(
            f"{path}: this is not a file of arrays ({error}); write it with numpy.savez"
        ) from None
    if len(inputs) == 1 and list(arrays) == ["arr_0"]:
        arrays = dict(zip(inputs, arrays.values(), strict=True))
    try:
        return {name: _checked(name, arrays, tensor) for name, tensor in inputs.items()}
    except OpspecError as error:
        raise OpspecError(f"{path}: {error}") from None


def _checked(name: str, arrays: Feed, tensor: TensorType) -> Array:
    if name not in arrays:
        held = near_miss(name, arrays) or f", but only {', '.join(arrays) or 'nothing'}"
        raise OpspecError(
            f"it has no array {name!r}{held}. Name each input, as in numpy.savez(file, {name}=...)"
        )
    array, dtype = np.asarray(arrays[name]), numpy_dtype(tensor.dtype)
    shapes.check(name, array.shape, tensor.shape)
    # NumPy makes float64 and int64 unless it is told otherwise, so a change that loses nothing else is made.
    with np.errstate(all="ignore"):
        if array.dtype.kind in "biuf" and (is_float(dtype) or np.array_equal(array.astype(dtype), array)):
            return array.astype(dtype)
    raise OpspecError(f"the model takes {name} as {dtype}, which cannot hold these values of {array.dtype}")


def draw(model: Model, sizes: Mapping[str, Shape], seed: int, way: Draw) -> Feed:
    """Nothing in a model says what an input means, so this goes by the ops that read it, and by its name."""
    chance = np.random.default_rng(seed)
    largest = max(sizes.values(), key=lambda shape: (len(shape), np.prod(shape)), default=())

    def drawn(name: str, key: Key) -> Array:
        shape, dtype = sizes[name], numpy_dtype(model.tensors[key].dtype)
        is_small = len(shape) <= 2 and shape[-1:] <= (4,)
        if not is_float(dtype) and (rows := _rows_indexed(model, key, sizes)):
            return chance.integers(0, rows, shape)
        if is_small and _SIZE.search(name) and shape:
            # These are the last sizes of the image. A third number is its scale.
            image = [*largest[-2:], 1] if shape[-1] == 3 else list(largest[-shape[-1] :])
            return np.broadcast_to(np.resize(image or [1], shape[-1]), shape)
        if is_small and _SCALE.search(name):
            return chance.uniform(0.5, 2, shape) if is_float(dtype) else np.ones(shape)
        if _MASK.search(name) or dtype.kind == "b":
            # The first of each row is kept, so that no row is all masked.
            return (chance.random(shape) < 0.75) | (np.arange(shape[-1]) == 0 if shape else True)
        if is_float(dtype):
            return way.floats(chance, shape)
        if _LENGTH.search(name):
            return np.full(shape, largest[1] if len(largest) > 1 else 1)
        if dtype == np.uint8:
            return chance.integers(0, 256, shape)
        return np.ones(shape) if way is Draw.POSITIVE else chance.integers(0, 2, shape)

    return {
        name: np.asarray(drawn(name, key)).astype(numpy_dtype(model.tensors[key].dtype))
        for name, key in model.inputs.items()
    }


def varied(feed: Feed, seed: int) -> Feed:
    """Return other data of the same kind. A new draw could not stand for real inputs, which a model knows."""
    chance = np.random.default_rng([seed, 1])

    def other(name: str, array: Array) -> Array:
        describes = array.ndim <= 2 and any(word.search(name) for word in (_SIZE, _SCALE, _LENGTH))
        if describes or not array.size:
            return np.array(array)
        moved = np.roll(array, 1, -1) if array.ndim else np.array(array)
        # Whole numbers may be ids or a mask.
        if array.dtype.kind != "f" or np.array_equal(array, np.round(array)) or not np.isfinite(array).all():
            return moved
        noise = chance.standard_normal(array.shape) * array.std() / 4
        return np.asarray(np.clip(moved + noise, array.min(), array.max()), array.dtype)

    return {name: other(name, array) for name, array in feed.items()}


def _rows_indexed(model: Model, key: Key, sizes: Mapping[str, Shape]) -> int | None:
    """Return the size of the smallest table in which these integers are looked up."""
    known = {model.inputs[name]: shape for name, shape in sizes.items()}
    limits, waiting, seen = [], [key], {key}
    while waiting:
        value = waiting.pop()
        for node in (model.nodes[op] for op in model.readers.get(value, ()) if op < len(model.nodes)):
            if op_kinds.only_moves(node):
                results = set(model.results([node.position])) - seen
                seen |= results
                waiting += results
            elif (axis := op_kinds.indexed_axis(node)) is not None:
                tables = [table for table in node.operands if table != value and table in model.tensors]
                shape = known.get(tables[0], model.tensors[tables[0]].shape) if tables else ()
                limits += [max(shape[axis], 1)] if -len(shape) <= axis < len(shape) else []
    return min(limits, default=None)
