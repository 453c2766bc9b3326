import subprocess
import sys

import numpy as np
import pytest

from opspec.core.errors import Unsupported
from opspec.core.outcome import Failure, Stage
from opspec.tensorrt.engine.network import Network
from opspec.tensorrt.library import to_numpy, to_trt, trt


def network_of(build, **inputs):
    network = Network()
    tensors = [network.definition.add_input(name, *declared) for name, declared in inputs.items()]
    y = build(network.definition, *tensors).get_output(0)
    y.name = "y"
    network.definition.mark_output(y)
    return network


def negate(definition, x):
    return definition.add_unary(x, trt.UnaryOperation.NEG)


def reshape(definition, x, shape):
    layer = definition.add_shuffle(x)
    layer.set_input(1, shape)
    return layer


def failure_of(network, *feeds):
    with pytest.raises(Failure) as caught:
        network.run(feeds)
    return caught.value


@pytest.mark.parametrize("dtype", ["float32", "float16", "int32", "int64"])
def test_one_engine_serves_every_size(dtype):
    rows = [[1, 2], [], [3], [4, 5, 6]]
    results = network_of(negate, x=(to_trt(dtype), [-1])).run([{"x": np.array(r, dtype)} for r in rows])
    assert [result["y"].tolist() for result in results] == [[-1, -2], [], [-3], [-4, -5, -6]]
    assert all(result["y"].dtype == dtype for result in results)


def test_0d_and_strided_feeds():
    assert network_of(negate, x=(trt.float32, [])).run([{"x": np.float32(2)}])[0]["y"].tolist() == -2
    feed = {"x": np.float32([[1, 2], [3, 4]]).T}
    assert network_of(negate, x=(trt.float32, [2, 2])).run([feed])[0]["y"].tolist() == [[-1, -3], [-2, -4]]


@pytest.mark.parametrize("dtype", ["int32", "int64"])
def test_a_shape_input_changes_between_feeds(dtype):
    network = network_of(reshape, x=(trt.int32, [-1]), shape=(to_trt(dtype), [2]))
    feeds = [{"x": np.arange(2 * n, dtype="i4"), "shape": np.array([n, 2], dtype)} for n in (2, 1)]
    assert [result["y"].tolist() for result in network.run(feeds)] == [[[0, 1], [2, 3]], [[0, 1]]]


def test_a_corner_of_the_profile_that_is_no_feed_need_not_work():
    network = network_of(reshape, x=(trt.int32, [12]), shape=(trt.int32, [2]))
    feeds = [{"x": np.arange(12, dtype="i4"), "shape": np.int32(shape)} for shape in ([3, 4], [4, 3])]
    assert [result["y"].shape for result in network.run(feeds)] == [(3, 4), (4, 3)]


def test_a_shape_output():
    network = network_of(lambda definition, x: definition.add_shape(x), x=(trt.float32, [-1, 2]))
    results = network.run([{"x": np.zeros((n, 2), "f4")} for n in (3, 1)])
    assert [result["y"].tolist() for result in results] == [[3, 2], [1, 2]]


def test_a_network_that_tensorrt_refuses_is_a_build_error():
    network = network_of(
        lambda definition, a, b: definition.add_elementwise(a, b, trt.ElementWiseOperation.SUM),
        a=(trt.float32, [1]),
        b=(trt.int32, [1]),
    )
    failure = failure_of(network, {"a": np.float32([1]), "b": np.int32([1])})
    assert failure.stage is Stage.BUILD_ERROR
    assert "same input types" in failure.message and "Cuda" not in failure.message
    assert Network().errors() == []


def test_a_bad_setter_is_a_build_error_though_tensorrt_would_build():
    def softmax(definition, x):
        layer = definition.add_softmax(x)
        layer.axes = 0b11
        return layer

    network = network_of(softmax, x=(trt.float32, [2, 2]))
    assert network.errors()
    assert failure_of(network, {"x": np.zeros((2, 2), "f4")}).stage is Stage.BUILD_ERROR


def test_a_shape_that_fits_only_at_opt_is_a_build_error():
    def baked(definition, x):
        layer = definition.add_shuffle(x)
        layer.reshape_dims = (2, 2)
        return layer

    failure = failure_of(
        network_of(baked, x=(trt.float32, [-1])), *({"x": np.zeros(n, "f4")} for n in (4, 6))
    )
    assert failure.stage is Stage.BUILD_ERROR
    assert "not self-consistent" in failure.message


@pytest.mark.parametrize(
    ("feed", "message"),
    [
        ({}, "nothing is fed"),
        ({"x": np.int32([1])}, "fed int32"),
        ({"x": np.float32([1, 2])}, "fed float32[2]"),
    ],
)
def test_a_wrong_feed_is_a_fault_of_opspec(feed, message):
    failure = failure_of(network_of(negate, x=(trt.float32, [1])), feed)
    assert failure.stage is Stage.OPSPEC_FAULT
    assert message in failure.message


def test_describe():
    lines = network_of(negate, x=(trt.float16, [-1, 2])).describe().splitlines()
    assert lines == ["x: half[-1, 2] = input", "y: half[-1, 2] = unary.neg(x)"]


def test_a_description_shows_each_layers_settings():
    def build(definition, x):
        turned = definition.add_shuffle(x)
        turned.first_transpose = [1, 0]
        leaky = definition.add_activation(turned.get_output(0), trt.ActivationType.LEAKY_RELU)
        leaky.alpha = 0.25
        steps = definition.add_constant([1, 8], weights).get_output(0)
        return definition.add_elementwise(leaky.get_output(0), steps, trt.ElementWiseOperation.SUM)

    weights = np.arange(8, dtype=np.float32)
    assert network_of(build, x=(trt.float32, [8, 2])).describe().splitlines()[1:4] == [
        "%1: float[2, 8] = shuffle(x, first_transpose=[1, 0], zero_is_placeholder=True)",
        "%2: float[2, 8] = activation.leaky_relu(%1, alpha=0.25, beta=0)",
        "%3: float[1, 8] = constant(weights=[0, 1, 2, 3, 4, 5, ...], shape=[1, 8])",
    ]


def test_describing_a_broken_network_adds_no_errors():
    network = network_of(lambda definition, x: definition.add_concatenation([x]), x=(trt.float32, []))
    before = network.errors()
    assert "[?] = concatenation(x, axis=0)" in network.describe()
    assert network.errors() == before


def test_dtypes_that_one_side_lacks():
    with pytest.raises(Unsupported, match="float64"):
        to_trt(np.float64)
    with pytest.raises(Unsupported, match="FP8"):
        to_numpy(trt.fp8)


def test_importing_needs_no_paddle_and_starts_no_cuda():
    script = """
import sys
from opspec.tensorrt.engine import network as engine
assert "paddle" not in sys.modules
assert engine._search.cache_info().misses == engine._builder.cache_info().misses == 0
"""
    subprocess.run([sys.executable, "-c", script], check=True)
