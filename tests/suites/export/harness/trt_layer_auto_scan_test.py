"""A stand-in for the base class of Paddle's auto-scan tests. It runs each program, and notes what it saw."""

import enum
import unittest
from types import SimpleNamespace

import paddle

SkipReasons = enum.Enum("SkipReasons", ["TRT_NOT_IMPLEMENTED", "TRT_NOT_SUPPORT"])


class TrtLayerAutoScanTest(unittest.TestCase):
    def setUp(self):
        self.trt_param, self.dynamic_shape = SimpleNamespace(), SimpleNamespace()
        self.skips, self.seen = [], []

    def generate_op_config(self, ops):
        return ops

    def create_inference_config(self):
        return SimpleNamespace(**vars(self.trt_param), **vars(self.dynamic_shape))

    def add_skip_case(self, teller, reason, note):
        self.skips.append((teller, reason.name, note))

    def assert_op_size(self, trt_engine_num, paddle_op_num):
        self.seen[-1].nodes = (trt_engine_num, paddle_op_num)

    def run_test(self):
        for program in self.sample_program_configs():
            with paddle.pir_utils.OldIrGuard():
                outputs = run(program)
            for config, nodes, tolerance in self.sample_predictor_configs(program):
                skips = [(reason, note) for teller, reason, note in self.skips if teller(program, config)]
                seen = {"program": program, "outputs": outputs, "tolerance": tolerance, "skips": skips}
                self.seen.append(SimpleNamespace(**seen, **vars(config), nodes=None))
                self.assert_op_size(*nodes)


def run(config):
    main = paddle.static.Program()
    block = main.global_block()
    feed = {name: tensor.data for name, tensor in (config.inputs | config.weights).items()}
    for name, array in feed.items():
        block.create_var(name=name, shape=array.shape, dtype=array.dtype)
    for op in config.ops:
        for name in (name for names in op["op_outputs"].values() for name in names):
            block.create_var(name=name, dtype=op.get("outputs_dtype", {}).get(name, "float32"))
        block.append_op(
            type=op["op_type"], inputs=op["op_inputs"], outputs=op["op_outputs"], attrs=op["op_attrs"]
        )
    return paddle.static.Executor(paddle.CPUPlace()).run(main, feed=feed, fetch_list=config.outputs)
