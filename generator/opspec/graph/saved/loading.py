"""From a model's file to a `Model`, or to one line that says what is wrong with it."""

import faulthandler
import functools
import json
import math
import multiprocessing
import os
import re
import resource
from collections.abc import Callable, Sequence
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from opspec.core.errors import OpspecError
from opspec.core.machine import ANY_MEMORY, trouble_in
from opspec.core.processes import die_with_parent
from opspec.graph.saved.nodes import Model
from opspec.graph.unsafe import UnsafeModel, refuse_unsafe

_SAVE_AGAIN = (
    "load it with the Paddle that wrote it, and save it again as JSON with Paddle 3's paddle.jit.save"
)

Found = TypeVar("Found")


def load_model(path: Path, op_libraries: Sequence[Path] = ()) -> Model:
    """A legacy model is translated to PIR."""
    return with_ops(read_in_child(path, functools.partial(_nodes, path), op_libraries), path)


def read_in_child(
    path: Path, read: Callable[[Any], Found], op_libraries: Sequence[Path] = (), to_run: bool = False
) -> Found:
    """Return what `read` makes of the model's PIR program. It and its result must be picklable.

    If its ops are `to_run` later, a model that is not safe to run is refused.
    """
    check_file(path)
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), _silence) as pool:
        try:
            return pool.submit(_read, path, read, op_libraries, to_run).result()
        except BrokenProcessPool:
            raise unreadable(path, "it aborts") from None


def is_legacy(path: Path) -> bool:
    return path.suffix == ".pdmodel" or path.name == "__model__"


def unreadable(path: Path, why: str) -> OpspecError:
    hint = f"; {_SAVE_AGAIN}" if is_legacy(path) else ""
    return OpspecError(f"{path}: Paddle cannot read this model ({why}){hint}")


def paddles_words(error: Exception) -> str:
    """Return one line of an error of Paddle's, without the place in its source."""
    return " ".join(re.split(r"\[Hint|\(at /", str(error))[0].split())[:300] or type(error).__name__


def with_ops(model: Model, path: Path) -> Model:
    if not model.nodes:
        raise OpspecError(f"{path}: the model has no ops")
    return model


def check_file(path: Path, most_bytes: float = math.inf) -> None:
    """Check for the mistakes for which Paddle's own messages do not help."""
    if not path.is_file():
        raise OpspecError(f"{path}: no such file; give a model's folder, or its .json or .pdmodel")
    if not path.stat().st_size:
        raise OpspecError(f"{path}: the file is empty")
    if path.stat().st_size > most_bytes:
        raise OpspecError(
            f"{path}: the program is past the limit of {most_bytes / 2**20:g} MB; save it in parts"
        )
    if is_legacy(path):
        return
    try:
        with path.open(encoding="utf-8-sig") as file:
            given = json.load(file)
    except UnicodeDecodeError as error:
        raise OpspecError(
            f"{path}: not a Paddle model, or not UTF-8 text; give the .json that paddle.jit.save wrote, "
            "or save it as UTF-8"
        ) from error
    except (ValueError, RecursionError) as error:
        raise OpspecError(f"{path}: not JSON, or cut short ({error})") from error
    if not isinstance(given, dict) or not {"base_code", "program"} <= given.keys():
        raise OpspecError(f"{path}: not a Paddle model; give the .json that paddle.jit.save wrote")


def _silence() -> None:
    die_with_parent()
    faulthandler.disable()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    for descriptor in (1, 2):
        os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)


def _nodes(path: Path, program: Any) -> Model:
    from opspec.graph.saved.pir_model import PirModel

    return PirModel(program, path).model


def _read(path: Path, read: Callable[[Any], Found], op_libraries: Sequence[Path], to_run: bool) -> Found:
    if op_libraries:
        from opspec.graph import custom_ops

        custom_ops.load(op_libraries)
    try:
        from opspec.graph.files import op_names
        from opspec.graph.saved.pir_model import program_of

        if to_run:
            refuse_unsafe(op_names(path, is_legacy(path)), path)
        return read(program_of(path, is_legacy(path)))
    except UnsafeModel:
        raise
    except Exception as error:
        raise trouble_in(error, ANY_MEMORY) or unreadable(path, paddles_words(error)) from None
