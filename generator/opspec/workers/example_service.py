"""Running an example, to record the arguments of its first call of one of Paddle's functions."""

import inspect
import os
import sys
import tempfile
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import paddle

from opspec.core.call import Call
from opspec.core.dtypes import DType
from opspec.core.errors import OpspecError
from opspec.graph.cases.build import resolve
from opspec.graph.cases.signature import by_name
from opspec.graph.executor import from_paddle
from opspec.graph.pir import dtype_name
from opspec.workers.service import Service

# The size that is given to a dynamic axis of a static program's tensor.
_SOME_SIZE = 2


class _Called(BaseException):
    """This ends an example at the call. The example's own `except Exception` does not catch it."""


class ExampleService(Service):
    # An example may change anything in its process, so no process runs two.
    requests_per_process = 1

    def docstring(self, call: Call) -> str:
        return inspect.getdoc(resolve(call)) or ""

    def trace(self, call: Call, source: str | bytes, path: Path | None) -> dict[str, Any]:
        """Return the arguments by name, with an array for each tensor. `path` is the source's file."""
        function = resolve(call)
        calls: list[dict[str, Any]] = []

        def record(*arguments: Any, **keywords: Any) -> None:
            calls.append(by_name(function, arguments, keywords))
            raise _Called

        paddle.disable_static()
        # An example that draws its data then gives the same spec each time.
        paddle.seed(0)
        np.random.seed(0)
        _replace(function, record)
        problem = _run(source, path)
        _replace(record, function)
        if not calls:
            raise OpspecError(problem or f"it never calls {call.function}")
        return {name: _plain(name, value) for name, value in calls[0].items() if value is not None}


def _replace(function: Callable[..., Any], replacement: Callable[..., Any]) -> None:
    """Paddle has a function under several names, and often as a method of tensors too."""
    modules = [module for name, module in sys.modules.items() if name.partition(".")[0] == "paddle"]
    for holder in [*modules, paddle.Tensor, paddle.pir.Value]:
        for name, value in list(vars(holder).items()):
            if value is function:
                setattr(holder, name, replacement)


def _run(source: str | bytes, path: Path | None) -> str | None:
    """Run the source as a script, and return its error if it has one."""
    file = str(path or "<example>")
    sys.argv = [file]
    if path:
        sys.path.insert(0, str(path.parent))
    # The worker's temporary folder, which holds this one, is removed when the worker ends.
    os.chdir(tempfile.mkdtemp())
    try:
        exec(compile(source, file, "exec", dont_inherit=True), {"__name__": "__main__", "__file__": file})
    except _Called:
        pass
    except (Exception, SystemExit) as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file
        ]
        return f"it stops{f' at line {lines[-1]}' if lines else ''} with {type(error).__name__}: {error}"
    return None


def _plain(name: str, value: Any) -> Any:
    if isinstance(value, list | tuple | range):
        return [_plain(name, item) for item in value]
    if isinstance(value, paddle.Tensor | paddle.pir.Value):
        return _array(name, value)
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, paddle.dtype):
        return dtype_name(value)
    if isinstance(value, np.dtype) or (isinstance(value, type) and issubclass(value, np.generic)):
        return np.dtype(value).name
    if value is None or type(value) in (bool, int, float, str):
        return value
    raise OpspecError(f"it gives {name} a value of type {type(value).__name__}, which a spec cannot hold")


def _array(name: str, tensor: Any) -> Any:
    dtype = dtype_name(tensor.dtype)
    if dtype not in list(DType):
        raise OpspecError(f"it gives {name} a tensor of {dtype}, which a spec cannot hold")
    if isinstance(tensor, paddle.Tensor):
        return from_paddle(tensor.numpy(), tensor)
    # A tensor of a static program has no data.
    return np.zeros([_SOME_SIZE if size < 0 else size for size in tensor.shape], DType(dtype).numpy)
