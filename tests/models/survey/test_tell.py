import itertools
import json
import os
import random
from graphlib import CycleError, TopologicalSorter

import pytest

from opspec import cli
from opspec.core.op_view import Operand, OpView
from opspec.graph.subgraphs import partition
from opspec.spec.teller.matching import TableRule

SAVE = """
import paddle
from paddle.static import InputSpec, data

for name, net, shape in [
    ("mobilenet", paddle.vision.models.mobilenet_v3_small(scale=0.35), [-1, 3, -1, -1]),
    ("encoder", paddle.nn.TransformerEncoderLayer(8, 2, 16), [1, 5, 8]),
]:
    net.eval()
    paddle.jit.save(net, name, [InputSpec(shape)])
paddle.enable_static()


def save(name, build):
    program = paddle.static.Program()
    with paddle.static.program_guard(program):
        paddle._C_ops.fetch(build(), "out", 0)
    paddle.core.serialize_pir_program(program, name + ".json", True, False, True)


def detour():
    a = paddle.tanh(data("x", [-1, 4]))
    return paddle.tanh(a + paddle.lgamma(a))


def plumbing():
    weight = paddle.tanh(paddle.static.create_parameter([4], "float32"))
    x = paddle.concat(paddle.split(data("x", [2, 4]), 2), 0)
    return x + weight + paddle.full([100_000, 100_000, 1, 1], 2, "bfloat16").astype("float32")


def flow():
    a = paddle.tanh(data("x", [1]))
    b = paddle.static.nn.cond(data("c", [1], "bool"), lambda: paddle.tanh(a + a), lambda: paddle.lgamma(a))
    body = lambda v: [paddle.tanh(v)]
    (b,) = paddle.static.nn.while_loop(lambda v: paddle.isnan(v), body, [b])
    return a + b


def whole_list():
    halves = paddle.split(data("x", [2, 4]), 2)
    joined = paddle.concat(halves, 0)
    joined.get_defining_op().operand(0).set_source(halves[0].get_defining_op().operand_source(0))
    return joined


for build in (detour, plumbing, flow, whole_list):
    save(build.__name__, build)
save("nothing", lambda: data("x", [1]))
save("in_place", lambda: paddle._C_ops.tanh_(paddle.exp(data("x", [-1, 4]))))
floats = lambda: paddle.tanh(data("x", [2]) + data("y", [2]))
save("integers", lambda: floats().astype("int32") + data("z", [], "int32"))
with paddle.pir_utils.OldIrGuard(), paddle.static.program_guard(paddle.static.Program()):
    x = paddle.static.data("x", [-1, 4])
    block = paddle.static.default_main_program().global_block()
    for op in ("tanh", "lgamma"):
        block.append_op(type=op, inputs={"X": x}, outputs={"Out": (x := block.create_var())})
    paddle.static.io.prepend_feed_ops(block.program, ["x"])
    paddle.static.io.append_fetch_ops(block.program, [x.name])
    with open("old.pdmodel", "wb") as file:
        file.write(block.program.desc.serialize_to_string())
"""
TANH = """
inputs: {x: {dtype: float32, shape: [[2]]}}
targets:
  tensorrt:
    teller:
      - when: case.mode == 'dynamic' and case.precision == 'fp16'
        kind: not_supported
        reason: "Two\\nlines."
  lite:
    teller:
      - {when: "x.shape[5] == 1", kind: not_supported, reason: Too far.}
"""
ADD = """
let: {ties: [false, true]}
inputs: {x: {dtype: [float32, int32], shape: [[2]]}, y: {dtype: {same_as: x}, shape: [[2], []]}}
targets:
  tensorrt:
    skip:
      - {when: y.rank == 0, kind: wrong_result, reason: It adds twice., versions: {paddlepaddle: ">2"}}
      - {when: ties and x.dtype == 'int32', kind: crash, reason: It hates ties., partial: true}
      - {when: ties, kind: wrong_result, reason: It breaks ties.}
      - {when: y.rank == 0, kind: crash, reason: It was fixed long ago., versions: {paddlepaddle: "<2"}}
"""
CONCAT = """
inputs: {x: {count: [2, 3], dtype: float32, shape: [[2]]}}
targets:
  tensorrt:
    teller: [{when: "[own.shape for own in x] != [[1, 4]] * 2", kind: not_supported, reason: Not halves.}]
"""
SPLIT = """
version: 1
op: split
call: paddle.split
pir: pd_op.split_with_num
inputs: {x: {dtype: float32, shape: [[2]]}}
attrs: {num_or_sections: 2}
"""


@pytest.fixture(scope="module")
def models(new_project):
    import paddle  # noqa: F401  (Once here, and not in each reader that is forked.)

    project = new_project()
    ran = project.process(project.write("save.py", SAVE))
    assert ran.status == 0, ran.err
    return project.root


@pytest.fixture
def tell(project, models, opspec):
    """With four specs of its own."""
    for op, body in {"tanh": TANH, "add": ADD, "concat": CONCAT, "split": SPLIT}.items():
        project.spec(body, op)

    def run(name, *options):
        ran = opspec("tell", models / name, *options)
        assert ran.status == 0, ran.err
        return json.loads(ran.out) if "--json" in options else ran.out

    return run


def counts(groups):
    return {group["op"]: group["count"] for group in groups}


def test_no_subgraph_holds_both_ends_of_a_path_through_a_declined_op(tell):
    found = tell("detour.json", "--json")
    assert (found["ops"], found["converted"], found["share"]) == (4, 3, 0.75)
    assert found["subgraphs"] == [[1], [3, 4]]
    assert [(group["op"], group["rule"]) for group in found["declined"]] == [("pd_op.lgamma", None)]


def test_the_text_gives_each_declined_op_its_reason_and_line(tell):
    assert tell("detour.json", "--precision", "fp16").splitlines()[1:9] == [
        "1 of 4 ops convert (25%), in 1 subgraph; 2 more are inputs, outputs or constants.",
        "",
        "Declined:",
        "    2 x pd_op.tanh, at #1, #4",
        "        Two lines. (tanh.yaml:9; not supported)",
        "",
        "Declined because they have no converter:",
        "    1 x pd_op.lgamma, at #2",
    ]


def test_the_mode_follows_the_inputs_unless_it_is_given(tell):
    assert [tell(name, "--json")["mode"] for name in ("detour.json", "plumbing.json")] == [
        "dynamic",
        "static",
    ]
    assert tell("detour.json", "--json", "--precision=fp16", "--mode=static")["converted"] == 3


def test_plumbing_and_what_folds_are_not_counted_and_cut_no_subgraph(tell):
    found = tell("plumbing.json", "--json")
    assert (found["ops"], found["converted"], list(map(len, found["subgraphs"]))) == (4, 4, [4])
    assert tell("nothing.json", "--json")["share"] is None
    assert "0 of 0 ops" in tell("nothing.json")


def test_an_op_on_weights_counts_if_it_is_declined(tell):
    found = tell("plumbing.json", "--json", "--precision=fp16", "--mode=dynamic")
    assert counts(found["declined"]) == {"pd_op.tanh": 1}


def test_a_list_that_comes_whole_from_one_op_shows_its_tensors(tell):
    assert tell("whole_list.json", "--json")["declined"] == []


def test_inner_blocks_are_looked_into(tell):
    found = tell("flow.json", "--json")
    assert counts(found["declined"]) == {"pd_op.if": 1, "pd_op.while": 1, "pd_op.lgamma": 1}
    # The first op reaches the last by way of the branches too, so they stay apart.
    assert sorted(map(len, found["subgraphs"])) == [1, 1, 1, 2, 2]


def test_the_known_faults_of_the_installed_release_are_warned_of(tell):
    assert tell("integers.json").splitlines()[-8:] == [
        "",
        "Warning: these convert, but match a known fault:",
        "    1 x pd_op.add, at #6",
        "        It adds twice. (add.yaml:10; wrong result; paddlepaddle >2)",
        "",
        "Known faults that may apply (the graph cannot tell):",
        "    1 x pd_op.add: It hates ties. (add.yaml:11; crash, in part)",
        "      1 rule that only the data can decide (--json shows them in full): add.yaml:12",
    ]


def test_an_op_with_no_spec_converts_if_the_target_has_its_converter(tell, project):
    converter = "from opspec.tensorrt import converter\n\nconverter('pd_op.lgamma')(lambda *_: None)\n"
    assert tell("detour.json", "--json", "--converters", project.write("mine.py", converter))["share"] == 1


def test_an_op_is_unknown_if_the_target_cannot_be_asked(tell):
    found = tell("detour.json", "--json", "--target=paddle-trt")
    assert (found["declined"], counts(found["unknown"])) == ([], {"pd_op.lgamma": 1})
    assert found["not_asked"]


def test_an_op_that_works_in_place_has_the_rules_of_its_twin(tell):
    assert tell("in_place.json", "--json")["share"] == 1
    [declined] = tell("in_place.json", "--json", "--precision=fp16")["declined"]
    assert (declined["op"], declined["rule"]["file"]) == ("pd_op.tanh_", "tanh.yaml")


def test_a_rule_that_fails_on_an_op_declines_it(tell):
    assert "The rule fails on this op, and so declines it: Too far." in tell("detour.json", "--target=lite")


def test_a_generated_table_comes_before_the_specs(tell, project, opspec, models):
    (project.specs / "concat.yaml").unlink()
    project.spec("inputs: {x: {dtype: float32, shape: [[2]]}}", "tanh")
    project.generate()
    project.spec(TANH, "tanh")
    half = ["detour.json", "--json", "--precision=fp16"]
    assert tell(*half)["share"] == 0.75
    project.out.rename("moved away")
    assert tell(*half)["share"] == 0.25
    assert tell(*half, "--tables", "moved away")["share"] == 0.75
    ran = opspec("tell", models / "detour.json", "--tables", "nowhere")
    assert ran.status == 2
    assert "opspec generate" in ran.err


@pytest.mark.parametrize(
    "wrong",
    [
        {"when": 5},
        {"versions": []},
        {"arguments": {"x": {}}},
        {"arguments": {"x": {"is": 1}}},
        {"line": ""},
        {"new": 1},
    ],
)
def test_a_spoilt_table_gets_one_line(project, models, opspec, wrong):
    rule = {"when": "x", "kind": "crash", "reason": "", "file": "", "line": 1, "arguments": {}} | wrong
    ops = {"pd_op.tanh": {"specs": [], "predicates": [], "faults": [rule]}}
    project.write("teller_tensorrt.json", json.dumps({"version": 1, "target": "tensorrt", "ops": ops}))
    ran = opspec("tell", models / "detour.json", "--tables", ".")
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert "not a teller table" in ran.err


def test_a_table_with_no_version_is_refused(project, models, opspec):
    project.write("teller_tensorrt.json", json.dumps({"target": "tensorrt", "ops": {}}))
    ran = opspec("tell", models / "detour.json", "--tables", ".")
    assert ran.status == 2 and "it has no version" in ran.err


def test_an_op_that_this_paddle_lacks_is_named(tell, project, models):
    later = project.write("later.json", (models / "flow.json").read_text().replace("1.lgamma", "1.new_op"))
    assert "1 x pd_op.new_op, at" in tell(later)


def test_a_legacy_list_of_scalars_becomes_numbers():
    from paddle.base.core import Scalar

    from opspec.graph.pir import plain

    assert plain([Scalar(1), Scalar(2.5)]) == [1, 2.5]


def test_a_legacy_model_is_read(tell):
    found = tell("old.pdmodel", "--json")
    assert (found["mode"], found["converted"], counts(found["declined"])["pd_op.lgamma"]) == ("dynamic", 1, 1)


@pytest.mark.parametrize("name", ["mobilenet", "encoder"])
def test_the_bundled_catalogue_takes_paddles_own_models_whole(project, models, opspec, name):
    ran = opspec("tell", models / f"{name}.json", "--json")
    assert ran.status == 0, ran.err
    found = json.loads(ran.out)
    assert (found["declined"], found["faults"], len(found["subgraphs"])) == ([], [], 1)
    assert found["ops"] > 20


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    [
        ("a.json", None, "no such file"),
        ("a.json", lambda text: "", "the file is empty"),
        ("a.json", lambda text: text[:-40], "not JSON, or cut short"),
        ("a.json", lambda text: "[" * 100_000, "not JSON, or cut short"),
        ("a.json", lambda text: '{"name": "x"}', "not a Paddle model"),
        ("a.json", lambda text: "[1]", "not a Paddle model"),
        ("a.json", lambda text: text.replace('"TT"', '"T"'), "key 'TT' not found"),
        ("a.pdmodel", lambda text: text, "save it again as JSON"),
    ],
)
def test_a_bad_file_gets_one_line(tell, project, models, opspec, name, spoil, words):
    path = project.root / "with spaces" / name
    if spoil:
        project.write(path, spoil((models / "detour.json").read_text()))
    ran = opspec("tell", path)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert ran.err.startswith(f"{path}: ")
    assert words in ran.err


def test_a_model_in_utf_16_is_refused_for_its_encoding(tell, project, models, opspec):
    path = project.root / "a.json"
    path.write_text((models / "detour.json").read_text(), encoding="utf-16")
    assert "not UTF-8" in opspec("tell", path).err


def test_an_abort_in_paddle_gets_one_line(project, models, monkeypatch, capfd):
    project.spec(TANH)

    def abort(*_):
        os.write(2, b"C++ Traceback (most recent call last):\n")
        os.abort()

    monkeypatch.setattr("paddle.base.core.deserialize_pir_program", abort)
    assert cli.main(["tell", str(path := models / "detour.json")]) == 2
    assert tuple(capfd.readouterr()) == ("", f"{path}: Paddle cannot read this model (it aborts)\n")


def test_the_command_prints_nothing_of_paddles(tell, project, models):
    path = project.write("模型 one.json", (models / "detour.json").read_text())
    ran = project.opspec("tell", path, "--json")
    assert (ran.status, ran.err, json.loads(ran.out)["ops"]) == (0, "", 4)


@pytest.mark.parametrize(
    ("when", "answer"),
    [
        ("x.rank == 2 and k == 3", True),
        ("x.rank == 3 and hidden", False),
        ("x.rank == 2 and hidden", None),
        ("hidden or x.rank == 2", True),
        ("not (hidden and k == 4)", True),
        ("k == 3 if hidden else x.rank == 2", True),
        ("k == 4 if hidden else x.rank == 2", None),
        ("lost == 1", None),
        ("axis is None", False),
        ("axis is not None and form.axis == 'feed'", True),
        ("axis == 1", None),
        ("x.shape[0] == 1", None),
        ("x.shape[0] > 0 and x.dynamic[0] and x.shape[1] == 4", True),
        ("prod(x.shape) == 0", False),
        ("epsilon > 0.001", False),
        ("form.k != 'feed'", True),
    ],
)
def test_a_fault_is_decided_as_far_as_the_graph_shows(when, answer):
    operands = {
        "x": Operand("float32", [-1, 4], "feed"),
        "k": Operand("int32", [1], "literal", 3),
        "axis": Operand("int32", [1], "feed"),
    }
    arguments = {"x": {"input": "x"}} | {name: {"attr": name} for name in ("k", "axis", "epsilon", "lost")}
    fault = TableRule(when=when, kind="crash", reason="", file="", line=1, arguments=arguments)
    assert (
        fault.applies(OpView("pd_op.some", operands, {"epsilon": 0.0010000000474974513}), "dynamic", "fp32")
        is answer
    )


def is_acyclic(reads, groups):
    group = {op: min(members) for members in groups for op in members}
    sorter = TopologicalSorter()
    for op, sources in reads.items():
        sorter.add(node := group.get(op, op), *{group.get(source, source) for source in sources} - {node})
    try:
        sorter.prepare()
    except CycleError:
        return False
    return True


def is_connected(reads, group):
    reached = {group[0]}
    for _, op in itertools.product(group, group):
        if linked := {op, *reads[op]} & set(group):
            reached |= linked if linked & reached else set()
    return reached == set(group)


def test_subgraphs_are_a_partition_that_cannot_be_made_coarser():
    chance = random.Random(0)
    for _ in range(1500):
        reads = {op: chance.sample(range(op), min(op, chance.randrange(4))) for op in range(14)}
        admitted = {op for op in reads if chance.random() < 0.75}
        groups = partition(reads, admitted)
        assert sorted(itertools.chain(*groups)) == sorted(admitted)
        assert is_acyclic(reads, groups)
        assert all(is_connected(reads, group) for group in groups)
        for one, other in itertools.combinations(groups, 2):
            assert not (is_connected(reads, one + other) and is_acyclic(reads, [*groups, one + other]))


def test_the_weights_are_not_taken_for_the_model(project, opspec):
    (project.root / "model.pdiparams").write_bytes(bytes([0, 0, 0x80, 0xFF]))
    assert "give its folder, or its .json or .pdmodel" in opspec("tell", "model.pdiparams").err
