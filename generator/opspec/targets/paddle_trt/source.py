"""Running the converters of a checkout, on the CPU wheel."""

from __future__ import annotations

from collections.abc import Sequence

import paddle

from opspec.errors import Failure
from opspec.program.graph import build
from opspec.program.program import Outputs, Program
from opspec.targets import About
from opspec.targets.paddle_trt import weak
from opspec.targets.paddle_trt.checkout import Checkout
from opspec.targets.paddle_trt.driver import Driver
from opspec.targets.paddle_trt.folding import fold
from opspec.tensorrt.engine import device
from opspec.tensorrt.library import RELEASE


class Source:
    def __init__(self, folder: str) -> None:
        self._checkout = Checkout(folder)

    def about(self) -> About:
        versions = {"paddlepaddle": paddle.__version__, **RELEASE, "paddle-trt": self._checkout.version}
        return About(device(), versions, tuple(sorted(self._checkout.converters)))

    def run(self, programs: Sequence[Program]) -> list[Outputs]:
        driver = self._driver(programs)
        try:
            driver.fill()
            return driver.run()
        except Failure as failure:
            raise weak.blame(failure) from None

    def describe(self, program: Program) -> str:
        return self._driver([program]).describe()

    def _driver(self, programs: Sequence[Program]) -> Driver:
        graph = build(programs)
        if self._checkout.folds:
            fold(graph)
        return Driver(graph, self._checkout)
