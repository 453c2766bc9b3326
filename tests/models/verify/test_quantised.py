"""Models from Paddle's post-training quantisation."""

import pytest

# This moves the input by a few roundings, so that every half goes up.
HALF_UP = (
    "right['pd_op.quantize_linear'](network, paddle_op, [times(network, inputs[0], 1.0000005), *inputs[1:]])"
)
ON_EDGES = """
    import sys
    from pathlib import Path
    import numpy as np
    from opspec.graph import files

    model = files.load(Path(sys.argv[1]))
    op = next(op for op in model.program.global_block().ops if op.name() == "pd_op.quantize_linear")
    scale = model.weights[op.operand_source(1).get_defining_op().attrs()["parameter_name"]]
    np.savez("edges.npz", x=np.float32((np.arange(36).reshape(1, 1, 6, 6) + 0.5) * scale / 127))
"""
REFERENCE = """
    import sys
    from pathlib import Path
    import numpy as np
    from opspec.graph.graph import Graph

    given = np.load(Path(sys.argv[1]).with_suffix(".npz"))
    [[result]] = Graph.load(sys.argv[1], [{"x": given["x"]}]).run_on_paddle()
    np.testing.assert_allclose(result, given["result"], atol=1e-6)
"""


def test_the_reference_is_what_the_model_gave_before_it_was_saved(project, models):
    ran = project.process(project.write("reference.py", REFERENCE), models / "quantised.json")
    assert ran.status == 0, ran.err


def test_it_agrees_on_tensorrt_and_a_wrong_scale_is_named(verify, plant):
    found = verify("quantised")
    assert found["verdict"] == "agrees" and "stayed in Paddle" not in found["summary"]
    wrong = verify("quantised", *plant(dequantize_linear="times(network, good(), 127 / 128)"))
    assert {blame["op"] for blame in wrong["blamed"]} == {"pd_op.dequantize_linear"}


def test_a_value_on_the_edge_of_a_step_is_a_near_tie(project, models, verify, plant):
    assert project.process(project.write("edges.py", ON_EDGES), models / "quantised.json").status == 0
    found = verify("quantised", "--inputs", "edges.npz", *plant(quantize_linear=HALF_UP))
    assert found["verdict"] == "agrees" and "pd_op.quantize_linear" in {
        tie["op"] for tie in found["near_ties"]
    }


@pytest.mark.parametrize("target", ["onnx", "paddle-inference"])
def test_repair_gives_a_file_that_works_where_the_converter_fails(project, models, opspec, target):
    ran = opspec("repair", models / "quantised.json", "--target", target, "--out", "repaired")
    assert ran.status == 0 and "dequantize-by-scaling" in ran.out, ran.out
