"""From a row of choices to a case."""

from __future__ import annotations

import functools
import hashlib
import math
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from opspec.core import expression, limits
from opspec.core.case import POINTS, Attr, Case, Tensor, across, at
from opspec.core.errors import Problem, SpecError
from opspec.core.expression import ExpressionError, evaluate, located
from opspec.core.expression.scope import SINGLE
from opspec.core.terms import Comparison
from opspec.spec.model import Spec
from opspec.spec.plan.fields import Field
from opspec.spec.plan.profile import PROFILE
from opspec.spec.plan.search import Row, Space


class Cases:
    def __init__(self, space: Space) -> None:
        self._space, self._spec = space, space.spec
        operator = space.spec.operator
        data = [(drawn.where, *(drawn.range or ()), *drawn.edges) for drawn in operator.inputs.values()]
        self._data_names = self._names(text for texts in data for text in texts)
        others = self._names(
            [
                *(rule.when for rule in operator.rules),
                *operator.pir.values(),
                operator.compare,
                operator.free_axis,
            ]
        )
        self._lets = list(dict.fromkeys([*operator.lets, *self._data_names, *others]))

    def case(self, row: Row) -> Case:
        self._space.budget.spend(60 + 3 * len(row))
        opt: dict[str, Any] = {step.key: c.value for step, c in zip(self._space.steps, row, strict=True)}
        opt |= self._space.sizes
        points: list[dict[str, Any]] = [{}, *opt[PROFILE]]

        def values(key: str) -> list[Any]:
            return [point.get(key, opt[key]) for point in points]

        inputs: dict[str, Tensor | list[Tensor]] = {}
        for name in self._spec.operator.inputs:
            shapes = map(across, zip(*values(f"{name}:shape"), strict=True))
            tensor = functools.partial(Tensor, pinned=self._pinned_shape(name, row))
            if tensors := list(map(tensor, opt[f"{name}:dtype"], shapes, opt[f"{name}:form"])):
                inputs[name] = tensors[0] if opt[f"{name}:count"] == SINGLE else tensors
        attrs = {
            name: Attr(across(values(name)), opt[f"{name}:form"], opt[f"{name}:dtype"])
            for name in self._spec.operator.attrs
            if opt[name] is not None
        }
        lets = {name: across(values(name)) for name in self._lets}
        case = Case("", opt["case.mode"], opt["case.precision"], inputs, attrs, lets, self._space.stress)
        case = replace(case, id=self._id(case))
        _check(self._spec, case)
        return case

    def _pinned_shape(self, name: str, row: Row) -> list[int | str] | None:
        index = self._space.index[f"{name}:shape"]
        field = self._space.steps[index]
        option = field.option(row[index]) if isinstance(field, Field) else None
        if option and option.pinned and any(isinstance(size, str) for size in option.value):
            return list(option.value)
        return None

    def _id(self, case: Case) -> str:
        """Make the id from everything that decides the program and its data, and from nothing else."""
        content = [
            # The id names these too, but only the digest goes into the names of a pack's tensors.
            (case.mode, case.precision),
            sorted((name, item or 0, t.dtype, t.form, _points(t.shape)) for name, item, t in case.tensors()),
            [(name, a.form, a.dtype, _points(a.value)) for name, a in sorted(case.attrs.items())],
            [(name, _points(case.lets[name])) for name in sorted(self._data_names)],
            *sorted(case.stress.given.items()),
        ]
        digest = hashlib.sha256(ascii(content).encode()).hexdigest()[:10]
        return f"{self._spec.op}-{case.mode}-{case.precision}-{digest}"

    def _names(self, texts: Iterable[Any]) -> list[str]:
        """Return the dims and `let` names that these expressions read."""
        spec = self._spec
        names = [name for text in texts if isinstance(text, str) for name in expression.names(text)]
        return [
            n
            for n in dict.fromkeys(names)
            if n in spec.dims or (n in spec.arguments and spec.arguments[n].role == "let")
        ]


def _points(value: Any) -> list[Any]:
    return [at(value, point) for point in POINTS]


def _check(spec: Spec, case: Case) -> None:
    """Check what can go wrong only in a whole case."""
    for name, _, tensor in case.tensors():
        largest = at(tensor.shape, "max")
        if math.prod(size or 1 for size in largest) > limits.TENSOR_ELEMENTS:
            message = f"{name} of shape {largest} is past the limit of {limits.TENSOR_ELEMENTS:,} elements"
            raise SpecError([Problem(spec.arguments[name].place, message)])
    operator, scope = spec.operator, spec.operator.scope(case)
    try:
        with located(spec.places["pir"]):
            if operator.pir_op(scope) is None:
                raise ExpressionError("no op's `when` holds")
        if (how := evaluate(operator.compare, scope)) not in list(Comparison):
            raise ExpressionError(
                f"compare must yield 'values' or 'shape' (or 'unordered'), not {how!r:.40},"
            )
        axis = evaluate(operator.free_axis or "None", scope)
        if axis is not None and type(axis) is not int:
            raise ExpressionError(f"the axis of compare must be a whole number or None, not {axis!r:.40},")
    except ExpressionError as error:
        raise SpecError([Problem(error.place or spec.places["compare"], f"{error} in {case}")]) from error
