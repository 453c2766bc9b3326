"""Converters that are right for one op alone, and wrong beside another or after it. For test_groups.py."""

from opspec.tensorrt import converter, trt

kept = {}


def activation(network, x, name, alpha=0.0):
    layer = network.add_activation(x, getattr(trt.ActivationType, name))
    layer.alpha = alpha
    return layer


@converter("pd_op.tanh")
def first_input_of_the_network(network, paddle_op, inputs):
    return activation(network, network.get_input(0), "TANH").get_output(0)


@converter("pd_op.relu")
def fixed_name(network, paddle_op, inputs):
    layer = activation(network, inputs[0], "RELU")
    layer.name = "relu"
    return layer.get_output(0)


@converter("pd_op.leaky_relu")
def last_slope_of_the_network(network, paddle_op, inputs):
    result = activation(network, inputs[0], "LEAKY_RELU").get_output(0)
    for layer in map(network.get_layer, range(network.num_layers)):
        if layer.type == trt.LayerType.ACTIVATION:
            layer.__class__ = trt.IActivationLayer
            layer.alpha = paddle_op.attrs()["negative_slope"]
    return result


@converter("pd_op.elu")
def first_alpha_of_the_process(network, paddle_op, inputs):
    alpha = kept.setdefault("alpha", paddle_op.attrs()["alpha"])
    return activation(network, inputs[0], "ELU", alpha).get_output(0)


@converter("pd_op.sigmoid")
def leaves_a_mark(network, paddle_op, inputs):
    kept["mark"] = True
    return activation(network, inputs[0], "SIGMOID").get_output(0)


@converter("pd_op.softsign")
def reads_the_mark(network, paddle_op, inputs):
    return activation(network, inputs[0], "TANH" if "mark" in kept else "SOFTSIGN").get_output(0)


@converter("pd_op.sin")
def fixed_name_and_no_matrices(network, paddle_op, inputs):
    if len(inputs[0].shape) == 2:
        raise ValueError("no matrices")
    layer = network.add_unary(inputs[0], trt.UnaryOperation.SIN)
    layer.name = "sin" if inputs[0].shape[0] in (2, 5) else layer.name
    return layer.get_output(0)
