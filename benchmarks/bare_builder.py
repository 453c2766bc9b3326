"""Print the seconds that the builder alone takes for one leaky_relu, on the shapes of a suite's cases."""

import runpy
import sys
import time

import numpy as np

from opspec.core.case import at
from opspec.tensorrt import trt
from opspec.tensorrt.engine.network import Network

_PACK = 32

cases, seconds = runpy.run_path(sys.argv[1])["SUITE"].cases, 0.0
for first in range(0, len(cases), _PACK):
    network, tensors = Network(), {case.id: case.inputs["x"] for case in cases[first : first + _PACK]}
    for case in cases[first : first + _PACK]:
        x = network.definition.add_input(case.id, trt.float32, tensors[case.id].declared)
        layer = network.definition.add_activation(x, trt.ActivationType.LEAKY_RELU)
        layer.alpha = case.attrs["negative_slope"].value
        network.definition.mark_output(layer.get_output(0))
    feeds = [
        {name: np.zeros(at(tensor.shape, point), np.float32) for name, tensor in tensors.items()}
        for point in ("opt", "min", "max")
    ]
    start = time.perf_counter()
    network.build(feeds)
    seconds += time.perf_counter() - start
print(seconds / len(cases))
