"""The functions of `paddle._C_ops`, which make one op each. Only C++ headers list all their arguments."""

import functools
import importlib.util
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

_HEADERS = ("api.h", "fused_api.h")
_DECLARATION = re.compile(r"^PADDLE_API .*? (\w+)\((.*)\);$", re.MULTILINE)
# A comma inside a template's arguments, or inside a default such as {1, 1}, ends no parameter.
_PARAMETER = re.compile(r"(?:^|, )([\w:<>& ]+) (\w+)(?: = (?:\{.*?\}|\".*?\"|[^,]*))?(?=, |$)")


def function_for(op: str) -> str:
    """Return the function that makes an op, or else its plain twin if the op overwrites its input.

    Where no in-place form is declared, as for batch_norm_, the op is no such twin but an op of its own.
    """
    name, declared = op.removeprefix("pd_op."), _declared()
    return name.removesuffix("_") if name in declared and name.removesuffix("_") in declared else name


def parameters(function: str, operands: Sequence[str], attributes: Sequence[str]) -> Mapping[str, str]:
    """Return the C++ type of each parameter, in order. An undeclared op takes its operands first."""
    declared = _declared().get(function) or _declared().get(function.removesuffix("_"))
    return declared or dict.fromkeys(operands, "Tensor") | dict.fromkeys(attributes, "")


@functools.cache
def _declared() -> dict[str, dict[str, str]]:
    paddle = importlib.util.find_spec("paddle")
    folder = Path(str(paddle and paddle.origin)).parent / "include/paddle/phi/api/include"
    text = "".join((folder / name).read_text(encoding="utf-8") for name in _HEADERS)
    return {
        function: {name: kind for kind, name in _PARAMETER.findall(listed) if name != "predefined_out"}
        for function, listed in _DECLARATION.findall(text)
    }
