"""Passing a case's arguments to its call, both in a Paddle program and in source that builds one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

from opspec.core.arrays import lod_of
from opspec.core.case import Attr, Named, Tensor, at
from opspec.core.terms import Form, Neighbours
from opspec.graph.cases import neighbours
from opspec.graph.cases.program import CaseProgram, tensor_name


@dataclass(frozen=True)
class Arguments(ABC):
    """A subclass says where the data comes from. Each `name` is that of a tensor."""

    program: CaseProgram
    # This is Paddle itself, or an object that writes each call on it as source.
    paddle: Any
    # Whether they are for a program in the legacy format.
    legacy: bool = False
    # By name, the tensors that another op reads too.
    _read_twice: dict[str, Any] = field(default_factory=dict)

    @abstractmethod
    def weight(self, name: str, tensor: Tensor) -> Any: ...

    def fed(self, name: str, dims: list[int], dtype: str) -> Any:
        levels = len(lod_of(self.program.feeds[0], name))
        return self.paddle.static.data(name, dims, dtype, **({"lod_level": levels} if levels else {}))

    def shared(self, argument: str, value: Any) -> Any:
        """Return a value that two calls will read."""
        return value

    def passed_on(self, result: Any, given: Any) -> Any:
        """Return the first tensor of a call's result, which takes the place of `given` in a second call."""
        raise NotImplementedError

    def literal(self, name: str, value: Any) -> Any:
        # Some of Paddle's functions change the list that they are given.
        return list(value) if isinstance(value, list) else value

    def rest(self, name: str, value: list[Any]) -> list[Any]:
        """Return the items of a list that follow its fed one."""
        return value[1:]

    def passed_to(self, function: Callable[..., Any]) -> Any:
        given = self._by_name()
        # An op's own binding takes its place only as an object, which a spec cannot hold.
        if self.program.call.is_raw and "place" in given:
            given["place"] = self.paddle.CPUPlace()
        kind, first = self.program.case.stress.neighbours, self.program.case.first_input()
        if kind not in (Neighbours.TWICE, Neighbours.AFTER_ITSELF) or not first:
            return self._result(function, given)
        given = {argument: self._each_shared(argument, value) for argument, value in given.items()}
        again = {argument: self.literal(argument, value) for argument, value in given.items()}
        result = self._result(function, given)
        if kind is Neighbours.TWICE:
            return [result, self._result(function, again)]
        name, item, _ = first
        passed = self.passed_on(result, given[name] if item is None else given[name][item])
        again[name] = self._read_twice["result"] = self.shared("result", passed)
        if item is not None:
            again[name] = [*given[name][:item], again[name], *given[name][item + 1 :]]
        return self._result(function, again)

    def second_readers(self) -> list[Any]:
        """Return the results of the ops that share a tensor with the one under test. They come after it."""
        if self.program.case.stress.neighbours is not Neighbours.SHARED_WEIGHT:
            return list(map(self.paddle.tanh, self._read_twice.values()))
        shapes = {name: list(array.shape) for name, array in self.program.parameters.items()}
        return [
            self.paddle.add(self.fed(neighbours.addend_of(name), shapes[name], "float32"), weight)
            for name, weight in self._read_twice.items()
        ]

    def _each_shared(self, argument: str, value: Any) -> Any:
        if isinstance(self.program.case.inputs.get(argument), list):
            return [self.shared(f"{argument}_{item}", tensor) for item, tensor in enumerate(value)]
        return self.shared(argument, value)

    def _result(self, function: Callable[..., Any], given: dict[str, Any]) -> Any:
        positional = self.program.call.positional
        result = function(**given) if positional is None else function(*map(given.get, positional))
        # Paddle's save drops a final scale by 1 whatever its bias is, though not one inside a model.
        return self.paddle.assign(result) if self.program.call.function == "paddle._C_ops.scale" else result

    def by_slot(self) -> tuple[dict[str, Any], dict[str, Any], str | None]:
        """Return a legacy op's inputs and attributes, and the dtype of its first input."""
        case, given = self.program.case, self._by_name()
        dtypes = {name: tensor.dtype.value for name, _, tensor in reversed(case.tensors())}
        dtypes |= {
            name: str(attr.dtype) for name, attr in case.attrs.items() if attr.form is not Form.LITERAL
        }
        slots = [(slot, name) for slot, name in self.program.call.slots if name in given]
        return (
            {slot: given[name] for slot, name in slots if name in dtypes},
            {slot: given[name] for slot, name in slots if name not in dtypes},
            next((dtypes[name] for _, name in slots if name in dtypes), None),
        )

    def _by_name(self) -> dict[str, Any]:
        case = self.program.case
        given: dict[str, Any] = {}
        for (argument, item, _), value in zip(case.tensors(), self._tensors(), strict=True):
            given[argument] = value if item is None else [*given.get(argument, []), value]
        return given | {
            argument: self._attr(tensor_name(case, argument), attr) for argument, attr in case.attrs.items()
        }

    def _tensors(self) -> Iterator[Any]:
        case, kind = self.program.case, self.program.case.stress.neighbours
        same = (kind is Neighbours.SAME_OPERAND and case.alike_inputs()) or (None, None)
        weights = case.plain_weights() if kind is Neighbours.SHARED_WEIGHT else []
        read_twice = [case.first_input()] if kind is Neighbours.SHARED_INPUT else weights
        operand = None
        for found in case.tensors():
            name = tensor_name(case, *found[:2])
            value = operand if found == same[1] else self._tensor(name, found)
            if found == same[0]:
                value = operand = self.shared(name, value)
            if found in read_twice:
                value = self._read_twice[name] = self.shared(name, value)
            yield value

    def _tensor(self, name: str, found: Named) -> Any:
        case, tensor = self.program.case, found[2]
        if tensor.form is not Form.FEED:
            return self.weight(name, tensor)
        kind = case.stress.neighbours if found == case.first_input() else Neighbours.NONE
        fed = self.fed(name, neighbours.fed_shape(kind, tensor.declared), tensor.dtype.value)
        return neighbours.before(self.paddle, kind, fed, len(tensor.declared))

    def _attr(self, name: str, attr: Attr) -> Any:
        value, dtype = at(attr.value, "opt"), str(attr.dtype)
        if attr.form is Form.LITERAL:
            return self.literal(name, value)
        if attr.form is Form.CONSTANT:
            return self._constant(name, value, dtype)
        fed = self.fed(name, list(self.program.feeds[0][name].shape), dtype)
        return fed if attr.form is Form.FEED else [fed, *self.rest(name, value)]

    def _constant(self, name: str, value: Any, dtype: str) -> Any:
        paddle, literal = self.paddle, self.literal(name, value)
        if not isinstance(value, list):
            return paddle.full([1], literal, dtype)
        if dtype.startswith("int") and not self.legacy:
            kind = getattr(paddle.base.core.DataType, dtype.upper())
            return paddle._C_ops.full_int_array(literal, kind, paddle.CPUPlace())
        return paddle.to_tensor(literal, dtype)
