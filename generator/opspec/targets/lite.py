"""The `lite` target: Paddle-Lite's optimiser, and its x86 and host kernels."""

from __future__ import annotations

import importlib.metadata
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import paddle
from paddlelite import lite

from opspec.errors import Failure
from opspec.outcome import Stage
from opspec.program.graph import Graph, build_legacy
from opspec.program.program import Outputs, Program, packed_feeds
from opspec.targets import About, Settings, Target
from opspec.targets.saving import save_legacy

# The places that Lite's own `opt --valid_targets=x86` gives.
_PLACES = [
    lite.Place(lite.TargetType.X86, lite.PrecisionType.FP32),
    lite.Place(lite.TargetType.X86, lite.PrecisionType.INT64),
    lite.Place(lite.TargetType.X86, lite.PrecisionType.Any),
]


class Lite(Target[Outputs]):
    def __init__(self, settings: Settings) -> None:
        self.forkable = not paddle.is_compiled_with_cuda()

    def about(self) -> About:
        versions = {"paddlelite": importlib.metadata.version("paddlelite"), "paddlepaddle": paddle.__version__}
        return About("CPU (Paddle-Lite)", versions)

    def run(self, programs: Sequence[Program]) -> list[Outputs]:
        graph = _legacy_graph(programs)
        predictor = _predictor(graph)
        results = []
        for feed in packed_feeds(programs):
            for column, name in enumerate(predictor.get_input_names()):
                predictor.get_input(column).from_numpy(feed[name])
            predictor.run()
            # `numpy` gives a view of memory that the next run reuses.
            results.append([np.array(predictor.get_output(k).numpy()) for k in range(len(graph.fetches))])
        return graph.unpack(results)


def _legacy_graph(programs: Sequence[Program]) -> Graph:
    try:
        return build_legacy(programs)
    except Exception as error:
        raise Failure(
            Stage.CONVERT_ERROR,
            f"Paddle {paddle.__version__} cannot write this call as a legacy program, the only kind that "
            f"Lite reads: {type(error).__name__}: {error}",
        ) from error


def _predictor(graph: Graph) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        model = save_legacy(graph, Path(folder))
        config = lite.CxxConfig()
        config.set_model_file(str(model))
        config.set_param_file(str(model.with_suffix(".pdiparams")))
        config.set_valid_places(_PLACES)
        return lite.create_paddle_predictor(config)
