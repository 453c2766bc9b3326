"""A miniature of Paddle's package: the same entry points, with converters written for these tests."""

import os
import sys

import paddle
from paddle.tensorrt import converters as converters

paddle.base.core.register_paddle_plugin()
sys.path.append(os.path.dirname(os.path.dirname(__file__)))


class TensorRTConfig:
    def __init__(self, inputs):
        self.precision = "fp32"
