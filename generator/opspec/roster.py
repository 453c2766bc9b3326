"""Which targets there are, and what is known of each without importing it."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from opspec.errors import OpspecError, suggest


@dataclass(frozen=True)
class TargetInfo:
    # "module:class", or None for a target that has only a teller table.
    path: str | None
    precisions: tuple[str, ...] = ("fp32",)
    # The modules that it needs, and what installs them.
    needs: tuple[str, ...] = ("paddle",)
    install: str = "pip install paddlepaddle"
    # Whether the converter is native code, which aborts and reads memory that it never set.
    native: bool = False
    # The package whose version is the converter's release.
    package: str | None = None
    # The earliest major version of that package that can be tested.
    earliest_major: int = 0


REFERENCE = TargetInfo("opspec.targets.reference:Paddle")
TARGETS = {
    "tensorrt": TargetInfo(
        "opspec.targets.tensorrt:TensorRT",
        ("fp32", "fp16"),
        ("paddle", "tensorrt_rtx"),
        "pip install paddlepaddle tensorrt-rtx",
    ),
    "paddle-trt": TargetInfo(
        "opspec.targets.paddle_trt:PaddleTRT",
        needs=("paddle", "tensorrt_rtx"),
        install="pip install paddlepaddle tensorrt-rtx",
        package="paddle-trt",
    ),
    "onnx": TargetInfo(
        "opspec.targets.onnx:Onnx",
        needs=("paddle", "paddle2onnx", "onnxruntime"),
        install="install opspec's [onnx] extra, or pip install paddle2onnx onnxruntime",
        native=True,
        package="paddle2onnx",
        # Earlier ones read only legacy programs.
        earliest_major=2,
    ),
    "lite": TargetInfo(
        "opspec.targets.lite:Lite",
        needs=("paddle", "paddlelite"),
        install="run `make lite` in opspec's checkout, and pass --python lite=.venv-lite/bin/python",
        native=True,
        package="paddlelite",
    ),
    "legacy-trt": TargetInfo(None, ("fp32", "fp16")),
}
# Those whose versions a target may report.
PACKAGES = (
    "paddlepaddle",
    "tensorrt-rtx",
    "tensorrt",
    "paddle-trt",
    "paddle2onnx",
    "onnxruntime",
    "paddlelite",
)
RUNNABLE = tuple(name for name, info in TARGETS.items() if info.path)


def check_choice(targets: Sequence[str], pythons: Mapping[str, str], converters: Sequence[str]) -> None:
    """Refuse options that would otherwise go unused, before any worker starts."""
    for name in [*targets, *pythons]:
        if name in TARGETS and name not in RUNNABLE:
            raise OpspecError(f"{name} has a teller table and an export, but is not run here")
        if name not in TARGETS:
            raise OpspecError(f"unknown target {name!r}{suggest(name, RUNNABLE)}")
    if converters and "tensorrt" not in targets:
        raise OpspecError("--converters is for the tensorrt target; add --target tensorrt")
    for source in converters:
        if source.endswith(".py") and not os.path.isfile(source):
            raise OpspecError(f"--converters {source}: no such file")
