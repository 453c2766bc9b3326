"""Turning a traced call into a draft, and freeing the draft from the example's own sizes and data."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from opspec.core.arrays import Array, is_float, widen
from opspec.core.terms import Form
from opspec.graph.cases.signature import Parameter
from opspec.suites.drafts.draft import Draft, results, runs
from opspec.suites.drafts.examples import Traced
from opspec.suites.drafts.guesses import Domain
from opspec.suites.drafts.ranges import coarse_range
from opspec.workers.runner import Runner

# A 1-D tensor of up to this many elements may be written out in a spec, as an attr that is fed.
_MOST_WRITTEN = 32

# For each input, the shape of each of its tensors. A size is a number or the name of a dim.
Shapes = dict[str, list[list[Any]]]


def drafts(blank: Draft, parameters: Sequence[Parameter], traced: Traced) -> Iterator[tuple[Draft, Traced]]:
    """Yield ways to write the call, with the most general first. Each comes with its own arguments."""
    for call, arguments in _calls(blank.call, parameters, traced):
        tensors = [name for name, value in arguments.items() if _arrays(value)]
        small = [name for name in tensors if _can_be_written(arguments[name])]
        # Drawn data loses an order or a sum that the op may need. Then a tensor keeps its very values.
        for written in [[], *([name] for name in reversed(small)), *([small] if len(small) > 1 else [])]:
            inputs = _inputs({name: arguments[name] for name in tensors if name not in written})
            attrs = {name: _attr(value) for name, value in arguments.items() if name not in inputs}
            yield replace(blank, call=call, inputs=inputs, attrs=attrs), arguments


def generalised(runner: Runner, draft: Draft, arguments: Traced) -> Draft:
    """Give floats the usual range, and make axes dynamic, wherever Paddle accepts it."""
    tensors = {name: _arrays(arguments[name]) for name in draft.inputs}
    for name, arrays in tensors.items():
        if is_float(arrays[0].dtype):
            usual = {part: domain for part, domain in draft.inputs[name].items() if part != "values"}
            wider = replace(draft, inputs=draft.inputs | {name: usual})
            outputs = results(runner, wider)
            if outputs is not None and not any(np.isnan(widen(array)).any() for array in outputs):
                draft = wider
    shapes: Shapes = {name: [list(array.shape) for array in arrays] for name, arrays in tensors.items()}
    for axis in range(len(next(iter(shapes.values()), [[]])[0])):
        tries = _with_dim(draft, shapes, axis)
        draft, shapes = next((tried for tried in tries if runs(runner, tried[0])), (draft, shapes))
    return draft


def _calls(function: str, parameters: Sequence[Parameter], traced: Traced) -> Iterator[tuple[str, Traced]]:
    """Yield the text of a call, with the arguments that it names. Only a call by position can fill *args."""
    rest = next((parameter.name for parameter in parameters if parameter.variadic), "")
    if not traced.get(rest):
        yield function, traced
        return
    before = [parameter.name for parameter in itertools.takewhile(lambda p: not p.variadic, parameters)]
    items = traced[rest]
    separate = {f"{rest}_{index}": item for index, item in enumerate(items)}
    # Many such functions also take one list, whose length a spec can vary.
    for last in (
        ({rest: items if _arrays(items) else items[0]}, separate) if _fits_one(items) else (separate,)
    ):
        arguments = {name: traced.get(name) for name in before} | last
        yield f"{function}({', '.join(arguments)})", arguments


def _fits_one(items: list[Any]) -> bool:
    return len(items) == 1 or bool(_arrays(items))


def _arrays(value: Any) -> list[Array]:
    """Return the tensors of an argument, if it is a tensor or a list of nothing else."""
    items = value if isinstance(value, list) else [value]
    return items if all(isinstance(item, np.ndarray) for item in items) else []


def _can_be_written(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.ndim == 1 and 0 < value.size <= _MOST_WRITTEN


def _inputs(tensors: Traced) -> dict[str, Domain]:
    inputs: dict[str, Domain] = {}
    # For each dtype of floats, the first input that has it. The others follow it when it is widened.
    leaders: dict[str, str] = {}
    for name, value in tensors.items():
        arrays = _arrays(value)
        dtype = arrays[0].dtype.name
        leader = leaders.setdefault(dtype, name) if is_float(arrays[0].dtype) else name
        domain = inputs[name] = {"count": [len(arrays)]} if isinstance(value, list) else {}
        domain["dtype"] = [dtype] if leader == name else {"same_as": leader}
        domain["shape"] = _shape([list(array.shape) for array in arrays])
        ranges = [found for array in arrays if (found := coarse_range([array]))]
        if len(ranges) == len(arrays):
            domain["values"] = {"range": [_by_item(ends) for ends in zip(*ranges, strict=True)]}
    return inputs


def _attr(value: Any) -> Domain:
    if isinstance(value, np.ndarray):
        return {"values": [_literal(value)], "dtype": [value.dtype.name], "form": [Form.FEED]}
    return {"values": [_literal(value)]}


def _literal(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return (widen(value) if is_float(value.dtype) else value).tolist()
    return [_literal(item) for item in value] if isinstance(value, list) else value


def _by_item(values: Sequence[Any]) -> Any:
    """Return the value that all the tensors of a list share, or else an expression for each one's own."""
    if all(value == values[0] for value in values):
        return values[0]
    return f"{list(values)}[item]".replace("'", "")


def _shape(shapes: list[list[Any]]) -> Any:
    shape = _by_item(shapes)
    return {"is": shape} if isinstance(shape, str) else [shape]


def _with_dim(draft: Draft, shapes: Shapes, axis: int) -> Iterator[tuple[Draft, Shapes]]:
    """Yield ways to make an axis of the first tensor dynamic, with the axes that may have to move with it."""
    first = next(iter(shapes))
    size, dim = shapes[first][0][axis], f"size_{axis}"
    if isinstance(size, str) or size == 0:
        return
    equal = [
        (name, item, position)
        for name, each in shapes.items()
        for item, shape in enumerate(each)
        for position, other in enumerate(shape)
        if other == size
    ]
    alone = (first, 0, axis)
    groups = [
        tuple(place for place in equal if place[2] == axis),
        *((alone, place) for place in equal if place[:2] != alone[:2]),
        tuple(equal),
        (alone,),
    ]
    # An index or a window may not fit a smaller size, and some sizes must be a multiple of another.
    bounds = [(1, size + 2), (size, size + 2), (size, 2 * size)]
    for group, (low, high) in itertools.product(dict.fromkeys(groups), dict.fromkeys(bounds)):
        moved = {
            name: [
                [dim if (name, item, position) in group else other for position, other in enumerate(shape)]
                for item, shape in enumerate(each)
            ]
            for name, each in shapes.items()
        }
        inputs = {name: domain | {"shape": _shape(moved[name])} for name, domain in draft.inputs.items()}
        dims = draft.dims | {dim: {"min": low, "opt": size, "max": high}}
        yield replace(draft, dims=dims, inputs=inputs), moved
