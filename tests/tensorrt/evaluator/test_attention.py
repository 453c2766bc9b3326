import numpy as np
import pytest

from opspec.tensorrt.library import trt


def by_token(*values, heads=1):
    """Each token's vector holds its one value eight times."""
    return np.array(values, np.float32).reshape(1, heads, -1, 1).repeat(8, 3)


def attention(net, query, key, value, causal="NONE", **settings):
    kinds = trt.AttentionNormalizationOp.SOFTMAX, getattr(trt.CausalMaskKind, causal)
    return net.add(
        "attention_v2", *map(net.input, (query, key, value)), *kinds, decomposable=True, **settings
    )


@pytest.mark.parametrize(
    ("causal", "expected"), [("NONE", (5, 5)), ("UPPER_LEFT", (3, 3.5)), ("LOWER_RIGHT", (3.5, 5))]
)
def test_equal_scores_give_the_mean_of_what_a_query_may_see(net, causal, expected):
    net.gives(
        (attention(net, by_token(0, 0), by_token(1, 2, 3), by_token(3, 4, 8), causal), by_token(*expected))
    )


def test_the_scores_are_not_scaled(net):
    net.gives((attention(net, by_token(np.log(3) / 8), by_token(0, 1), by_token(0, 4)), by_token(3)))


@pytest.mark.parametrize(("mask", "expected"), [([True, False, True], 5.5), ([0.0, np.log(2), -1e4], 11 / 3)])
def test_a_mask_of_bool_hides_keys_and_one_of_floats_is_added(net, mask, expected):
    masked = attention(net, by_token(0), by_token(1, 2, 3), by_token(3, 4, 8), mask=net.input([[[mask]]]))
    net.gives((masked, by_token(expected)))


def test_neighbouring_heads_share_a_key_and_a_value(net):
    shared = attention(net, by_token(0, 0, 0, 0, heads=4), by_token(1, 1, heads=2), by_token(5, 7, heads=2))
    net.gives((shared, by_token(5, 5, 7, 7, heads=4)))


@pytest.mark.parametrize(
    ("interleaved", "depth", "expected"),
    [(False, 0, [-3, 2, 1, 4]), (True, 0, [-2, 1, 3, 4]), (False, 2, [-2, 1, 3, 4])],
)
def test_a_quarter_turn_of_the_first_pair(net, interleaved, depth, expected):
    pairs = (depth or 4) // 2
    cos, sin = net.input([[[0.0, 1.0][:pairs]]]), net.input([[[1.0, 0.0][:pairs]]])
    turned = net.add("rotary_embedding", net.input([[[[1.0, 2.0, 3.0, 4.0]]]]), cos, sin, interleaved, depth)
    net.gives((turned, np.float32([[[expected]]])))


def looked_up(net):
    x, cos, sin = (
        net.input([[[[1.0, 2.0], [1.0, 2.0]]]]),
        net.input([[1.0], [0.0]]),
        net.input([[0.0], [1.0]]),
    )
    return net.add("rotary_embedding", x, cos, sin, False, 0, inputs={3: net.input(np.int64([[1, 0]]))})


def test_positions_pick_the_rows_of_the_tables(net):
    net.gives((looked_up(net), [[[[-2.0, 1.0], [1.0, 2.0]]]]))


def test_a_position_outside_the_table_is_refused(net):
    net.refuses(looked_up(net), "outside its table of 2", feed={"x3": np.int64([[2, 0]])})


def test_keys_past_their_length_are_not_seen(net):
    padded = by_token(1, 2, 3), by_token(3, 4, 8)
    net.gives((attention(net, by_token(0), *padded, key_value_lengths=net.input([2])), by_token(3.5)))
