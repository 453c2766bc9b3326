"""The workers of one run: one for Paddle, and one for each target that is asked for."""

from __future__ import annotations

import argparse
import contextlib
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from opspec.case import Case
from opspec.errors import Failure, OpspecError
from opspec.operator import Operator
from opspec.outcome import Stage
from opspec.program.program import Program, Reference
from opspec.roster import REFERENCE, TARGETS
from opspec.run.options import DEFAULT_TIMEOUT
from opspec.run.worker import InProcess, Worker
from opspec.targets import About, Settings

# A pack that fails is cut into this many.
_PARTS = 4

Item = TypeVar("Item")


class Pack(NamedTuple):
    """Cases of one spec that go into one network or model, in this order."""

    operator: Operator
    cases: Sequence[Case]


def parts(items: Sequence[Item], stage: Stage) -> list[Sequence[Item]]:
    """What a pack is cut into when it fails as a whole, at this stage."""
    # Each split would wait out the same hang again.
    size = 1 if stage is Stage.TIMEOUT else max(len(items) // _PARTS, 1)
    return [items[start : start + size] for start in range(0, len(items), size)]


@dataclass
class Runner(contextlib.AbstractContextManager["Runner"]):
    """Wherever it takes a target, None is Paddle itself."""

    settings: Settings = field(default_factory=Settings)
    # The interpreter of each target that is not to run in this one.
    pythons: Mapping[str, str] = field(default_factory=dict)
    timeout: float = DEFAULT_TIMEOUT
    # Whether converters that are written in Python run in this process, for a debugger.
    in_process: bool = False
    _workers: dict[str | None, Worker | InProcess] = field(default_factory=dict, init=False)
    _about: dict[str | None, About] = field(default_factory=dict, init=False)
    # For each request that a target's present child has served, the pack that it ran, if any.
    _served: dict[str | None, list[Pack | None]] = field(default_factory=dict, init=False)

    @staticmethod
    def from_options(given: argparse.Namespace, in_process: bool = False) -> Runner:
        settings = Settings(tuple(given.opspec_converters), given.opspec_paddle_source)
        return Runner(settings, dict(given.opspec_pythons), given.opspec_timeout, in_process)

    def options(self, target: str) -> str:
        """The options that choose this target, as it is here, on a command line."""
        words = ["--target", target]
        words += [word for source in self.settings.converters for word in ("--converters", source)]
        words += ["--paddle-source", self.settings.paddle_source] if self.settings.paddle_source else []
        words += ["--python", f"{target}={self.pythons[target]}"] if target in self.pythons else []
        return shlex.join(words)

    def start(self, targets: Sequence[str]) -> None:
        """Have the workers load in the background. What goes wrong is told when they are needed."""
        for target in [None, *targets]:
            with contextlib.suppress(OpspecError):
                self._worker(target)

    def about(self, target: str | None) -> About:
        """Raises OpspecError if the target cannot run."""
        if target not in self._about:
            self.start([target] if target else [])
            self._about[target] = self._worker(target).ask("about")
        return self._about[target]

    def ask(
        self,
        target: str | None,
        method: str,
        *arguments: Any,
        pack: Pack | None = None,
        extra_seconds: float = 0,
    ) -> Any:
        """`pack` says what the request runs, for `history`."""
        self.about(target)
        worker = self._worker(target)
        try:
            return worker.ask(method, *arguments, extra_seconds=extra_seconds)
        finally:
            earlier = self._served.get(target, [])
            self._served[target] = [*earlier[max(len(earlier) - worker.served, 0) :], pack]

    def history(self, target: str) -> list[Pack]:
        """The packs that the process which answered last has run, in order."""
        return [pack for pack in self._served.get(target, []) if pack]

    def restart(self, target: str) -> None:
        self._worker(target).restart()

    def references(self, programs: Sequence[Program]) -> list[Reference | Failure]:
        """Paddle's own results. A pack that fails is split and run again."""
        if not programs:
            return []
        try:
            return list(self.ask(None, "run", programs))
        except Failure as failure:
            if len(programs) == 1:
                return [failure]
            return [result for part in parts(programs, failure.stage) for result in self.references(part)]

    def __exit__(self, *_: object) -> None:
        while self._workers:
            self._workers.popitem()[1].close()

    def _worker(self, target: str | None) -> Worker | InProcess:
        if target not in self._workers:
            info, python = TARGETS[target] if target else REFERENCE, self.pythons.get(target or "")
            if self.in_process and not (python or info.native):
                self._workers[target] = InProcess(info, self.settings)
            else:
                self._workers[target] = Worker(info, self.settings, python, self.timeout)
        return self._workers[target]
