"""The layers that small models become. Each must also give Paddle's result."""

import collections
import gc

import numpy as np
import paddle
import pytest

from opspec.core.terms import ProgramFormat
from opspec.graph.graph import Graph, Profile
from opspec.targets.tensorrt import TensorRT
from opspec.tensorrt import trt
from opspec.tensorrt.engine.conversion import Conversion
from opspec.tensorrt.evaluator.layer import kind_of

F = paddle.nn.functional
IMAGES = [(2, 3, 8, 9), (1, 3, 1, 1), (3, 3, 12, 12)]


def graph_of(model, shapes):
    """The model takes its input, and a function that makes a weight of a given shape."""
    draw, weights, program = np.random.default_rng(0), {}, paddle.static.Program

    def weight(*shape):
        weights[name := f"w{len(weights)}"] = draw.uniform(0.1, 1, shape).astype("float32")
        return paddle.create_parameter(shape, "float32", attr=paddle.ParamAttr(name))

    with paddle.pir_utils.IrGuard(), paddle.static.program_guard(main := program(), program()):
        dims = [sizes[0] if len(set(sizes)) == 1 else -1 for sizes in zip(*shapes, strict=True)]
        y = model(paddle.static.data("x", dims), weight)
    feeds = [{"x": draw.normal(size=shape).astype("float32")} for shape in shapes]
    profile = Profile(*[feeds[0]] * 3)
    return Graph(
        program=main, format=ProgramFormat.PIR, outputs=[y], weights=weights, feeds=feeds, profile=profile
    )


def layers(model, shapes=IMAGES, **own_converters):
    """Count the layers by kind, but for the one that marks the output."""
    graph = graph_of(model, shapes)
    own = {f"pd_op.{op}": convert for op, convert in own_converters.items()}
    conversion = Conversion(graph, TensorRT({}).converters | own)
    conversion.fill()
    # Weights that were computed on the way must live as long as the network.
    gc.collect()
    for (got,), (wanted,) in zip(conversion.run(), graph.run_on_paddle(), strict=True):
        np.testing.assert_allclose(got, wanted, 1e-5, 1e-5, strict=True)
    definition = conversion.network.definition
    return collections.Counter(kind_of(definition.get_layer(i)) for i in range(definition.num_layers - 1))


def test_each_op_of_a_convolutional_block_is_one_layer():
    def block(x, weight):
        normal = F.batch_norm(F.conv2d(x, weight(4, 3, 3, 3), padding=1), *(weight(4) for _ in range(4)))
        return F.max_pool2d(F.relu(normal), 3, 2, 1)

    assert layers(block) == {"CONVOLUTION": 1, "SCALE": 1, "ACTIVATION": 1, "POOLING": 1}


def test_constants_are_folded_from_one_op_to_the_next():
    found = layers(lambda x, weight: x + (weight(3) * weight(1) + 2).reshape([3, 1, 1]))
    assert found == {"CONSTANT": 1, "ELEMENTWISE": 1}


def test_a_users_converter_gets_a_folded_constant_as_a_tensor():
    def add(network, paddle_op, inputs):
        return network.add_elementwise(*inputs, trt.ElementWiseOperation.SUM).get_output(0)

    found = layers(lambda x, weight: x + weight(3).reshape([1, 3, 1, 1]), add=add)
    assert found == {"CONSTANT": 1, "ELEMENTWISE": 1}


@pytest.mark.parametrize("exclusive", [True, False])
def test_a_mean_pool_pads_by_itself(exclusive):
    assert layers(lambda x, _: F.avg_pool2d(x, 3, 2, 1, exclusive=exclusive)) == {"POOLING": 1}


def test_a_window_that_may_overhang_is_padded_first():
    assert layers(lambda x, _: F.max_pool2d(x, 2))["SLICE"] == 1
    assert layers(lambda x, _: F.max_pool2d(x, 2), [(1, 3, 4, 4), (2, 3, 4, 4)]) == {"POOLING": 1}


def test_a_reshape_that_only_copies_sizes_works_out_no_rest():
    found = layers(lambda x, _: x.reshape([0, 0, 2, 3]), [(2, 5, 6), (1, 1, 6), (0, 4, 6)])
    assert found.total() < 20


def test_a_model_deeper_than_pythons_stack():
    def chain(x, _):
        for _ in range(1200):
            x = F.relu(x)
        return x

    conversion = Conversion(graph_of(chain, [(2,)]), TensorRT({}).converters)
    conversion.fill()
    assert conversion.network.definition.num_layers == 1201
