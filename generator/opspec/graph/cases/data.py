"""Drawing a case's data. It is seeded by the case's id, has both signs, and includes the spec's edges."""

from __future__ import annotations

import itertools
import math
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from opspec.core import expression
from opspec.core.arrays import Array, Feed, as_feed
from opspec.core.call import Call
from opspec.core.case import Attr, Case, Tensor, at
from opspec.core.expression import ExpressionError, evaluate, value_of
from opspec.core.expression.scope import Scope
from opspec.core.operator import DEFAULT_FLOAT_BOUND, Data, Operator
from opspec.core.outcome import Failure, Stage
from opspec.core.terms import FED_FORMS, DataKind, Form, Mode, Neighbours
from opspec.graph.cases import neighbours
from opspec.graph.cases.extremes import PATTERNS, PatternSource
from opspec.graph.cases.lod import LodSource
from opspec.graph.cases.program import CaseProgram, tensor_name

# This order catches a converter that fixes a shape when it builds, and one that caches a shape.
_POINTS = {Mode.STATIC: ["opt", "opt"], Mode.DYNAMIC: ["opt", "max", "min", "mixed", "opt"]}
# These keep the shapes of the point before, and change the LoD. That catches a cache which ignores it.
_LOD_POINTS = ["opt", "opt"]
# Two tensors of one element each need four runs to meet with each pair of signs.
_FEWEST_ELEMENTS = 4
_MOST_POINTS = 80
_DEFAULT_INTEGER_BOUND = 9
# `where` tests one value at a time, which is slow. So a large tensor is filled from this many values.
_POOL = 96
_DRAWS = 40
# One generator is seeded again for each case, which is 60 times faster than making one. Unlike NumPy's newer
# generators, it is promised to give the same numbers in every release.
_RANDOM = np.random.RandomState()


def program(operator: Operator, case: Case) -> CaseProgram:
    """Raise Failure if the spec's `values` or `edges` cannot be met."""
    try:
        return replace(_program(operator, case), rewriting=operator.rewriting)
    except ExpressionError as error:
        raise Failure(Stage.SPEC_FAULT, f"its data cannot be drawn: {error}") from error


def _program(operator: Operator, case: Case) -> CaseProgram:
    _RANDOM.seed(zlib.crc32(case.id.encode()))
    scopes = {point: operator.scope(case, point) for point in set(_POINTS[case.mode])}
    call = operator.call_of(case)
    cycle = max((len(data.edges) for data in operator.inputs.values()), default=0)
    sources = {
        tensor_name(case, name, item): _Source(
            name, item, operator.inputs[name], tensor, case, position, cycle
        )
        for position, (name, item, tensor) in enumerate(case.tensors())
    }
    if case.stress.neighbours is Neighbours.SAME_OPERAND and (pair := case.alike_inputs()):
        kept, dropped = (tensor_name(case, *found[:2]) for found in pair)
        sources[kept] = min(sources[kept], sources.pop(dropped), key=lambda source: source.data.is_free)
    fed = {name: source for name, source in sources.items() if source.tensor.form is Form.FEED}
    weights = {name: source for name, source in sources.items() if name not in fed}
    # A parameter serves every run point, so an index in it must fit the smallest.
    smallest = scopes.get("min", scopes["opt"])
    parameters = {name: source.draw_parameter(smallest) for name, source in weights.items()}
    points: list[str] = []
    feeds: list[Feed] = []
    lods = {name: LodSource(s.name, s.data.lod, _RANDOM) for name, s in fed.items() if s.data.lod}
    planned = iter(_POINTS[case.mode] + (_LOD_POINTS if lods else []))
    # Small tensors get more runs at opt, until each edge has had its turn.
    while (point := next(planned, None)) or (
        len(points) < _MOST_POINTS and any(s.wants_more for s in fed.values())
    ):
        points.append(point or "opt")
        orders: dict[int, Array] = {}
        feed = {name: source.draw(points[-1], scopes[points[-1]], orders) for name, source in fed.items()}
        for name, lod in lods.items():
            if not feed[name].ndim:
                raise ExpressionError(f"{lod.name} is 0-D, so it has no rows for a LoD")
            feed |= as_feed(name, lod.draw(len(feed[name]), scopes[points[-1]]))
        carried = {name: attr for name, attr in case.attrs.items() if attr.form in FED_FORMS}
        feeds.append(
            feed
            | {tensor_name(case, name): _carrier(attr, points[-1], call) for name, attr in carried.items()}
        )
    for point, changed in _extremes(case.stress.data, fed, scopes["opt"]):
        points.append(point)
        feeds.append(feeds[0] | changed)
    if case.stress.neighbours is Neighbours.SHARED_WEIGHT:
        for feed, (name, item, tensor) in itertools.product(feeds, case.plain_weights()):
            addend = _RANDOM.uniform(-DEFAULT_FLOAT_BOUND, DEFAULT_FLOAT_BOUND, tensor.declared)
            feed[neighbours.addend_of(tensor_name(case, name, item))] = addend.astype(np.float32)
    if first := case.first_input():
        name, dtype = tensor_name(case, *first[:2]), case.carried(first[2])
        for feed in feeds:
            feed[name] = neighbours.fed_values(case.stress.neighbours, feed[name], dtype)
    reference = Call.parse(operator.reference, case.tensor_arguments) if operator.reference else None
    return CaseProgram(case, call, str(operator.pir_op(scopes["opt"])), points, feeds, parameters, reference)


def _extremes(kind: DataKind, fed: Mapping[str, _Source], scope: Scope) -> Iterator[tuple[str, Feed]]:
    """Each pattern fills all the inputs that take it, and then the first of them alone."""
    names = [name for name, source in fed.items() if source.dtype.is_float and source.data.takes(kind)]
    for point, pattern in PATTERNS[kind].items():
        for filled in [names, names[:1]][: len(names)]:
            yield point, {name: fed[name].draw_extreme(pattern, scope) for name in filled}


def _carrier(attr: Attr, point: str, call: Call) -> Array:
    value, is_item = at(attr.value, point), attr.form is Form.ITEMS
    # An op's own binding stacks the items as they are, where a public function first makes each 0-D.
    rank = 0 if is_item and call.is_raw else 1
    try:
        return np.array(value[0] if is_item else value, attr.dtype and attr.dtype.numpy, ndmin=rank)
    except OverflowError as error:
        raise ExpressionError(f"{value} does not fit {attr.dtype}; give the attr a wider `dtype`") from error


class _Source:
    """The successive values of one tensor."""

    def __init__(
        self, name: str, item: int | None, data: Data, tensor: Tensor, case: Case, position: int, cycle: int
    ) -> None:
        self.name, self.data, self.tensor, self.position, self.cycle = name, data, tensor, position, cycle
        self.item, self.dtype, self.carried = item, tensor.dtype, case.carried(tensor)
        self._has_fractions = self.carried.is_float and not data.whole
        self.is_real_size = bool(case.stress.real_size)
        self.turn = self.planted = self.edge_count = self.elements = 0

    @property
    def wants_more(self) -> bool:
        has_elements = math.prod(at(self.tensor.shape, "opt")) > 0
        return has_elements and (self.planted < self.edge_count or self.elements < _FEWEST_ELEMENTS)

    def draw_parameter(self, scope: Scope) -> Array:
        """It is drawn once, so its signs and edges rotate over cases instead of run points."""
        self.turn, self.planted = _RANDOM.randint(4), _RANDOM.randint(max(self.cycle, 1) ** 2)
        return self.draw("opt", scope, {})

    def draw(self, point: str, scope: Scope, orders: dict[int, Array]) -> Array:
        """Tensors of one size share an order of positions, so that their edges meet."""
        shape = at(self.tensor.shape, point)
        size = math.prod(shape)
        if size == 0:
            return np.zeros(shape, self.dtype.numpy)
        edges = self._next_edges(size, scope)
        values = np.concatenate([edges, self._ordinary(size - len(edges), edges, scope)])
        if size not in orders:
            orders[size] = _RANDOM.permutation(size)
        self.turn, self.elements = self.turn + 1, self.elements + size
        return self._shaped(values[orders[size]], shape)

    def draw_extreme(self, pattern: Callable[[PatternSource], Array], scope: Scope) -> Array:
        """Where the input does not allow the pattern's value, it keeps an ordinary one."""
        shape = at(self.tensor.shape, "opt")
        values = self._ordinary(math.prod(shape), np.zeros(0), scope)
        if values.size:
            wanted = pattern(PatternSource.of(values, self.carried, _RANDOM)).astype(self.carried.numpy)
            allowed = np.array([self._allows(value, scope) for value in wanted.tolist()])
            if self.data.range and not self.data.extremes:
                low, high = self._bounds(values.size, scope)
                allowed &= (low <= wanted) & (wanted <= high)
            values = np.where(allowed, wanted, values)
        return self._shaped(values, shape)

    def _shaped(self, values: Array, shape: list[int]) -> Array:
        array = values.astype(self.dtype.numpy).reshape(shape)
        return np.sort(array) if self.data.ascending and shape else array

    def _next_edges(self, size: int, scope: Scope) -> Array:
        # On a long axis, an edge near the start would always win a search such as argmax.
        if self.is_real_size and self.planted >= max(self.edge_count, 1):
            return np.zeros(0, self.carried.numpy)
        given = [value_of(edge, scope) for edge in self.data.edges]
        edges = [
            edge for edge in given if edge is not None and self._holds(edge) and self._allows(edge, scope)
        ]
        self.edge_count = len(edges)
        room = (
            min((size + bool(self.turn)) // 2, len(edges) if self.data.distinct else self.cycle**2)
            if edges
            else 0
        )
        turns, self.planted = range(self.planted, self.planted + room), self.planted + room
        # After each cycle an input shifts against those before it, which pairs every edge with every other.
        chosen = np.array(
            [edges[(t % self.cycle + self.position * (t // self.cycle)) % len(edges)] for t in turns],
            self.carried.numpy,
        )
        return np.unique(chosen) if self.data.distinct else chosen

    def _holds(self, edge: Any) -> bool:
        """Say whether the dtype has this value. One list of edges serves all of an input's dtypes."""
        if not isinstance(edge, int | float):
            raise ExpressionError(f"an edge of {self.name} must be a number or None, not {edge!r:.40}")
        low, high = self.carried.limits
        if self.carried.is_float:
            return not math.isfinite(edge) or low <= edge <= high
        return bool(low <= edge <= high and edge == int(edge))

    def _allows(self, value: Any, scope: Scope) -> bool:
        if self.data.where is None:
            return True
        names = {name: scope[name] for name in expression.names(self.data.where) if name != "value"}
        return bool(evaluate(self.data.where, names | {"value": value}))

    def _bounds(self, count: int, scope: Scope) -> tuple[Any, Any]:
        # Distinct values need room.
        room = (count / 1000 if self._has_fractions else count) if self.data.distinct else 0
        bound = max(DEFAULT_FLOAT_BOUND if self._has_fractions else _DEFAULT_INTEGER_BOUND, room)
        scope["item"] = self.item
        given = [value_of(end, scope) for end in self.data.range or (-bound, bound)]
        if not all(isinstance(end, int | float) and math.isfinite(end) for end in given):
            raise ExpressionError(f"the range of {self.name} must be two finite numbers, not {given!r:.60}")
        low, high = max(given[0], self.carried.limits[0]), min(given[1], self.carried.limits[1])
        if not self._has_fractions:
            low, high = math.ceil(low), math.floor(high)
        if low > high:
            raise ExpressionError(f"no {self.carried} is in the range {given} of {self.name}")
        return low, high

    def _ordinary(self, count: int, edges: Array, scope: Scope) -> Array:
        if count == 0:
            return np.zeros(0, self.carried.numpy)
        low, high = self._bounds(count + len(edges), scope)
        pooled = self.data.where is not None and not self.data.distinct
        wanted = min(count, _POOL) if pooled else count
        values = np.zeros(0, self.carried.numpy)
        for _ in range(_DRAWS):
            batch = self._batch(low, high, wanted + 16)
            if self.data.where is not None:
                batch = batch[[self._allows(value, scope) for value in batch.tolist()]]
            values = np.concatenate([values, batch])
            if self.data.distinct:
                values = _RANDOM.permutation(np.setdiff1d(values, edges))
            if len(values) >= wanted:
                break
        if len(values) < (count if self.data.distinct else 1):
            raise ExpressionError(f"too few values of {self.name} from {low} to {high} satisfy its `values`")
        return np.resize(self._both_signs(values, 0 if low < 0 < high else (low + high) / 2), count)

    def _batch(self, low: Any, high: Any, count: int) -> Array:
        if self._has_fractions:
            return _RANDOM.uniform(low, high, count).astype(self.carried.numpy)
        if self.data.distinct and high - low < 4 * count:
            return np.asarray(low + _RANDOM.permutation(high - low + 1), self.carried.numpy)
        return np.asarray(_RANDOM.randint(low, high + 1, count, np.int64), self.carried.numpy)

    def _both_signs(self, values: Array, middle: float) -> Array:
        """Bring a value from each side to the front, in an order that alternates over the run points."""
        sides = [values < middle, values > middle][:: -1 if self.turn >> self.position % 2 & 1 else 1]
        front = [int(side.argmax()) for side in sides if side.any()]
        reordered: Array = np.concatenate([values[front], np.delete(values, front)])
        return reordered
