import tensorrt as trt

DTYPES = {"FLOAT32": trt.float32, "FLOAT16": trt.float16, "INT32": trt.int32, "INT64": trt.int32}


class TensorRTConfigManager:
    config = None

    def __init__(self, config):
        TensorRTConfigManager.config = config


def map_dtype(name):
    if name not in DTYPES:
        raise TypeError(f"no {name}")
    return DTYPES[name]


def weight_to_tensor(network, value, given, op):
    wants_tensor = isinstance(given, trt.Weights) and op != "pd_op.conv2d"
    return network.add_constant(value.shape, given).get_output(0) if wants_tensor else given


def zero_dims_to_one_dims(network, given):
    if isinstance(given, trt.ITensor) and not len(given.shape):
        layer = network.add_shuffle(given)
        layer.reshape_dims = [1]
        return layer.get_output(0)
    return given
