"""From a row of choices to a case."""

import functools
import hashlib
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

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


class Planned(NamedTuple):
    space: Space
    row: Row
    case: Case
    # The dims and `let` names that went into its id.
    reads: list[str]


class Cases:
    def __init__(self, space: Space) -> None:
        self.space, self._spec = space, space.spec
        spec, inputs = space.spec, space.spec.operator.inputs.values()
        texts = [text for data in inputs for text in data.numbers]
        names = {name for text in texts if isinstance(text, str) for name in expression.names(text)}
        lets = {name: argument for name, argument in spec.arguments.items() if argument.role == "let"}
        self._known = {*spec.dims, *lets}
        self.data_names = sorted(names & self._known)
        self._lets = [name for name, argument in lets.items() if not argument.is_derived]

    def case(self, row: Row) -> Case:
        return self.planned(row).case

    def planned(self, row: Row, reads: Sequence[str] | None = None) -> Planned:
        """`reads` is given for a case whose id was made when its data read other names."""
        self.space.budget.spend(60 + 3 * len(row))
        opt: dict[str, Any] = {step.key: c.value for step, c in zip(self.space.steps, row, strict=True)}
        opt |= self.space.sizes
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
        lets = {name: across(values(name)) for name in [*self._lets, *self.data_names]}
        case = Case("", opt["case.mode"], opt["case.precision"], inputs, attrs, lets, self.space.stress)
        reads = self.data_names if reads is None else [name for name in reads if name in self._known]
        case = replace(case, id=self._id(case, [(name, values(name)) for name in reads]))
        _check(self._spec, case)
        return Planned(self.space, row, case, reads)

    def _pinned_shape(self, name: str, row: Row) -> list[int | str] | None:
        index = self.space.index[f"{name}:shape"]
        field = self.space.steps[index]
        option = field.option(row[index]) if isinstance(field, Field) else None
        if option and option.pinned and any(isinstance(size, str) for size in option.value):
            return list(option.value)
        return None

    def _id(self, case: Case, read_by_data: list[tuple[str, list[Any]]]) -> str:
        """Make the id from everything that decides the program and its data, and from nothing else."""
        content = [
            # The id names these too, but only the digest goes into the names of a pack's tensors.
            (case.mode, case.precision),
            sorted((name, item or 0, t.dtype, t.form, _points(t.shape)) for name, item, t in case.tensors()),
            [(name, a.form, a.dtype, _points(a.value)) for name, a in sorted(case.attrs.items())],
            [(name, _points(across(values))) for name, values in read_by_data],
            *sorted(case.stress.given.items()),
        ]
        digest = hashlib.sha256(ascii(content).encode()).hexdigest()[:10]
        return f"{self._spec.op}-{case.mode}-{case.precision}-{digest}"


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
                f"compare must yield 'values' or 'shape' (or 'unordered' or 'steps'), not {how!r:.40},"
            )
        axis = evaluate(operator.free_axis or "None", scope)
        if axis is not None and type(axis) is not int:
            raise ExpressionError(f"the axis of compare must be a whole number or None, not {axis!r:.40},")
        first = case.first_input()
        if operator.indices_of and not (first and first[:2] == (operator.indices_of, None)):
            raise ExpressionError("indices_of must name the first fed input, which is no list,")
    except ExpressionError as error:
        raise SpecError([Problem(error.place or spec.places["compare"], f"{error} in {case}")]) from error
