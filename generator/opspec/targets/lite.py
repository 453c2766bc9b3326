"""The `lite` target: Paddle-Lite's optimiser, and its x86 and host kernels."""

import importlib.metadata
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from paddlelite import lite

from opspec.core.arrays import Array, Feed
from opspec.targets import About, Failure, Graph, Outputs, Stage, Target, lod_of
from opspec.targets.target import Interface

# The places that Lite's own `opt --valid_targets=x86` gives.
_PLACES = [
    lite.Place(lite.TargetType.X86, lite.PrecisionType.FP32),
    lite.Place(lite.TargetType.X86, lite.PrecisionType.INT64),
    lite.Place(lite.TargetType.X86, lite.PrecisionType.Any),
]

# This matches Lite's fatal message, without its time: "[F 01/31 12:00:00.  7 FILE:LINE FUNCTION] MESSAGE".
_FATAL = re.compile(r"^\[F [^:]*:[^.]*\. *\d+ (?P<where>[^\]]*)\] (?P<what>.*)", re.MULTILINE | re.DOTALL)
_PROGRESS = re.compile(r"^(Loading \w+ data from|1\. Model is) .*\n?", re.MULTILINE)
_LACK = re.compile(
    r"no Op found|no kernels? found|find a '\w+' kernel|incompatible array data type"
    r"|not (been )?(implement|support)|only support|unsupported(?! tensor data type!)",
    re.IGNORECASE,
)


class Lite(Target):
    # Some kernels write out of bounds and do not crash. The next request must not get their heap.
    requests_per_process = 1
    takes_lod = True

    def about(self) -> About:
        return About("CPU, Paddle-Lite", {"paddlelite": importlib.metadata.version("paddlelite")})

    def run(self, graph: Graph) -> Outputs:
        return list(map(self.runtime(graph), graph.feeds))

    def runtime(self, graph: Graph) -> Callable[[Feed], list[Array]]:
        predictor = _predictor(graph)

        def run(feed: Feed) -> list[Array]:
            # Inputs are fed by position. When the optimiser drops an op, it gives the input the name of the
            # output.
            for column, name in enumerate(graph.input_names):
                predictor.get_input(column).from_numpy(feed[name])
                if lod := lod_of(feed, name):
                    predictor.get_input(column).set_lod(lod)
            predictor.run()
            return [_copy(predictor.get_output(column)) for column in range(len(graph.outputs))]

        return run

    def write(self, graph: Graph, converted: Path) -> None:
        with tempfile.TemporaryDirectory() as folder:
            model, opt = graph.save(folder), lite.Opt()
            opt.set_model_file(str(model))
            opt.set_param_file(str(model.with_suffix(".pdiparams")))
            opt.set_valid_places("x86")
            opt.set_model_type("naive_buffer")
            opt.set_optimize_out(str(converted.with_suffix("")))
            opt.run()

    def interface_of(self, converted: Path) -> Interface:
        predictor = _light_predictor(converted)
        return Interface(dict.fromkeys(predictor.get_input_names()), len(predictor.get_output_names()))

    def died(self, how: str, log: str) -> Failure:
        fatal = _FATAL.search(log.partition("Fatal Python error")[0])
        if fatal is None:
            return super().died(how, _PROGRESS.sub("", log))
        words = f"{fatal['what'].strip()} ({fatal['where']})"
        if _LACK.search(fatal["what"]):
            return Failure(Stage.DECLINED, words)
        return super().died(how, words)

    def describe(self, graph: Graph) -> str:
        return str(graph.program)


def _light_predictor(converted: Path) -> Any:
    config = lite.MobileConfig()
    config.set_model_from_file(str(converted))
    return lite.create_paddle_predictor(config)


def _predictor(graph: Graph) -> Any:
    if graph.settings and graph.settings.converted:
        return _light_predictor(graph.settings.converted)
    with tempfile.TemporaryDirectory() as folder:
        model = graph.save(folder)
        config = lite.CxxConfig()
        config.set_model_file(str(model))
        config.set_param_file(str(model.with_suffix(".pdiparams")))
        config.set_valid_places(_PLACES)
        return lite.create_paddle_predictor(config)


def _copy(tensor: Any) -> Array:
    """`numpy` gives a view of memory that the next run reuses, and for bool its strides are all 0."""
    if min(tensor.shape(), default=0) < 0:
        raise Failure(Stage.MISMATCH, f"Lite gives an output the shape {tensor.shape()}")
    view = tensor.numpy()
    dense = np.empty(view.shape, view.dtype)
    dense[...] = np.lib.stride_tricks.as_strided(view, strides=dense.strides)
    return dense
