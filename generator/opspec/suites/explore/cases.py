"""Valid cases of one spec that its plan need not hold: at random sizes, or at those of a given tensor."""

import contextlib
import random
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace

from opspec.core.case import Case, Tensor, at
from opspec.core.dtypes import DType
from opspec.core.errors import SpecError
from opspec.core.expression import ExpressionError
from opspec.core.expression.scope import Scope
from opspec.core.terms import Form, Mode, Precision
from opspec.spec.model import Dim, DomainOption, Spec
from opspec.spec.plan import pinned, shapes
from opspec.spec.plan.cases import Cases
from opspec.spec.plan.checks import Match
from opspec.spec.plan.domains import ChoiceUnavailable
from opspec.spec.plan.fields import Field
from opspec.spec.plan.profile import names_read
from opspec.spec.plan.search import Pins, Row, SearchBudgetExceeded, Space
from opspec.spec.plan.step import Choice, has_label
from opspec.suites.explore.graph import at_each_point, is_alike

# A spec whose dims have the sizes of the case, and that case.
Sized = tuple[Spec, Case]

_SEARCH_STEPS = 3_000
# This share of the choices is what models mostly have, or a shape that lets two branches join.
_USUAL_SHARE = 0.6
_USUAL = ([DType.FLOAT32], Form.LITERAL)
# A dim that has real sizes also gets the small ones, up to this.
_LARGEST = 8


def drawn_case(spec: Spec, mode: Mode, precision: Precision, rng: random.Random) -> Sized | None:
    """Return a case that no rule matches, unless the search finds none soon."""
    space = Space(replace(spec, dims=_drawn_dims(spec, rng)))
    return _sized(space, _drawn_row(space, _settings(space, mode, precision), rng, ()))


def drawn_reader(
    spec: Spec,
    name: str,
    tensor: Tensor,
    precision: Precision,
    rng: random.Random,
    others: Collection[Tensor],
) -> Sized | None:
    """Return such a case whose input `name` can be the tensor. Its other inputs may be like the `others`."""
    space, rank = Space(replace(spec, dims=_drawn_dims(spec, rng))), len(tensor.declared)
    pins = _settings(space, Mode.STATIC, precision) | _taking(space, name, tensor, lambda s: len(s) == rank)
    row = _drawn_row(space, pins, rng, [[at(other.shape, "opt")] for other in others])
    return _resized(spec, space, row, name, tensor) if row else None


def reader_like(spec: Spec, like: Sized, name: str, tensor: Tensor) -> Sized | None:
    """Return a case with the same choices where it can, whose input `name` can be the tensor."""
    with contextlib.suppress(SpecError):
        return _resized(spec, *pinned.complete(Space(like[0]), pinned.of_case(*like)), name, tensor)
    return None


def with_every_rank(spec: Spec) -> Spec:
    """A spec lists few `ranks`, to keep its plan small. Those between them are valid too."""
    arguments = dict(spec.arguments)
    for name in spec.operator.inputs:
        argument, options = arguments[name], arguments[name].domains["shape"]
        if ranks := {option.value for option in options if option.kind == "rank"}:
            between = [
                DomainOption("rank", k, argument.place)
                for k in range(min(ranks), max(ranks))
                if k not in ranks
            ]
            arguments[name] = replace(argument, domains={**argument.domains, "shape": (*options, *between)})
    return replace(spec, arguments=arguments)


def _drawn_dims(spec: Spec, rng: random.Random) -> dict[str, Dim]:
    def drawn(dim: Dim) -> Dim:
        if dim.real:
            size = rng.choice([dim.opt, rng.randint(dim.opt, max(dim.opt, _LARGEST)), rng.choice(dim.real)])
            return replace(dim, min=size, opt=size, max=size) if dim.min == dim.max else dim
        return replace(dim, opt=rng.randint(dim.min, dim.max))

    return {name: drawn(dim) for name, dim in shapes.all_dims(spec).items()}


def _settings(space: Space, mode: Mode, precision: Precision) -> dict[int, Callable[[Choice], bool]]:
    """No rule may match, and no input be empty."""
    pins = {space.index["case.mode"]: has_label(mode), space.index["case.precision"]: has_label(precision)}
    for index, step in enumerate(space.steps):
        if isinstance(step, Match):
            pins[index] = has_label(False)
        elif step.key.endswith(":shape"):
            pins[index] = lambda choice: not any(0 in shape for shape in choice.value)
    return pins


def _taking(
    space: Space, name: str, tensor: Tensor, suits: Callable[[list[int]], bool]
) -> dict[int, Callable[[Choice], bool]]:
    return {
        space.index[f"{name}:dtype"]: lambda choice: choice.value[:1] == [tensor.dtype],
        space.index[f"{name}:form"]: lambda choice: choice.value[:1] == [tensor.form],
        space.index[f"{name}:shape"]: lambda choice: any(0 not in s and suits(s) for s in choice.value[:1]),
    }


def _drawn_row(space: Space, pins: Pins, rng: random.Random, liked: Collection[object]) -> Row | None:
    def shuffled(_: int, row: Row, choices: list[Choice]) -> list[Choice]:
        mixed = rng.sample(choices, len(choices))
        if rng.random() < _USUAL_SHARE:
            mixed.sort(key=lambda choice: choice.value not in (*_USUAL, *liked))
        return mixed

    # An expression may fail at a size that the spec never promised.
    with contextlib.suppress(SearchBudgetExceeded, SpecError):
        found = space.find(pins, shuffled, _SEARCH_STEPS)
        return found if isinstance(found, list) else None
    return None


def _sized(space: Space, row: Row | None) -> Sized | None:
    with contextlib.suppress(SpecError):
        return (space.spec, Cases(space).case(row)) if row else None
    return None


def _resized(spec: Spec, space: Space, row: Row, name: str, tensor: Tensor) -> Sized | None:
    """Only the dims that give the tensor's shape still move."""
    solver, (low, wanted, high) = _Solver(spec, space, row, name), at_each_point(tensor.shape)
    opt = solver.sizes_for(wanted, space.sizes)
    if not (opt and (lows := solver.sizes_for(low, opt)) and (highs := solver.sizes_for(high, opt))):
        return None
    dims = {k: replace(dim, min=lows[k], opt=opt[k], max=highs[k]) for k, dim in space.dims.items()}
    other, chosen = Space(replace(space.spec, dims=dims)), space.by_key(row)
    pins = _settings(other, Mode.STATIC if low == high else Mode.DYNAMIC, chosen["case.precision"].value)
    with contextlib.suppress(SpecError):
        found = _sized(other, other.nearest(chosen, pins | _taking(other, name, tensor, wanted.__eq__)))
        if found and is_alike(next(t for owner, _, t in found[1].tensors() if owner == name), tensor):
            return found
    return None


class _Solver:
    """This finds sizes of the dims at which a row's choices give one input a wanted shape."""

    def __init__(self, spec: Spec, space: Space, row: Row, name: str) -> None:
        self._name = name
        self._steps = [
            (space.steps[k], row[k]) for k in sorted(space.ancestors(space.index[f"{name}:shape"]))
        ]
        read = {
            n for step, choice in self._steps if isinstance(step, Field) for n in names_read(step, choice)
        }
        self._dims = {name: dim for name, dim in shapes.all_dims(spec).items() if name in read}

    def sizes_for(self, wanted: list[int], start: Mapping[str, int]) -> dict[str, int] | None:
        """Each axis in turn is put right by one dim."""
        sizes, shape = dict(start), self._shape(start)
        for axis, size in enumerate(wanted if len(shape) == len(wanted) else ()):
            if shape[axis] != size:
                tries = ((other, self._shape(other)) for other in self._changes(sizes, shape[axis], size))
                right = (
                    one
                    for one in tries
                    if len(one[1]) == len(shape) and one[1][: axis + 1] == wanted[: axis + 1]
                )
                sizes, shape = next(right, (sizes, shape))
        return sizes if shape == wanted else None

    def _changes(self, sizes: dict[str, int], now: int, wanted: int) -> Iterator[dict[str, int]]:
        """An axis is mostly a dim, perhaps with something added, or times a small number."""
        for name, dim in self._dims.items():
            may_grow = dim.real or (dim.real is None and dim.min < dim.max)
            for size in dict.fromkeys(
                [wanted, sizes[name] + wanted - now, *(wanted // k for k in (2, 3, 4))]
            ):
                if size >= dim.min and (may_grow or size <= dim.max):
                    yield sizes | {name: size}

    def _shape(self, sizes: Mapping[str, int]) -> list[int]:
        """Return [0] if the choices cannot be made at these sizes."""
        scope = Scope(sizes)
        try:
            for step, choice in self._steps:
                scope[step.key] = step.value_at(choice, scope) if isinstance(step, Field) else choice.value
        except (ChoiceUnavailable, ExpressionError):
            return [0]
        return list(scope[f"{self._name}.shape"])
