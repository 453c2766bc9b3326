"""A case as JSON, and as an entry to paste under a spec's `cases:`."""

import math
import re
import sys
from typing import Any, Literal, TypedDict

import yaml

from opspec.core.case import Case, Tensor, at
from opspec.core.operator import Operator
from opspec.core.terms import Form, Mode, Precision, Term

# JSON has no infinity and no NaN, so `finite` writes them as text.
JsonFloat = float | Literal["inf", "-inf", "nan"]
_NUMBER = re.compile(r"[-+]?[\d.]+[eE][-+]?\d+|0o[0-7]+|[-+]?0\d+")


class TensorJson(TypedDict):
    dtype: str
    form: str
    min: list[int]
    opt: list[int]
    max: list[int]


class _RareParts(TypedDict, total=False):
    dtypes: dict[str, str]
    lets: dict[str, Any]
    stress: dict[str, Any]


class CaseJson(_RareParts):
    id: str
    mode: Mode
    precision: Precision
    inputs: dict[str, TensorJson | list[TensorJson]]
    attrs: dict[str, Any]
    forms: dict[str, str]


def as_json(operator: Operator, case: Case) -> CaseJson:
    def tensor(given: Tensor) -> TensorJson:
        low, opt, high = (at(given.shape, point) for point in ("min", "opt", "max"))
        return TensorJson(dtype=given.dtype, form=given.form, min=low, opt=opt, max=high)

    result = CaseJson(
        id=case.id,
        mode=case.mode,
        precision=case.precision,
        inputs={
            k: tensor(v) if isinstance(v, Tensor) else list(map(tensor, v)) for k, v in case.inputs.items()
        },
        attrs={name: finite(at(attr.value, "opt")) for name, attr in case.attrs.items()},
        forms={name: attr.form for name, attr in case.attrs.items()},
    )
    if dtypes := {name: str(attr.dtype) for name, attr in case.attrs.items() if attr.dtype}:
        result["dtypes"] = dtypes
    if operator.lets:
        result["lets"] = {name: finite(at(case.lets[name], "opt")) for name in operator.lets}
    if case.stress:
        result["stress"] = case.stress.given
    return result


def finite(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: finite(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [finite(item) for item in value]
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def as_pins(operator: Operator, case: Case) -> dict[str, Any]:
    """Return every choice that makes the case, in the form of a `cases:` entry."""
    entry: dict[str, Any] = {name: _input(case.inputs.get(name)) for name in operator.inputs}
    for name in operator.attrs:
        attr = case.attrs.get(name)
        entry[name] = attr and at(attr.value, "opt")
        if attr and attr.form is not Form.LITERAL:
            entry[name] = {"value": entry[name], "form": attr.form, "dtype": attr.dtype}
    entry |= {name: at(case.lets[name], "opt") for name in operator.lets}
    return entry | {"case": {"mode": case.mode, "precision": case.precision, **case.stress.given}}


def flow(value: Any) -> str:
    """Return the value as YAML, on one line."""
    style: dict[str, Any] = {"default_flow_style": True, "sort_keys": False, "allow_unicode": True}
    return str(yaml.dump([value], Dumper=_Dumper, width=sys.maxsize, **style)).strip()[1:-1]


def as_entry(operator: Operator, case: Case) -> str:
    return flow(as_pins(operator, case))


def _input(given: Tensor | list[Tensor] | None) -> dict[str, Any] | None:
    if given is None:
        return None
    if isinstance(given, Tensor):
        return {"dtype": given.dtype, "shape": given.pinned or at(given.shape, "opt"), "form": given.form}
    each = [_input(tensor) or {} for tensor in given]
    parts = {part: [tensor[part] for tensor in each] for part in each[0]}
    # Dims are named once, for all the tensors of a list.
    return parts | {"shape": given[0].pinned} if given[0].pinned else parts


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_str(self, data: str) -> yaml.ScalarNode:
        """Quote text that has a quote or a line break, or that YAML 1.2 reads as a number, like 1e3."""
        is_plain = data.isprintable() and "'" not in data and not _NUMBER.fullmatch(data)
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if is_plain else '"')


_Dumper.add_representer(str, _Dumper.represent_str)
_Dumper.add_multi_representer(Term, lambda dumper, term: dumper.represent_str(term.value))
