"""Guessing what a parameter takes, from its name, its annotation and its default."""

import re
from collections.abc import Iterator
from typing import Any

from opspec.core.dtypes import DType
from opspec.core.terms import Form
from opspec.graph.cases.signature import Parameter

Domain = dict[str, Any]

_DTYPES = (DType.FLOAT32, DType.INT32, DType.INT64, DType.BOOL)
_RANKS = (0, 1, 2, 3, 4)


def is_input(parameter: Parameter) -> bool:
    """Say whether it takes tensors and nothing else."""
    kinds = set(re.findall(r"\w+", parameter.annotation)) - {"None", "Sequence", "list", "tuple", "paddle"}
    return (
        kinds == {"Tensor"}
        or parameter.name in ("x", "input")
        or (parameter.name == "y" and "Tensor" in kinds)
    )


def is_list(parameter: Parameter) -> bool:
    return bool(re.match(r"Sequence|list", parameter.annotation))


def first_inputs(parameter: Parameter, leader: str | None) -> list[Domain]:
    """Return ways to give an input, with the most likely first. The leader is the function's first input."""
    count = {"count": [2]} if is_list(parameter) else {}
    if leader is None:
        shapes = [{"ranks": [2]}, {"ranks": [4]}, [[4, 4]], {"ranks": [1]}, {"ranks": [3]}]
        found = [
            {"dtype": [dtype], "shape": shape} for shape in shapes for dtype in ("float32", "int64", "bool")
        ]
    else:
        same, indices = {"same_as": leader}, {"dtype": ["int64"], "values": {"range": [0, 2]}}
        found = [
            {"dtype": same, "shape": same},
            {"shape": [[2]], **indices},
            {"dtype": same, "shape": {"is": f"{leader}.shape[:-2] + [{leader}.shape[-1], 2]"}},
            {"dtype": ["float32"], "shape": same},
            {"shape": same, **indices},
            {"dtype": same, "shape": {"is": f"[2, {leader}.shape[1], 1, 1]"}},
            {"dtype": same, "shape": {"is": f"{leader}.shape[1:2]"}},
        ]
    return [count | domain for domain in found]


def first_attrs(parameter: Parameter, leader: str | None) -> list[Domain]:
    """Return ways to give an attr that has no default, with the most likely first."""
    if "DType" in parameter.annotation:
        return [{"values": ["float32"]}]
    of_leader = [f"list(range({leader}.rank))[::-1]", f"{leader}.shape"] if leader else []
    lists: list[Domain] = [
        *({"is": text} for text in of_leader),
        *({"values": [value]} for value in ([2, 3], [1], [1, 1, 1, 1])),
    ]
    scalars: list[Domain] = [
        {"values": [value]} for value in ((1.5, 2) if "float" in parameter.annotation else (2, 1))
    ]
    wants_list = re.match(r"Sequence|list|Shape", parameter.annotation)
    return lists + scalars if wants_list else scalars + lists


def wider_inputs(domain: Domain, leader: str | None) -> Iterator[tuple[str, Any]]:
    """Yield parts of an input, each with a choice to add or a domain to put in its place."""
    if isinstance(domain["dtype"], list):
        yield from (("dtype", [dtype]) for dtype in _DTYPES)
    if "ranks" in domain["shape"]:
        yield from (("shape", {"ranks": [rank]}) for rank in _RANKS)
    if "count" in domain:
        yield from (("count", [count]) for count in (1, 3))
    if leader and "same_as" in domain["shape"]:
        yield "shape", {"broadcasts_with": leader}
    if leader:
        yield "form", [Form.FEED, Form.PARAMETER]


def wider_attrs(parameter: Parameter, leader: str | None) -> Iterator[tuple[str, Any]]:
    """Yield parts of an attr, each with a choice to add or a domain to put in its place."""
    annotation, default = parameter.annotation, parameter.default
    if leader and re.search(r"axis|dim$|dim\d", parameter.name) and "int" in annotation:
        yield from (("values", [axis]) for axis in (0, -1))
        yield "axis_of", leader
    elif "DType" in annotation:
        yield from (("values", [dtype]) for dtype in _DTYPES)
    else:
        values: list[Any] = [] if default is None else [default]
        values += re.findall(r"'(\w+)'", annotation)
        if isinstance(default, bool) or re.search(r"\bbool\b", annotation):
            values += [False, True]
        if "float" in annotation:
            values += [0.5, -1.5]
        if re.search(r"\bint\b", annotation):
            values += [1, 2, -1]
        yield from (("values", [value]) for value in values)
    if re.search(r"Tensor|ShapeLike", annotation):
        yield "form", [Form.LITERAL, Form.FEED]
