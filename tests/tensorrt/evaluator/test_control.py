import pytest

from opspec.tensorrt import trt
from opspec.tensorrt.evaluator.layer import READERS

SUM, LESS = trt.ElementWiseOperation.SUM, trt.ElementWiseOperation.LESS


def running_sums(net, values, trips, reverse=False, kind=trt.LoopOutput.CONCATENATE):
    """The last sum, and all of them."""
    x, trips, loop = net.input(values, [-1]), net.constant(trips), net.definition.add_loop()
    loop.add_trip_limit(trips, trt.TripLimit.COUNT)
    before = loop.add_recurrence(net.constant(0.0))
    after = net.add("elementwise", before.get_output(0), loop.add_iterator(x, 0, reverse).get_output(0), SUM)
    before.set_input(1, after)
    stacked = loop.add_loop_output(after, kind, 0)
    stacked.set_input(1, trips)
    return loop.add_loop_output(before.get_output(0), trt.LoopOutput.LAST_VALUE).get_output(
        0
    ), stacked.get_output(0)


@pytest.mark.parametrize(
    ("trips", "options", "last", "sums"),
    [
        (3, {}, 7.0, [1.0, 3.0, 7.0]),
        (3, {"reverse": True}, 7.0, [4.0, 6.0, 7.0]),
        (3, {"kind": trt.LoopOutput.REVERSE}, 7.0, [7.0, 3.0, 1.0]),
    ],
)
def test_counted_loop(net, trips, options, last, sums):
    net.gives(*zip(running_sums(net, [1.0, 2.0, 4.0], trips, **options), (last, sums), strict=True))


def test_an_iterator_past_its_end_is_refused(net):
    net.refuses(running_sums(net, [1.0, 2.0], 2)[0], "index 1 of an axis of 1", feed={"x0": [1.0]})


def test_while_loop(net):
    start, limit, loop = net.input(1.0), net.input(10.0), net.definition.add_loop()
    power = loop.add_recurrence(start)
    value = power.get_output(0)
    loop.add_trip_limit(net.add("elementwise", value, limit, LESS), trt.TripLimit.WHILE)
    power.set_input(1, net.add("elementwise", value, value, SUM))
    net.gives((loop.add_loop_output(value, trt.LoopOutput.LAST_VALUE).get_output(0), 16.0))


def test_what_a_loop_reads_from_outside_is_kept_for_it(net, monkeypatch):
    calls = []
    monkeypatch.setitem(READERS, "UNARY", lambda layer: lambda x: calls.append(x) or -x)
    step = net.add("unary", net.input(2.0), trt.UnaryOperation.NEG)
    loop = net.definition.add_loop()
    loop.add_trip_limit(net.constant(3), trt.TripLimit.COUNT)
    total = loop.add_recurrence(net.add("elementwise", step, step, SUM))
    total.set_input(1, net.add("elementwise", total.get_output(0), step, SUM))
    net.gives((loop.add_loop_output(total.get_output(0), trt.LoopOutput.LAST_VALUE).get_output(0), -10.0))
    assert len(calls) == 1


@pytest.mark.parametrize(("condition", "divisor", "expected"), [(True, 2, [3]), (False, 0, [6])])
def test_only_the_chosen_branch_runs(net, condition, divisor, expected):
    conditional = net.definition.add_if_conditional()
    conditional.set_condition(net.input(condition))
    x, divisor = (conditional.add_input(net.input([value])).get_output(0) for value in (6, divisor))
    quotient = net.add("elementwise", x, divisor, trt.ElementWiseOperation.DIV)
    total = net.add("elementwise", x, divisor, SUM)
    net.gives((conditional.add_output(quotient, total).get_output(0), expected))
