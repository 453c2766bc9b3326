"""The `tensorrt` target: the bundled converters, or the user's own."""

from __future__ import annotations

from collections.abc import Sequence

import paddle

from opspec.program.graph import build
from opspec.program.program import Outputs, Program
from opspec.targets import About, Settings, Target
from opspec.tensorrt import registry
from opspec.tensorrt.conversion import Conversion
from opspec.tensorrt.engine import device
from opspec.tensorrt.library import RELEASE


class TensorRT(Target[Outputs]):
    def __init__(self, settings: Settings) -> None:
        bundled = dict(registry.load())
        self.converters = registry.load(settings.converters, [*dir(paddle._C_ops), "if", "while"])
        self._own = tuple(op for op, function in self.converters.items() if function is not bundled.get(op))

    def about(self) -> About:
        versions = {"paddlepaddle": paddle.__version__, **RELEASE}
        return About(device(), versions, tuple(sorted(self.converters)), overridden=self._own)

    def conversion(self, programs: Sequence[Program]) -> Conversion:
        return Conversion(build(programs), self.converters)

    def run(self, programs: Sequence[Program]) -> list[Outputs]:
        conversion = self.conversion(programs)
        conversion.fill()
        return conversion.run()

    def describe(self, program: Program) -> str:
        return self.conversion([program]).describe()
