"""The domains and the pinned cases of a spec for some uses of one op."""

from collections.abc import Sequence
from typing import Any

from opspec.core.operator import DEFAULT_FLOAT_BOUND
from opspec.core.terms import Comparison, Form, Mode, Precision
from opspec.models.specs.use import Points, Use, UsedAttr, UsedInput
from opspec.suites.drafts.draft import Draft
from opspec.suites.drafts.ranges import union

# A model's sizes depend on each other in ways that one op does not show. So one dim moves them all together.
_POINT = {"min": 0, "opt": 1, "max": 2}
_DEFAULT_RANGE = (-DEFAULT_FLOAT_BOUND, DEFAULT_FLOAT_BOUND)

Entry = dict[str, Any]


def draft_of(name: str, uses: Sequence[Use], precision: Precision, random: bool = False) -> Draft:
    """The uses must be whole, and share their call."""
    seen, first = _Seen(uses), uses[0]
    present = [argument for argument in first.inputs if any(use.inputs[argument].tensors for use in uses)]
    inputs = {argument: seen.input(argument) for argument in present}
    # The call needs a name for an operand that is always left out, too.
    attrs: dict[str, Entry] = {
        argument: {"values": [None]} for argument in first.inputs if argument not in present
    }
    attrs |= {argument: seen.attr(argument) for argument in first.attrs}
    for case, use in zip(seen.cases, uses, strict=True):
        has_float32 = any(tensor.dtype == "float32" for tensor in use.tensors())
        mode = Mode.DYNAMIC if use.moves else Mode.STATIC
        case["case"] = {"mode": mode, "precision": precision if has_float32 else Precision.FP32}
    unsorted = any(
        use.ranks_values and use.attrs.get("sorted") == UsedAttr(Points.still(False)) for use in uses
    )
    compare = Comparison.SHAPE if random else _unordered(first) if unsorted else None
    cases = [(use.layer, case) for use, case in zip(uses, seen.cases, strict=True)]
    dims = {"point": _POINT} if seen.has_points else {}
    return Draft(name, first.call, first.pir, dims, seen.lets, inputs, attrs, compare, cases)


def _unordered(use: Use) -> Entry:
    return {"is": "'values' if sorted else 'unordered'"} | ({"axis": "axis"} if "axis" in use.attrs else {})


class _Seen:
    """Each method returns a domain of the values seen, and pins each use's own value in its case."""

    def __init__(self, uses: Sequence[Use]) -> None:
        self.uses = uses
        self.cases: list[Entry] = [{} for _ in uses]
        self.lets: dict[str, list[Any]] = {}
        self.has_points = False

    def input(self, name: str) -> Entry:
        given = {k: use.inputs[name] for k, use in enumerate(self.uses) if use.inputs[name].tensors}
        entry: Entry = {part: self._words(name, part, given) for part in ("dtype", "form")}
        entry |= self._shape(name, given) | self._values(name, given)
        if edges := [edge for found in given.values() for tensor in found.tensors for edge in tensor.edges]:
            entry["edges"] = _distinct(edges)
        for k in range(len(self.uses)):
            if k not in given:
                entry["optional"], self.cases[k][name] = True, None
        return {part: domain for part, domain in entry.items() if (part, domain) != ("form", [Form.FEED])}

    def attr(self, name: str) -> Entry:
        given = {k: use.attrs[name] for k, use in enumerate(self.uses)}
        entry: Entry = {}
        if any(attr.values.moves for attr in given.values()):
            entry["is"] = self._at_point(f"{name}_values", {k: attr.values for k, attr in given.items()})
        else:
            entry["values"] = self._part(name, "value", {k: attr.values.opt for k, attr in given.items()})
        if carried := {k: attr.dtype for k, attr in given.items() if attr.dtype}:
            forms = {k: attr.form for k, attr in given.items() if attr.values.opt is not None}
            entry |= {"form": self._part(name, "form", forms), "dtype": self._part(name, "dtype", carried)}
        for case in self.cases:
            if list(case.get(name, ())) == ["value"]:
                case[name] = case[name]["value"]
        return entry

    def _words(self, name: str, part: str, given: dict[int, UsedInput]) -> list[Any]:
        each = {k: [getattr(tensor, part) for tensor in found.tensors] for k, found in given.items()}
        self._part(name, part, {k: words if len(set(words)) > 1 else words[0] for k, words in each.items()})
        for k, words in each.items():
            if len(set(words)) > 1:
                self.cases[k].setdefault(name, {})[part] = words
        return _distinct([word for words in each.values() for word in words])

    def _shape(self, name: str, given: dict[int, UsedInput]) -> Entry:
        if any(found.is_list for found in given.values()):
            lists = {k: _each([tensor.shapes for tensor in found.tensors]) for k, found in given.items()}
            shapes = self._at_point(f"{name}_shapes", lists)
            return {"count": {"is": f"len({name}_shapes[0])"}, "shape": {"is": f"{shapes}[item]"}}
        single = {k: found.tensors[0].shapes for k, found in given.items()}
        if following := self._following(name, single):
            return {"shape": following}
        if any(shapes.moves for shapes in single.values()):
            return {"shape": {"is": self._at_point(f"{name}_shapes", single)}}
        return {"shape": self._part(name, "shape", {k: shapes.opt for k, shapes in single.items()})}

    def _following(self, name: str, shapes: dict[int, Points]) -> Entry | None:
        """A shape that always follows the first input's is written so, and then the two shrink together."""
        leader = next(iter(self.uses[0].inputs))
        firsts = [self.uses[k].inputs[leader] for k in shapes]
        if name == leader or any(first.is_list or not first.tensors for first in firsts):
            return None
        pairs = [
            pair
            for own, first in zip(shapes.values(), firsts, strict=True)
            for pair in zip(own, first.tensors[0].shapes, strict=True)
        ]
        if all(own == first for own, first in pairs):
            return {"same_as": leader}
        for axis in (1, -1):
            if all(len(first) > 1 and own == [first[axis]] for own, first in pairs):
                return {"is": f"[{leader}.shape[{axis}]]"}
        return None

    def _values(self, name: str, given: dict[int, UsedInput]) -> Entry:
        tensors = [tensor for found in given.values() for tensor in found.tensors]
        if any(tensor.size for tensor in tensors):
            sizes = {k: _each([t.size for t in found.tensors if t.size]) for k, found in given.items()}
            return {"values": {"range": [f"{self._at_point(f'{name}_values', sizes)}[item]"] * 2}}
        ranges = {k: union(tensor.range for tensor in found.tensors) for k, found in given.items()}
        values: Entry = {}
        if any(ranges.values()):
            bounds = {k: list(found or _DEFAULT_RANGE) for k, found in ranges.items()}
            values["range"] = next(iter(bounds.values()))
            if len(_distinct(list(bounds.values()))) > 1:
                self._let(f"{name}_range", bounds)
                values["range"] = [f"{name}_range[0]", f"{name}_range[1]"]
        has_room = all("float" in t.dtype and (not t.range or t.range[0] < t.range[1]) for t in tensors)
        if self.uses[0].ranks_values and has_room:
            values["distinct"] = True
        return {"values": values} if values else {}

    def _at_point(self, let: str, given: dict[int, Points]) -> str:
        """Return an expression for a value at the present run point. One that stays still is written once."""
        self._let(let, {k: list(points) if points.moves else [points.opt] for k, points in given.items()})
        moving = [points.moves for points in given.values()]
        self.has_points |= any(moving)
        return f"{let}[{'point' if all(moving) else f'point % len({let})' if any(moving) else 0}]"

    def _let(self, name: str, given: dict[int, Any]) -> None:
        self.lets[name] = _distinct(list(given.values()))
        if len(self.lets[name]) > 1:
            for k, value in given.items():
                self.cases[k][name] = value

    def _part(self, name: str, part: str, given: dict[int, Any]) -> list[Any]:
        """A case need not pin what has only one choice."""
        domain = _distinct(list(given.values()))
        if len(domain) > 1:
            for k, value in given.items():
                self.cases[k].setdefault(name, {})[part] = value
        return domain


def _each(items: list[Points]) -> Points:
    """Return a list of the items at each run point."""
    return Points(*map(list, zip(*items, strict=True)))


def _distinct(values: list[Any]) -> list[Any]:
    # The texts are compared, because True must not equal 1 here, and NaN must equal NaN.
    return list({repr(value): value for value in values}.values())
