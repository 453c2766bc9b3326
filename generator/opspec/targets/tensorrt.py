"""The `tensorrt` target runs the bundled converters, or the user's own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

import paddle

from opspec.targets import About, Graph, Outputs, Target
from opspec.tensorrt import converters, registry
from opspec.tensorrt.engine.conversion import Conversion, converter_of
from opspec.tensorrt.engine.network import about_tensorrt


class TensorRT(Target):
    def __init__(self, options: Mapping[str, Any]) -> None:
        super().__init__(options)
        converters.register_all()
        bundled = dict(registry.load())
        self.converters = registry.load(options.get("converters", ()), [*dir(paddle._C_ops), "if", "while"])
        self._overridden = tuple(op for op, found in self.converters.items() if found is not bundled.get(op))

    def about(self) -> About:
        about = about_tensorrt({"paddlepaddle": paddle.__version__})
        return replace(about, converters=tuple(sorted(self.converters)), overridden=self._overridden)

    def converts(self, ops: Sequence[str]) -> Mapping[str, bool]:
        return {op: converter_of(op, self.converters) is not None for op in ops}

    def run(self, graph: Graph) -> Outputs:
        conversion = Conversion(graph, self.converters)
        conversion.fill()
        return conversion.run()

    def describe(self, graph: Graph) -> str:
        return Conversion(graph, self.converters).describe()
