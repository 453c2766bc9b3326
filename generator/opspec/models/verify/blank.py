"""Values that show nothing, because they are empty, NaN or all one number. A wrong op may agree on those."""

from collections.abc import Mapping, Sequence

import numpy as np

from opspec.core.arrays import Array
from opspec.core.operator import Tolerance
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key
from opspec.judge.elements import is_blank
from opspec.models.verify.checker import Checker, Widening
from opspec.models.verify.mismatch import FLOAT32
from opspec.models.verify.values import Values

# Most values show something in their first few elements, so the rest need not be read.
_GLANCE = 256


def shows(arrays: Sequence[Array], tolerance: Tolerance = FLOAT32.tolerance) -> bool:
    return not (
        is_blank([array.flat[:_GLANCE] for array in arrays], tolerance) and is_blank(arrays, tolerance)
    )


def ops(checker: Checker) -> dict[int, list[Key]]:
    """Return the target's ops that could not show a fault, each with the values that would have to change."""
    model, found = checker.model, {}

    def arrays(key: Key, block: int) -> list[Array]:
        return _defined(checker, checker.workers.trace, key, checker.points[block])

    for op in sorted(checker.on_target & checker.on_data):
        block, results = model.nodes[op].block, model.results([op])
        if block not in checker.points or not results:
            continue
        data = [
            key
            for key in model.tensors_read(op)
            if model.is_given(key) or model.maker(key) in checker.on_data
        ]
        if data and not any(shows(arrays(key, block)) for key in data):
            found[op] = data
        elif not any(_has_a_number(array) for key in results for array in arrays(key, block)):
            found[op] = results
    return found


def outputs(checker: Checker, widened: Mapping[Key, Widening] | None = None) -> list[Key] | None:
    """Return the outputs that would have to change, or None if one of them shows what the target computes."""
    keys = [key for key in checker.model.outputs if _is_from_target(checker, key)]
    keys = [key for key in keys if "float" in checker.model.tensors[key].dtype] or keys

    def is_shown(key: Key) -> bool:
        arrays = _defined(checker, checker.expected, key, checker.points[0])
        tolerance = checker.model_limit.tolerance
        if widened and key in widened:
            atol, rtol, _ = checker.model_limit.of(arrays)
            tolerance = Tolerance(atol + widened[key].most, rtol)
        return shows(arrays, tolerance)

    return None if any(map(is_shown, keys)) else keys


def _is_from_target(checker: Checker, key: Key) -> bool:
    model = checker.model
    if key not in model.tensors or model.maker(key) in checker.random:
        return False
    behind = parts.computing(model, [key], checker.random.__contains__).ops
    return not checker.on_target.isdisjoint(other for op in behind for other in (op, *model.nodes[op].inner))


def _defined(checker: Checker, values: Values, key: Key, points: Sequence[int]) -> list[Array]:
    masks = checker.undefined
    return [
        values.get(key, point)[~masks.get(key, point)]
        if masks and masks.has(key, point)
        else values.get(key, point)
        for point in points
    ]


def _has_a_number(array: Array) -> bool:
    return not (np.isnan(array.flat[:_GLANCE]).all() and np.isnan(array).all())
