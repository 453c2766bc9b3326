"""Which converter serves which PIR op."""

import importlib
import importlib.util
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

from opspec.core.errors import OpspecError, near_miss

Converter = Callable[[Any, Any, list[Any]], Any]
_Function = TypeVar("_Function", bound=Converter)

_converters: dict[str, Converter] = {}


def converter(*ops: str) -> Callable[[_Function], _Function]:
    """Register `function(network, paddle_op, inputs)` for these PIR ops, in place of any earlier one."""
    if not ops or not all(isinstance(op, str) for op in ops):
        raise TypeError('name the op: @converter("pd_op.tanh")')

    def register(function: _Function) -> _Function:
        _converters.update(dict.fromkeys(ops, function))
        return function

    return register


def load(sources: Sequence[str] = (), paddle_ops: Sequence[str] = ()) -> dict[str, Converter]:
    """Import each file or module in turn, and return all the converters that are then registered."""
    for source in dict.fromkeys(sources):
        before = dict(_converters)
        try:
            _import(source)
        except Exception as error:
            why = "".join(traceback.format_exception(error, limit=-1)).strip()
            raise OpspecError(f"--converters {source} cannot be loaded: {error!r}\n{why}") from error
        # Otherwise the bundled converters would pass in their place.
        if _converters == before:
            raise OpspecError(f'--converters {source} registers nothing; use @converter("pd_op.NAME")')
        for op in _converters.keys() - before.keys():
            dialect, _, name = op.rpartition(".")
            if dialect in ("", "pd_op") and op not in (
                known := [f"pd_op.{known_op}" for known_op in paddle_ops]
            ):
                hint = near_miss(f"pd_op.{name}", known)
                raise OpspecError(f"--converters {source}: Paddle has no op {op!r}{hint}")
    return _converters


def _import(source: str) -> None:
    if not source.endswith(".py"):
        importlib.import_module(source)
        return
    path = Path(source).resolve()
    # As with a script, the files beside it can be imported.
    sys.path.append(str(path.parent))
    spec: Any = importlib.util.spec_from_file_location(f"opspec_converters_{path.stem}", path)
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # It is compiled here, because cached bytecode misses an edit that is made within the same second.
    exec(compile(path.read_bytes(), path, "exec"), vars(sys.modules[spec.name]))
