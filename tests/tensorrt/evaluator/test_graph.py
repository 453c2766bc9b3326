import tracemalloc

import numpy as np
import pytest

from opspec.core.outcome import Failure, Stage
from opspec.tensorrt import trt
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.evaluator.layer import READERS

NEG = trt.UnaryOperation.NEG


def test_layers_need_not_be_in_order(net):
    x = net.input([4.0])
    late = net.layer("unary", x, NEG)
    late.set_input(0, net.add("unary", x, trt.UnaryOperation.SQRT))
    net.gives((late.get_output(0), [-2.0]))


def test_a_layer_that_no_output_needs_does_not_run(net):
    x = net.input([0])
    net.add("elementwise", x, x, trt.ElementWiseOperation.DIV)
    net.gives((x, [0]))


def test_a_chain_deeper_than_pythons_stack(net):
    y = net.input([1.0])
    for _ in range(1501):
        y = net.add("unary", y, NEG)
    net.definition.mark_output(y)
    assert evaluate(net.definition, [net.feed])[0][y.name].tolist() == [-1]


def test_a_tensor_is_freed_after_its_last_reader(net):
    y = net.input(np.ones(1 << 18, np.float32))
    for _ in range(50):
        y = net.add("unary", y, NEG)
    net.definition.mark_output(y)
    tracemalloc.start()
    try:
        evaluate(net.definition, [net.feed])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 4 * net.feed["x0"].nbytes


def test_results_do_not_share_memory_with_feeds(net):
    y = net.add("identity", net.input([1.0]))
    net.definition.mark_output(y)
    assert not np.shares_memory(evaluate(net.definition, [net.feed])[0][y.name], net.feed["x0"])


def test_a_layer_that_the_evaluator_lacks_is_a_fault_of_opspec(net, monkeypatch):
    monkeypatch.delitem(READERS, "UNARY")
    net.refuses(net.add("unary", net.input([1.0]), NEG), "does not cover unary.neg", Stage.OPSPEC_FAULT)


def test_a_dtype_that_the_evaluator_lacks_is_a_fault_of_opspec(net):
    y = net.add("cast", net.add("cast", net.input([1.0]), trt.fp8), trt.float32)
    net.definition.mark_output(y)
    with pytest.raises(Failure, match=r"does not cover cast.*FP8") as caught:
        evaluate(net.definition, [net.feed])
    assert caught.value.stage is Stage.OPSPEC_FAULT


def test_each_layer_rounds_to_bfloat16(net):
    # bfloat16 has 8 bits of precision, so the step after 256 is 2, and a tie goes to the even neighbour.
    x = net.add("cast", net.input([256.0, 257.0, 259.0, 1e38]), trt.bfloat16)
    one = net.add("cast", net.constant([1.0]), trt.bfloat16)
    total = net.add("elementwise", x, one, trt.ElementWiseOperation.SUM)
    net.gives((net.add("cast", total, trt.float32), [256.0, 256.0, 260.0, 150 * 2.0**119]))


def test_a_shape_other_than_tensorrt_infers_is_a_fault_of_opspec(net, monkeypatch):
    monkeypatch.setitem(READERS, "UNARY", lambda layer: lambda x: x[:1])
    net.refuses(net.add("unary", net.input([1.0, 2.0]), NEG), r"infers float32\[2\]", Stage.OPSPEC_FAULT)
