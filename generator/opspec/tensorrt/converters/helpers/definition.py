"""How the bundled converters are written: as functions of the op's own arguments."""

import functools
import inspect
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

from opspec.graph import pir
from opspec.tensorrt.converters.helpers.value import Value, tensors
from opspec.tensorrt.registry import Converter, converter

_Function = TypeVar("_Function", bound=Callable[..., Any])

# What is registered gives tensors, as any converter does. This leads from it to the form that gives `Value`s.
_ON_VALUES: weakref.WeakKeyDictionary[Converter, Converter] = weakref.WeakKeyDictionary()


def defines(*ops: str) -> Callable[[_Function], _Function]:
    """Register a function as the converter of these `pd_op` ops.

    Each parameter is filled by its name: an operand as a `Value` (a list of them for a list, None for an
    absent one), an attribute as it is (a dtype by NumPy's name), or `network`, `op` for the PIR op,
    or `op_name` for its name without the dialect or an in-place `_`. One with a default keeps it where the
    op has no such name. It returns a `Value` or a list of them.
    """

    def register(function: _Function) -> _Function:
        wanted = inspect.signature(function).parameters

        def on_values(network: Any, paddle_op: Any, inputs: list[Any]) -> Any:
            operands = zip(paddle_op.get_input_names(), inputs, strict=True)
            op_name = paddle_op.name().removeprefix("pd_op.").removesuffix("_")
            known = {"network": network, "op": paddle_op, "op_name": op_name}
            known |= pir.attributes(paddle_op)
            known |= {name: _wrapped(network, made) for name, made in operands}
            return function(**{name: known[name] for name in wanted if name in known})

        @converter(*(f"pd_op.{op}" for op in ops))
        @functools.wraps(function)
        def convert(network: Any, paddle_op: Any, inputs: list[Any]) -> Any:
            return tensors(on_values(network, paddle_op, inputs))

        _ON_VALUES[convert] = on_values
        return function

    return register


def call(convert: Converter, network: Any, paddle_op: Any, inputs: list[Any]) -> Any:
    """Only a bundled converter takes `Value`s. For any other, each constant becomes a layer."""
    if convert in _ON_VALUES:
        return _ON_VALUES[convert](network, paddle_op, inputs)
    return convert(network, paddle_op, tensors(inputs))


def _wrapped(network: Any, made: Any) -> Any:
    if isinstance(made, list):
        return [_wrapped(network, item) for item in made]
    return made if made is None or isinstance(made, Value) else Value(network, made)
