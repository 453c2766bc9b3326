"""Nothing agrees unless it was compared, and the verdict says how much was not."""

import numpy as np
import pytest

RELU = "network.add_activation(inputs[0], trt.ActivationType.RELU).get_output(0)"


def unjudged(found):
    return [op["op"].removeprefix("pd_op.") for op in found["not_judged"]]


@pytest.mark.parametrize("name", ["all_zero", "all_nan", "all_empty"])
def test_outputs_that_show_nothing_are_inconclusive(verify, plant, name):
    found = verify(name, *plant(tanh="inputs[0]"))
    assert (found["verdict"], found["inconclusive"]) == ("inconclusive", "blank")
    assert "tanh" in unjudged(found) and "pd_op.tanh" not in [op["op"] for op in found["errors"]]
    assert "--inputs" in found["summary"]


def test_a_batch_of_nothing_is_inconclusive(verify, plant):
    np.savez("none", x=np.zeros((0, 8)))
    found = verify("tanh", *plant(tanh=RELU), "--inputs", "none.npz")
    assert (found["verdict"], unjudged(found), len(found["run_points"])) == ("inconclusive", ["tanh"], 1)


def test_other_draws_are_tried_first(verify, plant):
    found = verify("mostly_zero")
    assert (found["verdict"], unjudged(found)) == ("agrees", [])
    assert list(found["run_points"]) == ["opt", "min", "max", "opt with wide data"]
    assert [blame["op"] for blame in verify("mostly_zero", *plant(tanh=RELU))["blamed"]] == ["pd_op.tanh"]


def test_a_wrong_op_is_a_verdict_though_the_outputs_show_nothing(verify, plant):
    assert verify("all_zero", *plant(scale="times(network, good(), 2)"))["verdict"] == "differs"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("dead_branch", "each of 4 ops alone; of its 5 ops, 1 was not judged"),
        ("declined", "each of 6 ops alone; of its 7 ops, 1 stayed in Paddle"),
    ],
)
def test_the_verdicts_sentence_says_what_it_does_not_speak_for(verify, name, words):
    sentence = verify(name)["summary"].partition(". ")[0]
    assert sentence.startswith("The model agrees with Paddle") and sentence.endswith(words)


def test_it_says_if_int8_was_not_tested(verify):
    found = verify("quantised", "--disable-ops", "quantize_linear,dequantize_linear")
    assert found["summary"].partition(". ")[0].endswith("stayed in Paddle, so int8 was not tested")


def test_it_says_by_how_much_the_limit_was_widened(verify, plant):
    off_by_rounding = plant(sin="times(network, good(), 1.000001)")
    found = verify("touchy", *off_by_rounding)
    assert found["verdict"] == "agrees" and found["widened"] >= found["error"] / found["limit"] > 1
    assert f"the limit of 1e-05 was widened {found['widened']:.3g} times for the outputs" in found["summary"]
    assert "widened" not in verify("tanh")["summary"]


def test_a_limit_so_wide_that_anything_would_pass_is_no_pass(verify, plant):
    found = verify("chaotic", *plant(sin="times(network, good(), 1.000001)"))
    assert (found["verdict"], found["inconclusive"], found["blamed"]) == ("inconclusive", "rounding", [])
    assert verify("chaotic", *plant(sin="times(network, good(), 1.001)"))["verdict"] == "differs"
