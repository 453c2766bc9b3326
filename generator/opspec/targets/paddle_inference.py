"""The `paddle-inference` target: Paddle's own predictor on the CPU. Its passes are its converters."""

import functools
import re
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np
import paddle
import paddle.inference

from opspec.core.arrays import Array, Feed
from opspec.graph import executor
from opspec.graph.graph import ModelSettings
from opspec.targets import About, Failure, Graph, Outputs, ProgramFormat, Stage, Target, lod_of
from opspec.targets.child import log_of

_PASS = re.compile(r"--- Running P?IR pass \[(\w+)\]")
_PROGRESS = re.compile(r"^(\x1b\[|I\d{4} |WARNING: Logging before).*\n?", re.MULTILINE)
# An error of Paddle's may start with a stack, and with the place of the op in the user's Python.
_CAUSE = re.compile(r"\(\w+\) |\b[A-Z]\w+Error: ")


class PaddleInference(Target):
    takes_lod = True

    def about(self) -> About:
        return About("CPU, Paddle Inference", {"paddlepaddle": paddle.__version__})

    def run(self, graph: Graph) -> Outputs:
        return [
            [executor.from_paddle(*pair) for pair in zip(arrays, graph.outputs, strict=True)]
            if len(arrays) == len(graph.outputs)
            else arrays
            for arrays in map(self.runtime(graph), graph.feeds)
        ]

    def runtime(self, graph: Graph) -> Callable[[Feed], list[Array]]:
        return functools.partial(_predict, self._predictor(graph))

    def died(self, how: str, log: str) -> Failure:
        return super().died(how, _PROGRESS.sub("", log))

    def describe(self, graph: Graph) -> str:
        return log_of(lambda: self._predictor(graph, logs=True))

    def passes(self, graph: Graph) -> list[str]:
        """Which passes run depends on Paddle's release and on the model's format, and only its log says."""
        found: dict[str, None] = {}
        # A pass that fails ends the log, so this deletes those that are known and looks again.
        while more := [name for name in self._logged_passes(graph, found) if name not in found]:
            found |= dict.fromkeys(more)
        return list(found)

    def _logged_passes(self, graph: Graph, deleted: Iterable[str]) -> list[str]:
        log = self.describe(replace(graph, settings=ModelSettings(deleted_passes=frozenset(deleted))))
        # Two passes of PIR log an older name than the one that `delete_pass` knows.
        log = log.replace("_mkldnn_", "_onednn_") if graph.format is ProgramFormat.PIR else log
        # Without its passes for shadow ops, a predictor has no inputs or outputs.
        return [name for name in _PASS.findall(log) if "shadow" not in name]

    def _predictor(self, graph: Graph, logs: bool = False) -> Any:
        with tempfile.TemporaryDirectory() as folder:
            model = graph.save(folder)
            config = paddle.inference.Config(str(model), str(model.with_suffix(".pdiparams")))
            if not logs:
                config.disable_glog_info()
            if not self.options["onednn"]:
                config.disable_onednn()
            tried = graph.settings.deleted_passes if graph.settings else ()
            for name in {*self.options["delete_pass"].split("+"), *tried} - {"none"}:
                config.delete_pass(name)
            try:
                return paddle.inference.create_predictor(config)
            except Exception as error:
                raise Failure(Stage.CONVERT_ERROR, f"no predictor is made: {_cause(error)}") from error


def _predict(predictor: Any, feed: Feed) -> list[Array]:
    try:
        # It drops an input that nothing reads.
        for name in predictor.get_input_names():
            array = executor.to_paddle(np.asarray(feed[name], order="C"))
            predictor.get_input_handle(name).copy_from_cpu(array)
            if lod := lod_of(feed, name):
                predictor.get_input_handle(name).set_lod(lod)
        predictor.run()
        return [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]
    except Exception as error:
        raise Failure(Stage.CRASH, f"the predictor fails: {_cause(error)}") from error


def _cause(error: Exception) -> str:
    found = _CAUSE.search(text := str(error))
    return text[found.start() if found else 0 :].strip()
