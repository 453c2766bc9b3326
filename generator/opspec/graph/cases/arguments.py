"""Passing a case's arguments to its call, both in a Paddle program and in source that builds one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from opspec.core.case import Attr, Tensor, at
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

    @abstractmethod
    def weight(self, name: str, tensor: Tensor) -> Any: ...

    def fed(self, name: str, dims: list[int], dtype: str) -> Any:
        return self.paddle.static.data(name, dims, dtype)

    def shared(self, argument: str, value: Any) -> Any:
        """Return a value that two calls will read."""
        return value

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
        if self.program.case.stress.neighbours is not Neighbours.TWICE:
            return self._result(function, given)
        given = {argument: self.shared(argument, value) for argument, value in given.items()}
        return [self._result(function, {k: self.literal(k, v) for k, v in given.items()}) for _ in range(2)]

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
        for argument, item, tensor in case.tensors():
            name = tensor_name(case, argument, item)
            if tensor.form is Form.FEED:
                kind = (
                    case.stress.neighbours
                    if (argument, item, tensor) == case.first_input()
                    else Neighbours.NONE
                )
                fed = self.fed(name, neighbours.fed_shape(kind, tensor.declared), tensor.dtype.value)
                value = neighbours.before(self.paddle, kind, fed, len(tensor.declared))
            else:
                value = self.weight(name, tensor)
            given[argument] = value if item is None else [*given.get(argument, []), value]
        return given | {
            argument: self._attr(tensor_name(case, argument), attr) for argument, attr in case.attrs.items()
        }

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
