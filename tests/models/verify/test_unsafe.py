"""A model whose ops reach beyond their tensors is refused before it runs."""

import json

import pytest

from opspec.graph.unsafe import UnsafeModel, refuse_unsafe
from opspec.spec.files import BUNDLED, find
from opspec.spec.load import load

SAVE_LEGACY = """
import paddle

paddle.enable_static()
with paddle.pir_utils.OldIrGuard():
    for name in ("top", "inner"):
        program = paddle.static.Program()
        with paddle.static.program_guard(program):
            y = paddle.static.data("x", [2])
        block = program.global_block()
        block = program._create_block() if name == "inner" else block
        block.append_op(type="save", inputs={"X": [y]}, attrs={"file_path": "precious"})
        paddle.static.io.prepend_feed_ops(program, ["x"])
        paddle.static.io.append_fetch_ops(program, [y.name])
        open(f"{name}.pdmodel", "wb").write(program.desc.serialize_to_string())
"""
LOAD = "import sys; from opspec.targets import Graph; Graph.load(sys.argv[1], [{}])"


def test_a_legacy_model_that_writes_a_file_is_refused(project, opspec, lite_python):
    assert project.process("-c", SAVE_LEGACY).status == 0
    precious = project.write("precious", "mine")
    for model in ("top.pdmodel", "inner.pdmodel"):
        for ran in (
            opspec("verify", model, "--target=lite", f"--python=lite={lite_python}"),
            opspec("new", "--from", model),
        ):
            assert ran.status == 2 and "its op save uses files" in ran.err
        assert "its op save uses files" in project.process("-c", LOAD, model).err
    assert precious.read_text() == "mine" and not project.specs.exists()


@pytest.mark.parametrize(("name", "op"), [("tanh", "1.tanh"), ("flow", "1.softsign")])
def test_a_json_model_is_refused_inside_blocks_too(project, models, opspec, name, op):
    text = json.dumps(json.loads((models / f"{name}.json").read_text()))
    model = project.write("model.json", text.replace(f'"{op}"', '"1.all_gather"'))
    for ran in (opspec("verify", model, "--shape=x=1x8"), opspec("new", "--from", model)):
        assert ran.status == 2 and "its op pd_op.all_gather uses the network" in ran.err
    assert opspec("tell", model).status != 2


@pytest.mark.parametrize(
    "name",
    [
        *("save_combine", "pd_op.load_combine", "pd_op.read_file", "load", "py_func", "run_program"),
        *("c_gen_nccl_id", "pd_op.c_allreduce_sum_", "send_v2", "pd_op.p_recv", "listen_and_serv"),
        *("pd_op.tensorrt_engine", "openvino_engine", "py_op.anything", "pd_op.ap_variadic"),
    ],
)
def test_each_kind_is_refused(name):
    with pytest.raises(UnsafeModel, match=name):
        refuse_unsafe(["pd_op.tanh", name], "model.json")


def test_no_op_of_the_catalogue_is_refused():
    ops = [op for path in find([BUNDLED]) for op in load(path).operator.pir_ops]
    alike = ["reduce_sum", "read_from_array", "pd_op.send_u_recv", "pd_op.array_read", "pd_op.c_embedding"]
    assert refuse_unsafe([*ops, *alike], "model.json") is None and len(ops) > 200
