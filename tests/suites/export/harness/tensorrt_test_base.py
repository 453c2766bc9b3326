"""A stand-in for the base class of Paddle's PIR tests. It runs each program, and notes what it saw."""

import unittest

import numpy as np
import paddle


class TensorRTBaseTest(unittest.TestCase):
    dynamic_shape_data = marked = checked = None

    def build(self):
        """Arguments go by position, and a tensor with a profile has a dynamic axis 0."""
        self.main, self.startup = paddle.static.Program(), paddle.static.Program()
        with paddle.static.program_guard(self.main, self.startup):
            arguments = dict(self.api_args)
            for name in self.program_config["feed_list"]:
                array = arguments[name]
                shape = [-1, *array.shape[1:]] if name in self.min_shape else array.shape
                arguments[name] = paddle.static.data(name, shape, array.dtype)
            result = self.python_api(*arguments.values())
        return list(result) if isinstance(result, tuple) else [result]

    def check_marker(self, expected_result):
        self.build()
        self.ops = [op.name() for op in self.main.global_block().ops]
        assert self.target_marker_op in self.ops
        self.marked = expected_result

    def check_trt_result(self, rtol, atol, precision_mode):
        fetches = self.build()
        executor = paddle.static.Executor(paddle.CPUPlace())
        executor.run(self.startup)
        feed = {name: self.api_args[name] for name in self.program_config["feed_list"]}
        self.outputs = executor.run(self.main, feed=feed, fetch_list=fetches)
        assert len(self.outputs) == len(fetches)
        for shapes in (self.min_shape, self.max_shape):
            drawn = {name: self.draw(name, shape) for name, shape in shapes.items()}
            executor.run(self.main, feed=feed | drawn, fetch_list=fetches)
        self.checked = (precision_mode, atol, rtol)

    def draw(self, name, shape):
        if self.dynamic_shape_data:
            return self.dynamic_shape_data[name](shape)
        return (9 * np.random.randn(*shape)).astype(self.api_args[name].dtype)
