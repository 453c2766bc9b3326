"""The `paddle-trt` target: Paddle's own TensorRT converters, from a checkout or a GPU wheel."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from opspec.core.registry.variant import Variant
from opspec.targets import About, Graph, OpspecError, Outputs, Target
from opspec.targets.paddle_trt import wheel


class PaddleTRT(Target):
    def __init__(self, options: Mapping[str, Any]) -> None:
        super().__init__(options)
        self._mode: Source | wheel.Wheel
        if (folder := options.get("paddle_source")) is not None:
            # This is imported only here, because a GPU wheel may come with a TensorRT that is too old for
            # opspec's own networks.
            from opspec.targets.paddle_trt.source import Source

            self._mode = Source(folder, Variant.of("paddle-trt", options))
        elif wheel.available():
            self._mode = wheel.Wheel()
            # Where Paddle cuts a program into engines depends on all that is in the program.
            self.takes_packs = False
        else:
            raise OpspecError(
                "paddle-trt needs Paddle's converters: pass --paddle-source DIR, the root of a Paddle "
                "checkout, or install paddlepaddle-gpu with TensorRT"
            )

    def about(self) -> About:
        return self._mode.about()

    def run(self, graph: Graph) -> Outputs:
        return self._mode.run(graph)

    def describe(self, graph: Graph) -> str:
        return self._mode.describe(graph)

    def left_in_paddle(self) -> list[int] | None:
        return self._mode.left_in_paddle()
