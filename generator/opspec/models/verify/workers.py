"""The workers of one `verify`, and running a part of the model on them."""

from __future__ import annotations

import contextlib
import math
import tempfile
import threading
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from opspec.core.errors import OpspecError
from opspec.core.limits import MODEL_BYTES
from opspec.core.machine import ANY_MEMORY, USUAL_MEMORY
from opspec.core.outcome import Failure, Stage
from opspec.core.processes import temporary_folder
from opspec.core.registry.variant import Variant
from opspec.core.terms import WEIGHTS_SUFFIX, ProgramFormat
from opspec.graph.graph import ModelSettings
from opspec.graph.saved import loading
from opspec.graph.saved.nodes import Key, Model
from opspec.graph.saved.parts import Part
from opspec.models.verify.job import Job, Noise
from opspec.models.verify.values import Values
from opspec.workers.runner import Runner
from opspec.workers.service import Launch, Service
from opspec.workers.wire import MethodCall, proxy
from opspec.workers.worker import Worker

if TYPE_CHECKING:
    from opspec.models.verify.service import PaddleSide, TargetSide

_PADDLE: Launch[Service] = Launch("opspec.models.verify.service:PaddleSide")
_TARGET = "opspec.models.verify.service:TargetSide"
# Nothing says how long a model takes before Paddle has run it, so only the time limit bounds that.
_PADDLE_SECONDS = 1e6
# On top of --case-timeout, a target may take this many times as long as Paddle, and this long for each op.
_SLOWER = 50
_SECONDS_PER_OP = 0.2
# A model's values may take this many times the memory of its inputs.
_GROWTH = 1000


class OutOfTime(OpspecError):
    """The time limit was reached."""


@dataclass(frozen=True)
class Ran:
    failure: Failure | None
    # The ops that the converter's own driver left in Paddle, if it has one that got so far.
    left_in_paddle: Collection[int] | None = None


class ModelWorkers(contextlib.ExitStack):
    def __init__(self, path: Path, target: Variant, runner: Runner) -> None:
        """Raise OpspecError, which says what to do, if the model cannot be loaded."""
        super().__init__()
        self.given, self._runner, self._target = path, runner, target
        # This file has the ops that are judged. It is the user's own, or Paddle's translation of that.
        self._path = path.absolute()
        self._workers: dict[Variant | None, Worker[Service]] = {}
        # A worker serves one thread at a time.
        self._turns: dict[Variant | None, threading.Lock] = defaultdict(threading.Lock)
        # How long Paddle takes to run the whole model, and the size of its largest inputs.
        self.paddles_seconds, self.input_bytes = 0.0, 0
        # The shapes that the whole model is built for, if they are too large to run.
        self.largest: Mapping[Key, tuple[int, ...]] = {}
        self._time_limit, self._deadline = math.inf, math.inf
        # The time limit, once it has stopped something.
        self.reached_limit: float | None = None
        with contextlib.ExitStack() as on_error:
            on_error.callback(self.close)
            self._folder = self.enter_context(temporary_folder("opspec-verify-"))
            # A worker ends with the thread that started it, so these threads last until this is closed.
            self.threads = self.enter_context(ThreadPoolExecutor(3))
            # This holds the weights and the inputs, and then all of Paddle's values.
            self.trace = self.new_values()
            self.model = self._load(path)
            on_error.pop_all()

    def new_values(self) -> Values:
        return Values(Path(tempfile.mkdtemp(dir=self._folder)))

    @contextlib.contextmanager
    def scratch(self) -> Iterator[Values]:
        values = self.new_values()
        try:
            yield values
        finally:
            values.remove()

    def job(self, part: Part, points: Sequence[int], results: Values, noise: Noise | None = None) -> Job:
        return Job(
            self.given.absolute(),
            self._path,
            part,
            tuple(points),
            self.trace,
            results,
            ModelSettings(),
            noise,
        )

    @contextlib.contextmanager
    def limited_to(self, seconds: float) -> Iterator[None]:
        """In this block, a call raises OutOfTime once these seconds have passed."""
        self._time_limit, self._deadline = seconds, time.monotonic() + seconds
        try:
            yield
        finally:
            self._deadline = math.inf

    @property
    def paddle(self) -> PaddleSide:
        return cast("PaddleSide", proxy(lambda call: self._ask(None, call, 0)))

    def service(self, target: Variant, ops: int = 0) -> TargetSide:
        """`ops` is how many ops the target has to convert."""
        return cast("TargetSide", proxy(lambda call: self._ask(target, call, ops)))

    def _ask(self, target: Variant | None, call: MethodCall, ops: int) -> Any:
        seconds = self.paddles_seconds * _SLOWER + ops * _SECONDS_PER_OP if target else _PADDLE_SECONDS
        memory = USUAL_MEMORY + _GROWTH * self.input_bytes if target else ANY_MEMORY
        with self._turns[target]:
            if (left := self._deadline - time.monotonic()) > 0:
                extra = min(seconds, left - self._runner.timeout)
                try:
                    return self._worker(target).ask(call, extra, memory)
                except Failure as failure:
                    if failure.stage is not Stage.TIMEOUT or extra == seconds:
                        raise
        self.reached_limit = self._time_limit
        raise OutOfTime(f"the time limit of {self._time_limit:g} s was reached")

    def restart(self, target: Variant) -> None:
        """A new process will serve the target's next call."""
        self._worker(target).restart()

    def on_paddle(self, job: Job) -> Failure | None:
        try:
            self.paddle.run(job)
        except Failure as failure:
            return failure
        return None

    def on_target(self, target: Variant, job: Job) -> Ran:
        try:
            ran = Ran(*self.service(target, len(job.part.ops)).run_part(job))
        except Failure as failure:
            ran = Ran(failure)
        if ran.failure and ran.failure.stage is Stage.OPSPEC_FAULT:
            raise OpspecError(
                f"opspec cannot run this model on {target}, so it has no verdict: {ran.failure}"
            )
        return ran

    def _worker(self, target: Variant | None) -> Worker[Service]:
        if target not in self._workers:
            launch = Launch(_TARGET, target, self._runner.flags) if target else _PADDLE
            launch = replace(launch, op_libraries=self._runner.op_libraries)
            # Paddle's result comes from the target's interpreter too, because that Paddle reads its format.
            worker = Worker(launch, self._runner.pythons.get(self._target.name), self._runner.timeout)
            self._workers[target] = self.enter_context(contextlib.closing(worker))
        return self._workers[target]

    def _load(self, path: Path) -> Model:
        loading.check_file(path, MODEL_BYTES)
        self._check_format(path)
        for target in (None, self._target):
            self._worker(target)
        self.about = self.service(self._target).about()
        try:
            if self._needs_translation(path):
                self._path = self.paddle.translate(self._path, self._folder)
            model = loading.with_ops(self.paddle.read(self._path, path), path)
        except Failure as failure:
            raise loading.unreadable(path, _first_line(failure)) from None
        if not model.outputs:
            raise OpspecError(f"{path}: the model has no outputs; save it with paddle.jit.save")
        weights = path.with_suffix(WEIGHTS_SUFFIX)
        if model.weights and not weights.is_file():
            raise OpspecError(
                f"{weights}: no such file; put the weights that were saved with the model there. "
                "`opspec tell` needs no weights"
            )
        try:
            self.paddle.store_weights(path.absolute(), model, self.trace)
        except Failure as failure:
            raise OpspecError(
                f"{weights}: Paddle cannot load these weights ({_first_line(failure)}). The file is damaged, "
                "or belongs to another model; save the model again"
            ) from None
        return model

    def _check_format(self, path: Path) -> None:
        if path.suffix not in (".json", ".pdmodel"):
            raise OpspecError(
                f"{path}: Paddle runs a model only from files named NAME.json or NAME.pdmodel, "
                f"and NAME{WEIGHTS_SUFFIX}; rename them"
            )
        if self._target.info.format is ProgramFormat.LEGACY and not loading.is_legacy(path):
            raise OpspecError(
                f"{path}: {self._target.name} reads only .pdmodel files; save the model with "
                "FLAGS_enable_pir_api=0 in the environment, and give that file"
            )

    def _needs_translation(self, path: Path) -> bool:
        info = self._target.info
        return loading.is_legacy(path) and info.format is ProgramFormat.PIR and info.legacy_files != "reads"


def _first_line(failure: Failure) -> str:
    return failure.message.partition("\n")[0]
