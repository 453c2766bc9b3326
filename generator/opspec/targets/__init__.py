"""What a target is, and which there are. A target's own module is imported only in its worker."""

from __future__ import annotations

import importlib
import importlib.util
import os
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from opspec.errors import Failure, OpspecError, suggest
from opspec.outcome import Stage

if TYPE_CHECKING:
    from opspec.program.program import Outputs, Program

Result = TypeVar("Result")

# Left to itself, paddle2onnx raises the opset to what the neediest op asks, and converts every op by it: a
# case would depend on its pack. This is the newest that it writes, so no op is declined for want of one.
ONNX_OPSET = 21


@dataclass(frozen=True)
class Settings:
    converters: tuple[str, ...] = ()
    paddle_source: str | None = None


@dataclass(frozen=True)
class About:
    # What gives the numbers.
    device: str
    # By distribution name, as rules name them in `versions`.
    versions: Mapping[str, str]
    # The PIR ops that it has converters for, where it can tell.
    converters: tuple[str, ...] = ()
    # Whether it has a marker of its own, which every op that gives outputs has passed.
    marks: bool = False
    # The PIR ops whose converters came from `--converters`.
    overridden: tuple[str, ...] = ()


class Target(ABC, Generic[Result]):
    """Made once, in a process that then forks: import there, but start no CUDA and no threads."""

    # False if CUDA was started all the same, so that each worker must start afresh.
    forkable = True
    # A fresh process now and then keeps what Paddle caches from piling up.
    requests_per_child = 40

    @abstractmethod
    def __init__(self, settings: Settings) -> None:
        """Raises OpspecError, in one line that says what to install, if it cannot run."""

    @abstractmethod
    def about(self) -> About: ...

    @abstractmethod
    def run(self, programs: Sequence[Program]) -> list[Result]:
        """A result for each program of a pack, or `Failure` if any fails: the pack is then split."""

    def baseline(self, programs: Sequence[Program]) -> list[Outputs] | None:
        """Paddle's own result for the program that the converter gets, if that is not the reference's."""
        return None

    def died(self, how: str, log: str) -> Failure:
        """What it means that the process ended during `run`, having printed `log`."""
        return Failure(Stage.CRASH, f"{how}\n{log}".strip())

    def describe(self, program: Program) -> str:
        """What the converter made of a program, for people."""
        return ""


@dataclass(frozen=True)
class Backend:
    """A target as known without importing it."""

    # "module:class", or None for a target that has only a teller table.
    path: str | None
    precisions: tuple[str, ...] = ("fp32",)
    # The modules that it needs, and what installs them.
    needs: tuple[str, ...] = ("paddle",)
    install: str = "pip install paddlepaddle"
    # Whether the converter is native code, which aborts and reads memory that it never set.
    native: bool = False

    def load(self, settings: Settings) -> Target[Any]:
        for module in self.needs:
            if importlib.util.find_spec(module) is None:
                raise OpspecError(f"{sys.executable} has no module {module}: {self.install}")
        module, _, name = str(self.path).partition(":")
        target: Target[Any] = getattr(importlib.import_module(module), name)(settings)
        return target


REFERENCE = Backend("opspec.program.reference:Paddle")
TARGETS = {
    "tensorrt": Backend(
        "opspec.targets.tensorrt:TensorRT",
        ("fp32", "fp16"),
        ("paddle", "tensorrt_rtx"),
        "pip install paddlepaddle tensorrt-rtx",
    ),
    "paddle-trt": Backend(
        "opspec.targets.paddle_trt:PaddleTRT",
        needs=("paddle", "tensorrt_rtx"),
        install="pip install paddlepaddle tensorrt-rtx",
    ),
    "onnx": Backend(
        "opspec.targets.onnx:Onnx",
        needs=("paddle", "paddle2onnx", "onnxruntime"),
        install="install opspec's [onnx] extra, or pip install paddle2onnx onnxruntime",
        native=True,
    ),
    "lite": Backend(
        "opspec.targets.lite:Lite",
        needs=("paddle", "paddlelite"),
        install="run `make lite` in opspec's checkout, and pass --python lite=.venv-lite/bin/python",
        native=True,
    ),
    "legacy-trt": Backend(None, ("fp32", "fp16")),
}
# Those whose versions a target may report.
PACKAGES = (
    "paddlepaddle",
    "tensorrt-rtx",
    "tensorrt",
    "paddle-trt",
    "paddle2onnx",
    "onnxruntime",
    "paddlelite",
)
RUNNABLE = tuple(name for name, backend in TARGETS.items() if backend.path)


def check_choice(targets: Sequence[str], pythons: Mapping[str, str], converters: Sequence[str]) -> None:
    """Refuse options that would otherwise go unused, before any worker starts."""
    for name in [*targets, *pythons]:
        if name in TARGETS and name not in RUNNABLE:
            raise OpspecError(f"{name} has a teller table and an export, but is not run here")
        if name not in TARGETS:
            raise OpspecError(f"unknown target {name!r}{suggest(name, RUNNABLE)}")
    if converters and "tensorrt" not in targets:
        raise OpspecError("--converters is for the tensorrt target; add --target tensorrt")
    for source in converters:
        if source.endswith(".py") and not os.path.isfile(source):
            raise OpspecError(f"--converters {source}: no such file")
