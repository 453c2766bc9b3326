"""The arrays that go into a graph and come out of it."""

import itertools
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from opspec.core.dtypes import DType
from opspec.core.terms import Precision

Array = NDArray[Any]
# The value of each input at one run point, by the input's name.
Feed = dict[str, Array]
# For each run point, the outputs in order.
Outputs = list[list[Array]]
# For each level, the offsets at which a tensor's sequences start, and the end of the last.
Lod = list[list[int]]

# A feed holds each level of the LoD of x as an array of its own, named x@lod0 and so on.
_LOD = "@lod"
_NAMES = frozenset(DType)


def tensor_names(feed: Feed) -> list[str]:
    """Return the names of a feed's tensors, without those of their LoDs."""
    return [name for name in feed if _LOD not in name]


def lod_of(feed: Feed, name: str) -> Lod:
    """Return the LoD of one of a feed's tensors, which is empty if it has none."""
    keys = (f"{name}{_LOD}{level}" for level in itertools.count())
    return [feed[key].tolist() for key in itertools.takewhile(feed.__contains__, keys)]


def as_feed(name: str, lod: Lod) -> Feed:
    return {f"{name}{_LOD}{level}": np.array(offsets, np.int64) for level, offsets in enumerate(lod)}


def numpy_dtype(dtype: DTypeLike) -> np.dtype[Any]:
    """Use this in place of `np.dtype`, which knows the name "bfloat16" only once ml_dtypes is imported."""
    found: np.dtype[Any] = (
        DType(dtype).numpy if isinstance(dtype, str) and dtype in _NAMES else np.dtype(dtype)
    )
    return found


def fits(shape: Sequence[int], declared: Sequence[int]) -> bool:
    """Say whether a shape is one that the declared shape allows, in which -1 stands for any size."""
    return shape == declared or (
        len(shape) == len(declared)
        and all(want in (-1, size) for size, want in zip(shape, declared, strict=True))
    )


def is_float(dtype: np.dtype[Any]) -> bool:
    """Use this in place of `dtype.kind == "f"`, which is false for bfloat16."""
    known = DType.of(dtype)
    return known.is_float if known else dtype.kind == "f"


def half_precision(dtype: np.dtype[Any]) -> Precision | None:
    known = DType.of(dtype)
    return known.half_precision if known else None


def widen(array: Array) -> Array:
    """Return floats of 16 bits as float32, which holds them exactly, and any other array as it is."""
    return array.astype(np.float32) if half_precision(array.dtype) else array


def shortest(value: Any) -> Any:
    """Write each float32 with the fewest digits that give it back: 1e-05, not 9.999999747378752e-06."""
    if isinstance(value, list):
        return [shortest(item) for item in value]
    with np.errstate(over="ignore"):
        is_float32 = isinstance(value, float) and float(np.float32(value)) == value
    return float(str(np.float32(value))) if is_float32 else value
