"""The workers of one run: one for Paddle, and one for each target that is asked for."""

from __future__ import annotations

import argparse
import contextlib
import functools
import os
import shlex
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar, cast

from opspec.core.case import Case
from opspec.core.errors import OpspecError
from opspec.core.operator import Operator
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.graph.cases.program import CaseProgram, Reference
from opspec.targets import About
from opspec.workers.options import DEFAULT_TIMEOUT
from opspec.workers.service import Launch, Measurement, Service
from opspec.workers.wire import MethodCall, proxy
from opspec.workers.worker import InProcess, Worker

if TYPE_CHECKING:
    from opspec.workers.reference import PaddleService
    from opspec.workers.target_service import TargetService

REFERENCE: Launch[PaddleService] = Launch("opspec.workers.reference:PaddleService")
TARGET_SERVICE = "opspec.workers.target_service:TargetService"
# A pack that fails is cut into this many parts.
_PARTS = 4

Item = TypeVar("Item")
Answer = TypeVar("Answer")


class Pack(NamedTuple):
    """Cases of one spec that go into one network or model, in this order."""

    operator: Operator
    cases: Sequence[Case]


def parts(items: Sequence[Item], stage: Stage) -> list[Sequence[Item]]:
    """Return the parts into which a pack is cut, when the whole of it fails at this stage."""
    # Each further split would wait for the same timeout again.
    size = 1 if stage is Stage.TIMEOUT else max(len(items) // _PARTS, 1)
    return [items[start : start + size] for start in range(0, len(items), size)]


def for_each(
    run: Callable[[Sequence[Item]], Sequence[Answer]], items: Sequence[Item]
) -> list[Answer | Failure]:
    """Return what `run` gives for each item of a pack. A pack that fails is split and run again."""
    if not items:
        return []
    try:
        return list(run(items))
    except Failure as failure:
        if len(items) == 1:
            return [failure]
        return [answer for part in parts(items, failure.stage) for answer in for_each(run, part)]


@dataclass
class Runner(contextlib.AbstractContextManager["Runner"]):
    """Wherever a method takes a target, None means Paddle itself."""

    # The values of --converters and --paddle-source, for the targets that take them.
    flags: Mapping[str, Any] = field(default_factory=dict)
    # By the target's name, the interpreter of each target that does not run in this one.
    pythons: Mapping[str, str] = field(default_factory=dict)
    timeout: float = DEFAULT_TIMEOUT
    # Whether converters that are written in Python run in this process, for a debugger.
    in_process: bool = False
    # What the targets' workers measure for pytest-cov.
    measurement: Measurement | None = None
    # Every worker loads these custom ops.
    op_libraries: Sequence[Path] = ()
    # The folder in which the workers remember which networks have built.
    built_networks: Path | None = None
    _workers: dict[Variant | None, Worker[Service] | InProcess] = field(default_factory=dict, init=False)
    _about: dict[Variant | None, About] = field(default_factory=dict, init=False)
    # For each request that a target's present child has served, the pack that it ran, if any.
    _served: dict[Variant | None, list[Pack | None]] = field(default_factory=dict, init=False)
    # The programs that a worker is already running, though nobody has asked for their results yet.
    _ahead: dict[Variant | None, tuple[Worker[Service], Sequence[CaseProgram]]] = field(
        default_factory=dict, init=False
    )

    @staticmethod
    def from_arguments(arguments: argparse.Namespace, in_process: bool = False) -> Runner:
        flags = {
            "converters": tuple(arguments.opspec_converters),
            "paddle_source": arguments.opspec_paddle_source,
        }
        pythons, libraries = dict(arguments.opspec_pythons), arguments.opspec_op_libraries
        return Runner(flags, pythons, arguments.opspec_timeout, in_process, op_libraries=libraries)

    def command_line(self, target: Variant) -> str:
        """Return the part of a command line that chooses this target, set up as it is here."""
        words = ["--target", target.label]
        if "converters" in target.info.flags:
            words += [
                word for source in self.flags.get("converters", ()) for word in ("--converters", source)
            ]
        if "paddle_source" in target.info.flags and self.flags.get("paddle_source"):
            words += ["--paddle-source", self.flags["paddle_source"]]
        if target.name in self.pythons:
            words += ["--python", f"{target.name}={self.pythons[target.name]}"]
        words += [
            word for library in self.op_libraries for word in ("--op-library", os.path.relpath(library))
        ]
        return shlex.join(words)

    def start(self, targets: Sequence[Variant]) -> None:
        """Let the workers load in the background. An error is raised later, when its worker is needed."""
        for target in [None, *targets]:
            with contextlib.suppress(OpspecError):
                self._worker(target)

    def about(self, target: Variant | None) -> About:
        """Raise OpspecError if the target cannot run."""
        if target not in self._about:
            self.start([target] if target else [])
            self._about[target] = cast("TargetService", proxy(self._worker(target).ask)).about()
        return self._about[target]

    @property
    def paddle(self) -> PaddleService:
        return cast("PaddleService", proxy(functools.partial(self._ask, None)))

    def service(self, target: Variant, pack: Pack | None = None, extra_seconds: float = 0) -> TargetService:
        """`pack` says what the call will run, for `history`."""
        return cast("TargetService", proxy(lambda call: self._ask(target, call, pack, extra_seconds)))

    def _ask(
        self, target: Variant | None, call: MethodCall, pack: Pack | None = None, extra_seconds: float = 0
    ) -> Any:
        self.about(target)
        worker = self._worker(target)
        try:
            if self._is_ahead(target, call):
                return self._ahead.pop(target)[0].answer()
            self._settle(target)
            return worker.ask(call, extra_seconds)
        finally:
            earlier = self._served.get(target, [])
            self._served[target] = [*earlier[max(len(earlier) - worker.served, 0) :], pack]

    def run_ahead(self, target: Variant | None, programs: Sequence[CaseProgram]) -> None:
        """Start a pack that will be asked for next, so that no worker has to wait for another."""
        self.about(target)
        self._settle(target)
        if programs and isinstance(worker := self._worker(target), Worker):
            cast("TargetService", proxy(worker.send)).run(programs)
            self._ahead[target] = worker, programs

    def _is_ahead(self, target: Variant | None, call: MethodCall) -> bool:
        is_run = call.name == "run" and target in self._ahead
        return is_run and list(map(id, call.arguments[0])) == list(map(id, self._ahead[target][1]))

    def _settle(self, target: Variant | None) -> None:
        """Drop a pack that was not wanted after all. Its process goes too, because no history has it."""
        if target in self._ahead:
            worker, _ = self._ahead.pop(target)
            with contextlib.suppress(Failure):
                worker.answer()
            worker.restart()

    def history(self, target: Variant) -> list[Pack]:
        """Return, in order, the packs that were run by the process that answered last."""
        return [pack for pack in self._served.get(target, []) if pack]

    def restart(self, target: Variant) -> None:
        self._settle(target)
        self._worker(target).restart()

    def references(self, programs: Sequence[CaseProgram]) -> list[Reference | Failure]:
        """Return Paddle's own results."""
        return for_each(self.paddle.run, programs)

    def __exit__(self, *_: object) -> None:
        while self._workers:
            self._workers.popitem()[1].close()

    def _worker(self, target: Variant | None) -> Worker[Service] | InProcess:
        if target not in self._workers:
            launch: Launch[Service] = (
                Launch(TARGET_SERVICE, target, self.flags, self.measurement) if target else REFERENCE
            )
            launch = replace(launch, op_libraries=self.op_libraries, built_networks=self.built_networks)
            python = self.pythons.get(target.name) if target else None
            if self.in_process and not (python or launch.is_native):
                self._workers[target] = InProcess(launch)
            else:
                self._workers[target] = Worker(launch, python, self.timeout)
        return self._workers[target]
