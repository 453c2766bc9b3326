"""Save one model and run it. `build` starts this once for each model and format."""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import paddle

from benchmarks.models.catalogue import SAVABLE, Architecture
from benchmarks.models.networks import construct
from benchmarks.models.on_paddle import outputs
from benchmarks.models.weights import calibrate, quantised, roughen


def _input_spec(model: Architecture, name: str) -> Any:
    low, _, high = model.profile(name)
    shape = [a if a == b else None for a, b in zip(low, high, strict=True)]
    return paddle.static.InputSpec(shape, "int64" if name in model.ids else "float32", name)


def _check(model: Architecture, path: Path) -> None:
    for output in outputs(model, path):
        if not (np.isfinite(output).all() and output.any()):
            raise ValueError(f"an output of shape {output.shape} is empty, all zero or not finite")


def save(model: Architecture, path: Path) -> None:
    paddle.seed(0)
    np.random.seed(0)
    network = construct(model)
    network.eval()
    roughen(network)
    calibrate(network, model)
    if model.is_quantised:
        network = quantised(network, model)
    specs = [_input_spec(model, name) for name in model.shapes]
    # The program takes its place last, so a model that is on disk is whole and has run.
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        prefix = str(Path(scratch, path.stem))
        paddle.jit.save(paddle.jit.to_static(network, input_spec=specs, full_graph=True), prefix)
        _check(model, Path(scratch, path.name))
        for file in (path.with_suffix(".pdiparams"), path):
            Path(scratch, file.name).replace(file)


if __name__ == "__main__":
    save(SAVABLE[sys.argv[1]], Path(sys.argv[2]))
