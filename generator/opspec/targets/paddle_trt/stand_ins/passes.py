"""Paddle's pass manager, with stand-ins for the two passes that the CPU wheel lacks."""

import functools
from collections.abc import Callable, Mapping
from typing import Any

import paddle

from opspec.graph.pir import keeping_tags
from opspec.targets.paddle_trt.stand_ins import fusion, grouping
from opspec.targets.paddle_trt.stand_ins.marker import Marker

RealManager: Any = paddle.pir.PassManager


class PassManager(RealManager):  # type: ignore[misc]
    def __init__(self, marker: Marker, opt_level: int = 2) -> None:
        super().__init__(opt_level)
        self._marker, self._level = marker, opt_level
        self._steps: list[Callable[[Any], object]] = []

    def add_pass(self, name: str, attrs: Mapping[str, Any]) -> None:
        if name == "trt_op_marker_pass":
            self._steps.append(self._marker.mark)
        elif name == "trt_sub_graph_extract_pass":
            self._steps += [functools.partial(fusion.restore, self._real(fusion.PASS, {})), grouping.group]
        else:
            self._steps.append(self._real(name, attrs))

    def clear(self) -> None:
        super().clear()
        self._steps.clear()

    def run(self, program: Any) -> None:
        # An older driver adds the pass that notes symbolic shapes, through C++. It is not run: no converter
        # reads its notes, and the installed Paddle's pass fails on programs that the tree's own took.
        for step in self._steps:
            step(program)

    def _real(self, name: str, attrs: Mapping[str, Any]) -> Any:
        manager = RealManager(self._level)
        manager.add_pass(name, {**attrs, "__place__": _cpu_as_gpu()} if "__place__" in attrs else attrs)

        def run(program: Any) -> None:
            with keeping_tags(program):
                manager.run(program)

        return run


def _cpu_as_gpu() -> Any:
    """The passes work on the CPU, but `add_pass` takes only a GPU's place. In C++ both are one class."""
    place = paddle.CPUPlace()
    place.__class__ = paddle.base.core.CUDAPlace
    return place
