"""What a target is. A target's own module is imported only in its worker."""

from __future__ import annotations

import contextlib
import importlib
import importlib.metadata
import importlib.util
import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from opspec.errors import Failure, OpspecError
from opspec.outcome import Stage
from opspec.program.program import Outputs, Program
from opspec.roster import TargetInfo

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
    # Whether its converter gets another program than the one that gives the reference.
    rewrites: bool = False


class Target(ABC, Generic[Result]):
    """Made once, in a process that then forks: import there, but start no CUDA and no threads."""

    # A fresh process now and then keeps what Paddle caches from piling up.
    requests_per_child = 40

    def __init__(self, settings: Settings) -> None:
        """Raises OpspecError, in one line that says what to install, if it cannot run."""

    @property
    def forkable(self) -> bool:
        """A GPU wheel of Paddle starts CUDA as it is imported, so each child must start afresh."""
        return not importlib.import_module("paddle").is_compiled_with_cuda()

    @abstractmethod
    def about(self) -> About: ...

    @abstractmethod
    def run(self, programs: Sequence[Program]) -> list[Result]:
        """A result for each program of a pack, or `Failure` if any fails: the pack is then split."""

    def rewritten(self, programs: Sequence[Program]) -> list[Outputs]:
        """For a target that `rewrites`: Paddle's own result for the program that the converter gets."""
        raise NotImplementedError

    def died(self, how: str, log: str) -> Failure:
        """What it means that the process ended during `run`, having printed `log`."""
        return Failure(Stage.CRASH, f"{how}\n{log}".strip())

    def describe(self, program: Program) -> str:
        """What the converter made of a program, for people."""
        return ""


def load(info: TargetInfo, settings: Settings) -> Target[Any]:
    for module in info.needs:
        if importlib.util.find_spec(module) is None:
            raise OpspecError(f"{sys.executable} has no module {module}: {info.install}")
    _check_release(info)
    module, _, name = str(info.path).partition(":")
    target: Target[Any] = getattr(importlib.import_module(module), name)(settings)
    return target


def _check_release(info: TargetInfo) -> None:
    """Otherwise every case would fail, and each failure would be blamed on the converter."""
    if info.package and info.earliest_major:
        with contextlib.suppress(importlib.metadata.PackageNotFoundError):
            version = importlib.metadata.version(info.package)
            # A build of a development branch calls itself 0.0.0.
            if 0 < int(version.partition(".")[0]) < info.earliest_major:
                raise OpspecError(
                    f"{sys.executable} has {info.package} {version}, which cannot read Paddle 3's programs; "
                    f"install {info.package}>={info.earliest_major}"
                )
