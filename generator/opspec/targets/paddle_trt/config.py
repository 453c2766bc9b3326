"""The settings that Paddle's driver is given, and the names that it writes into a program."""

from typing import Any

from opspec.graph.graph import ModelSettings

# This attribute says whether the marker admits an op.
MARK = "__l_trt__"
ENGINE_OP = "pd_op.tensorrt_engine"


def config_arguments(settings: ModelSettings | None) -> dict[str, Any]:
    """Return arguments of `TensorRTConfig`. Only a whole model keeps Paddle's least size of a subgraph."""
    settings = settings or ModelSettings()
    chosen = {"disable_ops": settings.kept_out, "ops_run_float": settings.kept_in_float32}
    arguments = {name: sorted(ops) for name, ops in chosen.items() if ops}
    return arguments if settings.whole else {**arguments, "min_subgraph_size": 1}
