"""The GPU runner against stand-ins for CUDA and an engine. None of this shows what a real GPU does."""

import ctypes
import mmap
import os
import re

import numpy as np
import pytest

from opspec.core.outcome import Failure, Stage
from opspec.tensorrt import library, trt
from opspec.tensorrt.engine import network
from opspec.tensorrt.gpu import diagnosis, driver
from opspec.tensorrt.gpu import runner as gpu


class Cuda:
    """A driver whose device memory is the host's. It fails the function named by `broken`."""

    def __init__(self, broken=None, status=700):
        self.broken, self.status = broken, status
        self.memory = {}

    def __getattr__(self, name):
        return lambda *arguments: self.status if name == self.broken else 0

    def cuDriverGetVersion(self, version):
        version._obj.value = 12040

    def cuGetErrorString(self, status, words):
        words._obj.value = {100: b"no device", 700: b"illegal address"}.get(status)

    def cuDeviceGetName(self, name, *_):
        name.value = b"Stand-in"

    def cuMemAlloc_v2(self, address, size):
        assert size.value > 0
        block = ctypes.create_string_buffer(size.value)
        address._obj.value = ctypes.addressof(block)
        self.memory[address._obj.value] = block

    def cuMemFree_v2(self, address):
        del self.memory[address.value]

    def cuMemcpyHtoD_v2(self, device, host, size):
        assert size.value <= len(self.memory[device.value])
        ctypes.memmove(device.value, host, size.value)

    def cuMemcpyDtoH_v2(self, host, device, size):
        assert size.value <= len(self.memory[device.value])
        ctypes.memmove(host, device.value, size.value)


def integers(address, count):
    return (ctypes.c_int32 * count).from_address(address)


class Engine:
    """A runtime, an engine and its context in one: y is x times a factor that is read from the host."""

    names = ("x", "factor", "y")
    num_io_tensors = 3

    def __init__(self, cuda, late=False, loads=True):
        self.cuda, self.late, self.loads = cuda, late, loads
        self.shapes, self.addresses = {}, {}

    def deserialize_cuda_engine(self, plan):
        return self

    def create_execution_context(self):
        return self if self.loads else None

    def get_tensor_name(self, index):
        return self.names[index]

    def get_tensor_dtype(self, name):
        return trt.int32

    def get_tensor_location(self, name):
        return trt.TensorLocation.HOST if name == "factor" else trt.TensorLocation.DEVICE

    def get_tensor_mode(self, name):
        return trt.TensorIOMode.OUTPUT if name == "y" else trt.TensorIOMode.INPUT

    def get_tensor_shape(self, name):
        return (-1,) if self.late else self.shapes["x"]

    def set_input_shape(self, name, shape):
        self.shapes[name] = shape
        return shape <= (4,)

    def set_tensor_address(self, name, address):
        self.addresses[name] = address

    def set_output_allocator(self, name, allocator):
        self.allocator = allocator

    def execute_async_v3(self, stream):
        (count,) = self.shapes["x"]
        assert self.addresses["x"] in self.cuda.memory and self.addresses["factor"] not in self.cuda.memory
        if self.late:
            self.addresses["y"] = self.allocator.reallocate_output_async("y", None, 4 * count, 256, stream)
            self.allocator.notify_shape("y", (count,))
        (factor,) = integers(self.addresses["factor"], 1)
        integers(self.addresses["y"], count)[:] = [factor * x for x in integers(self.addresses["x"], count)]
        return True


def run(cuda, *rows, errors=list, **options):
    card = gpu.Gpu(driver.Driver(cuda), Engine(cuda, **options))
    feeds = [{"x": row, "factor": np.int32(10)} for row in rows]
    return [outputs["y"].tolist() for outputs in card.run(b"plan", feeds, errors)]


@pytest.mark.parametrize("late", [False, True])
def test_feeds_reach_the_device_and_outputs_come_back(late):
    cuda = Cuda()
    assert run(cuda, np.int32([1, 2]), np.int32([]), np.int32([3, 4, 5])[::2], late=late) == [
        [10, 20],
        [],
        [30, 50],
    ]
    assert not cuda.memory


@pytest.mark.parametrize(
    ("broken", "size", "options", "stage", "message"),
    [
        (None, 1, {"loads": False}, Stage.BUILD_ERROR, "cannot load"),
        (None, 5, {}, Stage.MISMATCH, "refuses feed 1 of 1"),
        (None, 1, {"errors": lambda: ["a logged error"]}, Stage.MISMATCH, "a logged error"),
        ("cuCtxSynchronize", 1, {}, Stage.CRASH, r"CUDA error 700 \(illegal address\)"),
        ("cuCtxSynchronize", 1, {"loads": False}, Stage.CRASH, "CUDA error 700"),
    ],
)
def test_failures_have_their_stage_and_leak_no_memory(broken, size, options, stage, message):
    cuda = Cuda(broken)
    with pytest.raises(Failure, match=message) as caught:
        run(cuda, np.ones(size, "i4"), **options)
    assert caught.value.stage is stage
    assert not cuda.memory


@pytest.fixture
def with_cuda(monkeypatch):
    """This puts a stand-in in the place of libcuda, for opspec alone. TensorRT still finds no driver."""
    if network.device() != network.EVALUATOR:
        pytest.skip("this machine has a real GPU")
    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)
    monkeypatch.setattr(network, "STANDARD_NOT_USED", None)
    network._search.cache_clear()
    yield lambda cuda: monkeypatch.setattr(ctypes, "CDLL", lambda name: cuda)
    network._search.cache_clear()


def why_no_gpu():
    assert network.device() == network.EVALUATOR
    [note] = network.about_tensorrt({}).notes
    return note


@pytest.mark.parametrize(
    ("broken", "status", "hidden", "expected"),
    [
        ("cuInit", 100, None, r"cuInit failed with CUDA error 100 \(no device\).*nvidia-smi"),
        ("cuInit", 100, "", "unset CUDA_VISIBLE_DEVICES"),
        ("cuDevicePrimaryCtxRetain", 46, None, r"error 46 \(unknown\).*the GPU is free"),
    ],
)
def test_a_driver_that_does_not_start_says_why(with_cuda, monkeypatch, broken, status, hidden, expected):
    with_cuda(Cuda(broken, status))
    if hidden is not None:
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", hidden)
    assert re.search(expected, why_no_gpu())


def test_an_old_driver_is_named_with_its_error_and_networks_still_run(with_cuda):
    # The error 35 is the real TensorRT's.
    with_cuda(Cuda())
    assert re.search(r"supports CUDA 12\.4.*error 35.*pip install tensorrt-rtx-cu12", why_no_gpu())
    assert negation().run([{"x": np.float32([2])}])[0]["y"].tolist() == [-2]


def test_a_card_that_tensorrt_rtx_does_not_take_points_to_standard_tensorrt():
    why = diagnosis.unusable(driver.Driver(Cuda()), ["no such compute capability"])
    assert re.search("Stand-in: no such compute capability.*pip install 'tensorrt>=10.8'", str(why))


def test_standard_tensorrt_without_a_usable_gpu_is_refused(with_cuda, monkeypatch):
    with_cuda(Cuda())
    monkeypatch.setattr(network, "IS_RTX", False)
    with pytest.raises(driver.NoGpu):
        network.device()


def test_the_evaluator_does_not_take_over_from_a_gpu_that_an_earlier_child_had(with_cuda, monkeypatch):
    monkeypatch.setattr(network, "_HAD_GPU", mmap.mmap(-1, 1))
    if not (child := os.fork()):
        try:
            network._try_gpu = lambda: gpu.Gpu(driver.Driver(Cuda()), None)
            network.device()
        finally:
            os._exit(0)
    os.waitpid(child, 0)
    with_cuda(Cuda("cuDevicePrimaryCtxRetain", 2))
    with pytest.raises(Failure, match=r"no longer be used.*CUDA error 2"):
        negation()


def negation():
    made = network.Network()
    x = made.definition.add_input("x", trt.float32, (1,))
    y = made.definition.add_unary(x, trt.UnaryOperation.NEG).get_output(0)
    y.name = "y"
    made.definition.mark_output(y)
    return made


def test_a_build_that_breaks_cuda_is_a_crash(with_cuda, monkeypatch):
    # With no real driver, TensorRT builds nothing for the current GPU.
    card = gpu.Gpu(driver.Driver(Cuda("cuCtxSynchronize")), None)
    monkeypatch.setattr(network, "_gpu", lambda: card)
    with pytest.raises(Failure, match="CUDA error 700") as caught:
        negation().build([{"x": np.float32([2])}])
    assert caught.value.stage is Stage.CRASH


def test_engines_are_built_without_tf32_and_keep_their_nans():
    config = network._config(for_this_gpu=False)
    assert config.get_flag(trt.BuilderFlag.STRICT_NANS) and not config.get_flag(trt.BuilderFlag.TF32)


@pytest.mark.parametrize(
    ("status", "version", "builder", "expected"),
    [
        (0, "10.8.0.43", "str", None),
        (0, "11.1.0", "str", None),
        (0, "8.6.1", "str", "8.6.1 is too old. `pip install"),
        (0, "10.5.0", "str", "10.5.0 is too old"),
        (0, "10.16.0", "None", "it cannot start"),
        (100, "10.16.0", "str", "only where there is a GPU"),
    ],
)
def test_an_installed_tensorrt_is_used_only_if_it_can_work(
    project, monkeypatch, status, version, builder, expected
):
    project.write("site/tensorrt.py", f"__version__, Builder, Logger = {version!r}, {builder}, str")
    stand_in = f"lambda name: types.SimpleNamespace(cuInit=lambda flags: {status})"
    project.write("site/sitecustomize.py", f"import ctypes, types; ctypes.CDLL = {stand_in}")
    monkeypatch.syspath_prepend(project.root / "site")
    monkeypatch.setenv("PYTHONPATH", str(project.root / "site"))
    module, why = library._choose()
    assert module == ("tensorrt_rtx" if expected else "tensorrt")
    assert expected in why if expected else why is None
