from opspec.tensorrt import converter, trt


@converter("custom_op.soft_clip")
def soft_clip(network, paddle_op, inputs):
    limit = paddle_op.attrs()["limit"]
    layer = network.add_activation(inputs[0], trt.ActivationType.SCALED_TANH)
    layer.alpha, layer.beta = limit, 1 / limit
    return layer.get_output(0)
