"""The GPU wheel's path, against stand-ins for what a CPU wheel lacks. Programs and the executor are real."""

import os
import sys
from types import SimpleNamespace

import numpy as np
import paddle
import pytest

from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage
from opspec.core.registry.variant import Variant
from opspec.targets.paddle_trt import wheel
from opspec.workers.target_service import TargetService

X = np.array([[-1.0, 2.0], [3.0, -4.0], [5.0, -6.0]], np.float32)


class Pipeline:
    """Marks relu, and puts an `abs` in its place as the engine."""

    def __init__(self):
        self.marks, self.error, self.replaces, self.configs = True, None, True, []

    def Input(self, **shapes):
        return SimpleNamespace(**shapes)

    def TensorRTConfig(self, inputs, min_subgraph_size=3):
        return SimpleNamespace(inputs=inputs, min_subgraph_size=min_subgraph_size)

    def add_pass(self, name, attrs):
        assert name == "trt_op_marker_pass"

    def run(self, program):
        if self.marks:
            self._relu(program).set_bool_attr("__l_trt__", True)

    def convert_to_trt(self, program, config, scope):
        self.configs.append(config)
        if self.error:
            raise self.error
        program = program.clone()
        relu = self._relu(program)
        with paddle.static.program_guard(program):
            engine = paddle.abs(relu.operand_source(0))
        engine.get_defining_op().move_before(relu)
        if self.replaces:
            relu.result(0).replace_all_uses_with(engine)
            program.global_block().remove_op(relu)
        return program

    def _relu(self, program):
        return next(op for op in program.global_block().ops if op.name() == "pd_op.relu")


@pytest.fixture
def pipeline(monkeypatch):
    pipeline = Pipeline()
    registry = SimpleNamespace(converter_registry=SimpleNamespace(_registry={"pd_op.relu": []}))
    monkeypatch.setitem(sys.modules, "paddle.tensorrt.export", pipeline)
    monkeypatch.setitem(sys.modules, "paddle.tensorrt.register", registry)
    monkeypatch.setitem(sys.modules, "tensorrt", SimpleNamespace(__version__="10.5.0"))
    monkeypatch.setattr(wheel, "available", lambda: True)
    monkeypatch.setattr(wheel, "ENGINE_OP", "pd_op.abs")
    monkeypatch.setattr(paddle.pir, "PassManager", lambda opt_level: pipeline)
    monkeypatch.setattr(paddle, "CUDAPlace", lambda index: paddle.CPUPlace())
    monkeypatch.setattr(paddle.device.cuda, "get_device_name", lambda: "a card")
    monkeypatch.setattr(paddle.device, "synchronize", lambda place: None)
    monkeypatch.setenv("NVIDIA_TF32_OVERRIDE", "1")
    return pipeline


@pytest.fixture
def relu(program):
    return program("paddle.nn.functional.relu", "relu", x=(X[:2], X, X[:1]))


def service():
    return TargetService(Variant.parse("paddle-trt"), {})


def outcome(program):
    with pytest.raises(Failure) as caught:
        service().run([program])
    return caught.value.outcome.stage, caught.value.outcome.marked


def test_the_numbers_come_from_the_engine(pipeline, relu):
    [outputs] = service().run([relu])
    assert [got.tolist() for [got] in outputs] == [abs(x).tolist() for x in (X[:2], X, X[:1])]


def test_paddle_warms_up_on_the_cases_own_data(pipeline, relu):
    service().run([relu])
    [config] = pipeline.configs
    assert config.min_subgraph_size == 1
    assert [x.tolist() for x in config.inputs[0].generate_input_data()] == [X[:n].tolist() for n in (1, 2, 3)]


def test_each_case_of_a_pack_is_converted_alone(pipeline, relu, program):
    other = program("paddle.nn.functional.relu", "relu", x=X)
    assert [len(outputs) for outputs in service().run([relu, other])] == [3, 1]
    assert [len(config.inputs) for config in pipeline.configs] == [1, 1]


def test_an_op_that_the_marker_declines(pipeline, relu):
    pipeline.marks = False
    assert outcome(relu) == (Stage.DECLINED, False)
    assert not pipeline.configs


def test_a_marked_op_that_stays_outside_the_engine_does_not_pass(pipeline, relu):
    pipeline.replaces = False
    assert outcome(relu) == (Stage.CONVERT_ERROR, True)


def test_a_marked_op_that_vanishes_without_an_engine_does_not_pass(pipeline, relu, monkeypatch):
    monkeypatch.setattr(wheel, "ENGINE_OP", "pd_op.tensorrt_engine")
    assert outcome(relu) == (Stage.CONVERT_ERROR, True)


@pytest.mark.parametrize(
    ("error", "stage"),
    [(KeyError("axis"), Stage.CONVERT_ERROR), (AssertionError("Failed to build engine."), Stage.BUILD_ERROR)],
)
def test_failures_after_the_marker(pipeline, relu, error, stage):
    pipeline.error = error
    assert outcome(relu) == (stage, True)


def test_a_conversion_that_breaks_cuda_is_a_crash(pipeline, relu, monkeypatch):
    def synchronize(place):
        raise OSError("CUDA error(700)")

    pipeline.error = OSError("an illegal memory access")
    monkeypatch.setattr(paddle.device, "synchronize", synchronize)
    assert outcome(relu) == (Stage.CRASH, True)


def test_tf32_is_turned_off(pipeline):
    service()
    assert os.environ["NVIDIA_TF32_OVERRIDE"] == "0"


def test_a_program_with_nothing_fed(pipeline, program):
    assert outcome(program("paddle.nn.functional.relu", "relu", ["x"], x=X)) == (Stage.DECLINED, True)


def test_about(pipeline):
    about = service().about()
    assert (about.device, about.converters) == ("GPU (a card)", ("pd_op.relu",))
    assert (about.versions["paddle-trt"], about.versions["tensorrt"]) == (paddle.__version__, "10.5.0")


def test_a_wheel_without_tensorrt(pipeline, monkeypatch):
    monkeypatch.setitem(sys.modules, "paddle.tensorrt.export", None)
    with pytest.raises(OpspecError, match="install the tensorrt"):
        service()


def test_a_tensorrt_that_paddle_cannot_use_is_refused_once(pipeline, monkeypatch):
    monkeypatch.setitem(sys.modules, "tensorrt", SimpleNamespace(__version__="11.0.0.1"))
    monkeypatch.setattr(paddle, "__version__", "3.3.1")
    with pytest.raises(OpspecError, match="cannot use TensorRT 11"):
        TargetService(Variant.parse("paddle-trt"), {})
