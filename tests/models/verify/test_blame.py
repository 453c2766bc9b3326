"""`verify` names the guilty ops, all of them, and no innocent one."""

import re

import pytest

SLIGHTLY_OFF = "times(network, good(), 1.001)"


def blamed(found):
    return [blame["op"].removeprefix("pd_op.") for blame in found["blamed"]]


@pytest.mark.parametrize("name", ["conv", "cancels", "flow", "in_place", "shapes", "log"])
def test_right_converters_are_not_blamed(verify, name):
    found = verify(name)
    assert (found["verdict"], found["blamed"]) == ("agrees", [])
    [note] = found["notes"]
    assert note.startswith("The converters are opspec's own")
    assert list(found["run_points"]) == ["opt", "min", "max"]
    assert found["errors"]


COUNTING_BUILDS = """
from opspec.tensorrt.engine.network import Network

build = Network.build_for
Network.build_for = lambda *given: open("builds", "a").write(".") and build(*given)
"""


def test_an_op_is_built_alone_only_if_it_looks_wrong(verify, plant, project):
    def builds(tanh):
        options, log = plant(tanh=tanh), project.write("builds", "")
        with (project.root / "planted.py").open("a") as file:
            file.write(COUNTING_BUILDS)
        found = verify("pair", *options)
        return found["verdict"], len(found["errors"]), len(log.read_text())

    assert builds("good()") == ("agrees", 7, 1)
    verdict, _, count = builds(SLIGHTLY_OFF)
    assert verdict == "differs" and count > 1


def test_an_op_that_aborts_by_itself_is_blamed_though_its_shape_comes_from_one_that_aborts(verify, plant):
    abort = "os.write(2, b'{} gives up\\n') and os.abort()"
    found = verify("shapes", *plant(scale=abort.format("scale"), reshape=abort.format("reshape")))
    assert sorted(blamed(found)) == ["reshape", "scale"]


def test_a_declined_op_stays_in_paddle_and_tell_says_the_same(verify, opspec, models):
    found = verify("declined")
    assert [op["op"] for op in found["in_paddle"]] == ["pd_op.lgamma"]
    assert (found["verdict"], len(found["subgraphs"])) == ("agrees", 2)
    assert f'"subgraphs": {found["subgraphs"]}' in opspec("tell", models / "declined.json", "--json").out


def test_a_model_that_stays_in_paddle_is_no_pass(verify):
    found = verify("nothing")
    assert (found["verdict"], found["blamed"]) == ("does not convert", [])


def test_every_guilty_op_is_named_and_none_after_it(verify, plant):
    found = verify("conv", *plant(tanh=SLIGHTLY_OFF, leaky_relu="inputs[0]"))
    assert (found["verdict"], blamed(found)) == ("differs", ["tanh", "leaky_relu", "tanh"])
    leaky = found["blamed"][1]
    assert (leaky["inputs"], leaky["attributes"]) == (["float32[3, 4, 14, 14]"], {"negative_slope": 0.25})
    assert "LeakyReLU" in leaky["layer"]
    assert float(leaky["problem"]["paddle"]) == pytest.approx(float(leaky["problem"]["target"]) / 4)
    assert (found["way_round"]["way"], found["way_round"]["names"]) == (
        "keep out",
        ["pd_op.leaky_relu", "pd_op.tanh"],
    )


@pytest.mark.parametrize("name", ["vanishing", "hidden", "masked"])
def test_neither_small_values_nor_huge_ones_hide_a_fault(verify, plant, name):
    found = verify(name, *plant(tanh=SLIGHTLY_OFF))
    assert (found["verdict"], blamed(found)) == ("differs", ["tanh"])


def test_a_mask_hides_no_fault_in_the_tensor_that_holds_it(verify, plant):
    negated = "network.add_select(inputs[0], times(network, inputs[1], -1), good()).get_output(0)"
    found = verify("masked", *plant(where=negated))
    assert (found["verdict"], blamed(found), found["problem"]["kind"]) == ("differs", ["where"], "values")


@pytest.mark.parametrize(
    ("name", "target"), [("discarded", "onnx"), ("discarded", "tensorrt"), ("unset", "tensorrt")]
)
def test_no_op_is_blamed_for_an_element_that_paddle_leaves_undefined(verify, name, target):
    found = verify(name, "--target", target)
    assert (found["verdict"], found["blamed"]) == ("agrees", [])


def test_the_elements_beside_an_undefined_one_are_still_compared(verify, plant):
    assert blamed(verify("discarded", *plant(log="times(network, good(), 2)"))) == ["log"]
    assert blamed(verify("discarded", *plant(scale="inputs[0]"))) == ["scale"]


def test_a_fault_at_one_run_point_is_found(verify, plant):
    fixed = "network.add_slice(good(), [0, 0], [1, 8], [1, 1]).get_output(0)"
    [blame] = verify("argmax", *plant(tanh=fixed))["blamed"]
    assert (blame["op"], blame["problem"]["kind"], blame["problem"]["run_point"]) == (
        "pd_op.tanh",
        "shape",
        "opt",
    )


@pytest.mark.parametrize(("result", "kind"), [("os.abort()", "crash"), ("1 / 0", "convert error")])
def test_a_converter_that_fails_is_a_verdict(verify, plant, result, kind):
    found = verify("pair", *plant(tanh=result))
    assert (found["verdict"], blamed(found)) == ("does not convert", ["tanh"])
    assert found["blamed"][0]["problem"]["kind"] == kind


@pytest.mark.parametrize("wrong", ["inputs[0]", "os.abort()"])
def test_ops_that_are_wrong_only_together_are_cut_out(verify, plant, wrong):
    found = verify("pair", *plant(tanh=f"{wrong} if before == 'pd_op.sin' else good()"))
    [blame] = found["blamed"]
    assert re.search(r"To blame: the group of #\d+ pd_op.sin, #\d+ pd_op.tanh\.", found["summary"])
    assert found["way_round"]["names"] == ["pd_op.sin", "pd_op.tanh"]
    assert {blame["op"], *(op["op"] for op in blame["together_with"])} == {"pd_op.sin", "pd_op.tanh"}


def test_an_op_that_converts_only_beside_another_is_blamed_in_its_place(verify, plant):
    found = verify(
        "pair",
        *plant(sin="inputs[0] if paddle_op.result(0).first_use().owner().name() == 'pd_op.tanh' else 1 / 0"),
    )
    assert (found["verdict"], blamed(found)) == ("differs", ["sin"])


@pytest.mark.parametrize("op", ["sin", "softsign"])
def test_branches_and_loops_are_judged_by_their_parts(verify, plant, op):
    assert blamed(verify("flow", *plant(**{op: SLIGHTLY_OFF}))) == [op]


@pytest.mark.parametrize(("name", "op"), [("tie", "pd_op.argmax"), ("tie_in_branch", "pd_op.if")])
def test_a_near_tie_is_no_fault(verify, plant, name, op):
    found = verify(name, *plant(sin="times(network, good(), 1.0000002)"))
    assert (found["verdict"], [tie["op"] for tie in found["near_ties"]]) == ("agrees", [op])


def test_numbers_that_float16_makes_equal_are_a_near_tie(verify):
    found = verify("peaks", "--precision", "fp16")
    assert (found["verdict"], [tie["op"] for tie in found["near_ties"]]) == ("agrees", ["pd_op.equal"])


def test_a_wrong_choice_is_no_tie(verify, plant):
    lowest = "network.add_topk(inputs[0], trt.TopKOperation.MIN, 1, 2).get_output(1)"
    lowest = f"network.add_reduce({lowest}, trt.ReduceOperation.MAX, 2, False).get_output(0)"
    lowest = f"network.add_cast({lowest}, trt.int64).get_output(0)"
    found = verify("argmax", *plant(argmax=lowest))
    assert (found["verdict"], blamed(found), found["near_ties"]) == ("differs", ["argmax"], [])


def test_a_random_op_hides_nothing(verify, plant):
    assert verify("random")["verdict"] == "agrees"
    assert blamed(verify("random", *plant(tanh=SLIGHTLY_OFF))) == ["tanh"]


def test_fp16_names_the_first_op_that_overflows(verify):
    assert verify("conv", "--precision", "fp16")["verdict"] == "agrees"
    found = verify("overflow", "--precision", "fp16")
    assert (blamed(found), found["blamed"][0]["problem"]["kind"]) == (["square"], "overflow")
    assert (found["way_round"]["way"], found["way_round"]["names"]) == (
        "keep in float32",
        ["pd_op.sqrt", "pd_op.square"],
    )


def test_the_text_has_what_is_needed_to_act(verify, plant):
    ran = verify("conv", *plant(leaky_relu="inputs[0]"), text=True)
    assert ran.status == 1
    for words in (
        "To blame: 1 x pd_op.leaky_relu.",
        "negative_slope=0.25",
        "Paddle gives",
        "Way round: keep pd_op.leaky_relu out of TensorRT.",
    ):
        assert words in ran.out
