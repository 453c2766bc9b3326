"""Load a saved model, and run it in Paddle at its three shapes.

Lite's environment imports this, and has no opspec.
"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Any

import paddle
from numpy.typing import NDArray

from benchmarks.models.catalogue import SAVABLE, Architecture
from benchmarks.models.weights import MAX, MIN, OPT, noise


def outputs(model: Architecture, path: Path) -> list[NDArray[Any]]:
    paddle.enable_static()
    executor = paddle.static.Executor(paddle.CPUPlace())
    program, _, fetches = paddle.static.load_inference_model(str(path.with_suffix("")), executor)
    feeds = [noise(model, point) for point in (MIN, OPT, MAX)]
    return [output for feed in feeds for output in executor.run(program, feed=feed, fetch_list=fetches)]


if __name__ == "__main__":
    outputs(SAVABLE[sys.argv[1]], SAVABLE[sys.argv[1]].path)
