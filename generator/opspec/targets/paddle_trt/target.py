"""Choosing between a checkout and the installed wheel."""

from __future__ import annotations

import contextlib
from collections.abc import Sequence

import paddle

from opspec.errors import Failure, OpspecError
from opspec.program.graph import build
from opspec.program.program import Outputs, Program
from opspec.targets import About, Settings, Target
from opspec.targets.paddle_trt import weak
from opspec.targets.paddle_trt.checkout import Checkout
from opspec.targets.paddle_trt.driver import Driver
from opspec.tensorrt.engine import device
from opspec.tensorrt.library import trt


class PaddleTRT(Target[Outputs]):
    def __init__(self, settings: Settings) -> None:
        self.forkable = not paddle.is_compiled_with_cuda()
        if settings.paddle_source is None:
            raise OpspecError("paddle-trt needs --paddle-source DIR, a checkout of Paddle")
        self.checkout = Checkout(settings.paddle_source)

    def about(self) -> About:
        versions = {"paddlepaddle": paddle.__version__, trt.__name__.replace("_", "-"): trt.__version__}
        return About(device(), versions, tuple(sorted(self.checkout.converters)))

    def run(self, programs: Sequence[Program]) -> list[Outputs]:
        driver = Driver(build(programs), self.checkout)
        try:
            driver.fill()
            return driver.run()
        except Failure as failure:
            raise weak.blame(failure) from None

    def describe(self, program: Program) -> str:
        driver = Driver(build([program]), self.checkout)
        with contextlib.suppress(Failure):
            driver.fill()
        return driver.network.describe()
