"""The options that pytest and `opspec run` share. Every pytest run imports this, so it must stay light."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

DEFAULT_TIMEOUT = 30.0
TARGET = "NAME[:KEY=VALUE,...]"


def repeated(help: str, metavar: str, **details: Any) -> dict[str, Any]:
    """Return the settings of an option that may be given several times."""
    return {
        "action": "append",
        "default": [],
        "metavar": metavar,
        "help": f"{help}; may be repeated",
        **details,
    }


def add_library_option(add: Callable[..., Any]) -> None:
    about = "custom ops, as paddle.utils.cpp_extension has built them"
    add("--op-library", dest="opspec_op_libraries", **repeated(about, "FILE.so", type=_library))


def add_converter_options(add: Callable[..., Any]) -> None:
    add_library_option(add)
    about = "TensorRT converters that replace the bundled ones"
    add("--converters", dest="opspec_converters", **repeated(about, "FILE_OR_MODULE"))
    about = "a Paddle checkout, whose TensorRT converters are tested"
    add("--paddle-source", dest="opspec_paddle_source", metavar="DIR", help=about)


def add_worker_options(add: Callable[..., Any]) -> None:
    add_converter_options(add)
    about = "run a target in another interpreter"
    add("--python", dest="opspec_pythons", **repeated(about, "TARGET=PATH", type=_interpreter))
    about = f"how long a case, or a pack of them, may take (default {DEFAULT_TIMEOUT:g})"
    add("--case-timeout", dest="opspec_timeout", **seconds(about, DEFAULT_TIMEOUT))


def add_baseline_option(add: Callable[..., Any]) -> None:
    about = "the failures that this file records pass, and new or changed ones fail"
    add("--baseline", dest="opspec_baseline", type=Path, metavar="FILE", help=about)


def add_repair_option(add: Callable[..., Any]) -> None:
    about = "send each case through the rewrites first; a fault that names one must then be gone"
    add("--repair", dest="opspec_repair", action="store_true", help=about)


def seconds(help: str, default: float) -> dict[str, Any]:
    return {"type": positive(float), "default": default, "metavar": "SECONDS", "help": help}


def positive(kind: type) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        if not 0 < (value := kind(text)) < 1e6:
            raise argparse.ArgumentTypeError(f"{text!r} must be above 0, and below a million")
        return value

    return number


def shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N, such as 2/4")
    return int(match[1]), int(match[2])


def _library(text: str) -> Path:
    if not (path := Path(text).expanduser()).is_file():
        raise argparse.ArgumentTypeError(f"{text}: no such file; give the .so that cpp_extension has built")
    return path.resolve()


def _interpreter(text: str) -> tuple[str, str]:
    target, _, path = text.partition("=")
    if not path:
        raise argparse.ArgumentTypeError(f"{text!r} is not TARGET=PATH, where PATH is a Python interpreter")
    return target, path
