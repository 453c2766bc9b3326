"""Custom ops, from the libraries that `paddle.utils.cpp_extension` builds."""

import ctypes
import functools
import inspect
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import paddle
from paddle.utils.cpp_extension import extension_utils

from opspec.core.errors import OpspecError
from opspec.core.terms import CUSTOM_OP

# The linker writes into a library the folder of the Paddle that it is built with.
_BUILT_WITH = re.compile(rb"(/[^:\0]*/paddle)/libs[:\0]")
_VERSION = re.compile(r"^full_version *= *['\"](.*)['\"]", re.MULTILINE)
_KINDS = {
    "INT": "int",
    "LONG": "int",
    "FLOAT": "float",
    "BOOL": "bool",
    "INTS": "list[int]",
    "LONGS": "list[int]",
}


def load(libraries: Iterable[Path]) -> None:
    """Raise OpspecError if this Paddle cannot use one of them."""
    for library in libraries:
        try:
            _check_release(library)
            # Paddle looks a symbol up only when an op needs it, and ends the process if it is missing.
            ctypes.CDLL(str(library))
            extension_utils.load_op_meta_info_and_register_op(str(library))
        except (OSError, RuntimeError, ValueError) as error:
            why = str(error).removeprefix(f"{library}: ").partition("\n")[0]
            raise OpspecError(
                f"Paddle {paddle.__version__} cannot load the op library {library}: {why}. "
                "Build it with this Paddle's paddle.utils.cpp_extension"
            ) from error


def _check_release(library: Path) -> None:
    """A library for another release may load, and then read Paddle's objects wrongly."""
    for folder in _BUILT_WITH.findall(library.read_bytes()):
        file = Path(folder.decode(errors="replace"), "version/__init__.py")
        found = _VERSION.search(file.read_text(encoding="utf-8")) if file.is_file() else None
        if found and found[1] != paddle.version.full_version:
            raise ValueError(f"it was built for Paddle {found[1]}")


@functools.cache
def function(op: str) -> Callable[..., Any]:
    """Return the Python function that Paddle itself writes for an op such as custom_op.soft_clip."""
    name, made = op.removeprefix(CUSTOM_OP), dict[str, Any]()
    try:
        exec(extension_utils._custom_api_content(name), made)
    except (ValueError, RuntimeError, LookupError):
        raise OpspecError(
            f"no library has the custom op {name}; give the one that does with --op-library FILE.so"
        ) from None
    # `opspec new` reads from the signature what each argument takes.
    proto = paddle.base.framework.OpProtoHolder.instance().get_op_proto(name)
    kinds = ["list[Tensor]" if "@VECTOR" in given.name else "Tensor" for given in proto.inputs]
    kinds += [_KINDS.get(paddle.base.core.AttrType(attr.type).name, "") for attr in proto.attrs]
    made[name].__annotations__ = dict(zip(inspect.signature(made[name]).parameters, kinds, strict=False))
    return made[name]  # type: ignore[no-any-return]
