"""A graph as the files that an exporter reads.

`save_inference_model` is not used, since its faults would look like a converter's: it drops a final scale
by 1 whatever its bias, and by default it clips spare outputs that Lite's kernels write to.
"""

from __future__ import annotations

from pathlib import Path

import paddle

from opspec.program.graph import Graph, no_call_stacks


def save(graph: Graph, folder: Path) -> Path:
    """Write model.json, and model.pdiparams if there are parameters. This changes the graph."""
    with paddle.static.program_guard(graph.main), no_call_stacks():
        for column, value in enumerate(graph.fetches):
            paddle._C_ops.fetch(value, f"output_{column}", column)
    model = folder / "model.json"
    paddle.core.serialize_pir_program(graph.main, str(model), True, False, True)
    _save_parameters(graph, model)
    return model


def _save_parameters(graph: Graph, model: Path) -> None:
    # The file holds no names: a reader takes the tensors in the order of theirs.
    if names := sorted(name for program in graph.programs for name in program.parameters):
        tensors = [graph.scope.find_var(name).get_tensor() for name in names]
        paddle.core.save_combine_func(
            tensors, names, str(model.with_suffix(".pdiparams")), True, False, False
        )


def save_legacy(graph: Graph, folder: Path) -> Path:
    """The same for a legacy graph, as model.pdmodel."""
    with paddle.pir_utils.OldIrGuard():
        paddle.static.io.prepend_feed_ops(graph.main, graph.feeds)
        paddle.static.io.append_fetch_ops(graph.main, [value.name for value in graph.fetches])
    graph.main.desc._set_version()
    paddle.base.core.save_op_version_info(graph.main.desc)
    model = folder / "model.pdmodel"
    # Lite cannot parse the Scalar attributes in which newer programs hold their constants.
    model.write_bytes(graph.main.desc.serialize_to_string(legacy_format=True))
    model.with_suffix(".pdiparams").touch()
    _save_parameters(graph, model)
    return model
