"""The elements for which Paddle promises no value, such as int64(log 0), and all that depends on them."""

from dataclasses import replace

import numpy as np

from opspec.core.arrays import Array, is_float, widen
from opspec.graph.saved import parts
from opspec.graph.saved.nodes import Key
from opspec.models.verify import op_kinds
from opspec.models.verify.tracing import Points
from opspec.models.verify.values import Values
from opspec.models.verify.workers import ModelWorkers


def masks(workers: ModelWorkers, points: Points) -> Values | None:
    """Return a mask for each value that has such elements, or None if no value has."""
    model = workers.model
    ops = [op for op in model.ops if model.nodes[op].block in points]
    sources = {
        (key, point): mask
        for op in ops
        for key in model.results([op])
        for point in points[model.nodes[op].block]
        if (mask := _left_open(workers, op, key, point)) is not None and mask.any()
    }
    if not sources:
        return None
    found = workers.new_values()
    # An element depends on them if it changes when Paddle is given another value for them.
    for is_largest in (False, True):
        with workers.scratch() as other:
            given, changed = Values(other.folder, workers.trace), set[Key]()
            for op in ops:
                reached, results = points[model.nodes[op].block], model.results([op])
                if results and changed.intersection(model.tensors_read(op)):
                    job = workers.job(parts.computing(model, results, lambda _: True), reached, other)
                    workers.on_paddle(replace(job, given=given))
                for place in ((key, point) for key in results for point in reached):
                    if place in sources:
                        other.put(*place, _replaced(workers.trace.get(*place), sources[place], is_largest))
                    if other.has(*place) and _mark_changes(workers.trace, other, found, *place):
                        changed.add(place[0])
    return found


def _left_open(workers: ModelWorkers, op: int, key: Key, point: int) -> Array | None:
    node = workers.model.nodes[op]
    if op_kinds.leaves_unset(node):
        return np.ones(workers.trace.get(key, point).shape, bool)
    if not op_kinds.casts(node) or "int" not in workers.model.tensors[key].dtype:
        return None
    [source] = workers.model.tensors_read(op)
    if not workers.trace.has(source, point) or not is_float(
        (given := workers.trace.get(source, point)).dtype
    ):
        return None
    limits, given = np.iinfo(workers.model.tensors[key].dtype), np.trunc(widen(given))
    return np.asarray(~((given >= limits.min) & (given < float(limits.max + 1))))


def _replaced(array: Array, mask: Array, is_largest: bool) -> Array:
    largest = np.iinfo(array.dtype).max if array.dtype.kind in "iu" else 1
    return np.where(mask, np.array(largest * is_largest, array.dtype), array)


def _mark_changes(trace: Values, other: Values, found: Values, key: Key, point: int) -> bool:
    before, after = trace.get(key, point), other.get(key, point)
    if before.shape != after.shape:
        return False
    differs = np.asarray((before != after) & ~(np.isnan(before) & np.isnan(after)))
    if differs.any():
        found.put(key, point, differs | found.get(key, point) if found.has(key, point) else differs)
    return bool(differs.any())
