"""What a function's signature says of its arguments, as plain data."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from opspec.core.errors import OpspecError

# These arguments say where a result goes, and do not change its value.
_INCIDENTAL = ("name", "out", "device", "requires_grad", "pin_memory")


@dataclass(frozen=True)
class Parameter:
    name: str
    annotation: str
    required: bool
    default: Any
    # Whether it is *args.
    variadic: bool = False


@dataclass(frozen=True)
class GpuOp:
    """An op with no CPU kernel, as a legacy call takes it."""

    name: str
    inputs: list[str]
    attrs: list[str]
    outputs: list[str]

    @property
    def call(self) -> str:
        slots = ", ".join(f"{slot}={slot}" for slot in [*self.inputs, *self.attrs])
        return f"legacy.{self.name}({slots}) -> {', '.join(self.outputs)} [:1]"

    @property
    def advice(self) -> str:
        return (
            f"{self.name} has no CPU kernel, so Paddle's functions refuse it. Write `call: {self.call}`, "
            "and under `reference` a chain of other ops that computes the same"
        )


def parameters(function: Callable[..., Any]) -> list[Parameter]:
    try:
        found = inspect.signature(function).parameters.values()
    except ValueError as error:
        raise OpspecError(
            f"{function.__name__} has no signature; name the public function that calls it"
        ) from error
    return [
        Parameter(
            parameter.name,
            "" if parameter.annotation is parameter.empty else str(parameter.annotation),
            parameter.default is parameter.empty and parameter.kind is not parameter.VAR_POSITIONAL,
            _plain(parameter.default),
            parameter.kind is parameter.VAR_POSITIONAL,
        )
        for parameter in found
        if parameter.kind not in (parameter.POSITIONAL_ONLY, parameter.VAR_KEYWORD)
        and parameter.name not in _INCIDENTAL
    ]


def by_name(
    function: Callable[..., Any], arguments: Sequence[Any], keywords: Mapping[str, Any]
) -> dict[str, Any]:
    """Name the arguments of a call. A keyword stays as it is, since Paddle takes aliases such as `dim`."""
    signature = inspect.signature(function)
    given = {**signature.bind_partial(*arguments).arguments, **keywords}
    # The first input leads the others, so the order is the signature's. An alias comes last.
    names = [*(name for name in signature.parameters if name in given), *given]
    return {name: given[name] for name in names if name not in _INCIDENTAL}


def _plain(default: Any) -> Any:
    return default if isinstance(default, int | float | str) else None
