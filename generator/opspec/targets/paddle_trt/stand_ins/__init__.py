"""Stand-ins for what `paddle.tensorrt` needs and the CPU wheel of Paddle lacks. All the rest is real."""

import contextlib
import ctypes
import functools
import os
import sys
import tempfile
from collections.abc import Iterator
from typing import Any
from unittest import mock

import paddle

from opspec.targets.paddle_trt.stand_ins import builder, engine_op, fusion, grouping, passes
from opspec.targets.paddle_trt.stand_ins.marker import Marker
from opspec.targets.paddle_trt.stand_ins.release import Release


class _CUDAPlace:
    def __new__(cls, _device: int) -> Any:
        return paddle.CPUPlace()


def install(release: Release, marker: Marker) -> None:
    """This changes Paddle, and takes the module name `tensorrt`, for the rest of the process."""
    sys.modules["tensorrt"] = builder.module(release, takes_fp16=bool(marker.variant.options["fp16"]))
    paddle.CUDAPlace = _CUDAPlace
    paddle.device.empty_cache = paddle.base.core.register_paddle_plugin = lambda: None
    paddle.pir.PassManager = functools.partial(passes.PassManager, marker)
    paddle.pir.Operation.name = grouping.name_of
    paddle.base.core.get_value_shape_range_info = fusion.shape_range
    paddle._C_ops.tensorrt_engine = engine_op.make
    paddle.static.Executor.run = engine_op.executor_run


@contextlib.contextmanager
def conversion() -> Iterator[None]:
    """Convert and run inside this block. Its engines, and the files that the driver writes, end with it."""
    load_library = ctypes.CDLL

    def without_plugins(name: Any, *args: Any, **kwargs: Any) -> Any:
        return mock.Mock() if "nvinfer_plugin" in str(name) else load_library(name, *args, **kwargs)

    with (
        tempfile.TemporaryDirectory(prefix="opspec-") as home,
        # The driver keeps each engine under the home folder.
        mock.patch.dict(os.environ, HOME=home),
        mock.patch.object(ctypes, "CDLL", without_plugins),
    ):
        try:
            yield
        finally:
            # A driver that raises leaves this state, which would spoil the next conversion.
            paddle.set_flags({"FLAGS_enable_collect_shape": False})
            paddle.base.core.clear_shape_info()
            for part in (builder, engine_op, fusion):
                part.forget()
