"""Choosing between a checkout and the installed wheel."""

from __future__ import annotations

from collections.abc import Sequence

from opspec.errors import OpspecError
from opspec.program.program import Outputs, Program
from opspec.targets import About, Settings, Target
from opspec.targets.paddle_trt import wheel


class PaddleTRT(Target[Outputs]):
    def __init__(self, settings: Settings) -> None:
        self._mode: Source | wheel.Wheel
        if settings.paddle_source is not None:
            # Only here: a GPU wheel may come with a TensorRT too old for opspec's own networks.
            from opspec.targets.paddle_trt.source import Source

            self._mode = Source(settings.paddle_source)
        elif wheel.available():
            self._mode = wheel.Wheel()
        else:
            raise OpspecError(
                "paddle-trt needs Paddle's converters: pass --paddle-source DIR, the root of a Paddle "
                "checkout, or install paddlepaddle-gpu with TensorRT"
            )

    def about(self) -> About:
        return self._mode.about()

    def run(self, programs: Sequence[Program]) -> list[Outputs]:
        return self._mode.run(programs)

    def describe(self, program: Program) -> str:
        return self._mode.describe(program)
