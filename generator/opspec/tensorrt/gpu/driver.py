"""The few calls of the CUDA driver that the GPU runner needs. It needs no CUDA toolkit."""

import ctypes
import os
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from typing import Any

from opspec.core.arrays import Array
from opspec.core.errors import OpspecError
from opspec.core.outcome import Failure, Stage


class NoGpu(OpspecError):
    """The message says why no GPU can be used, and what would fix that."""


class Driver:
    """The first GPU, through the few calls of libcuda that are needed."""

    def __init__(self, cuda: Any) -> None:
        self._cuda = cuda
        version, device, context, stream = c_int(), c_int(), c_void_p(), c_void_p()
        name = ctypes.create_string_buffer(256)
        self._call("cuInit", 0)
        self._call("cuDriverGetVersion", byref(version))
        self._call("cuDeviceGet", byref(device), 0)
        self._call("cuDeviceGetName", name, len(name), device)
        # The primary context is the one that TensorRT's own CUDA runtime uses.
        self._call("cuDevicePrimaryCtxRetain", byref(context), device)
        self._call("cuCtxSetCurrent", context)
        self._call("cuStreamCreate", byref(stream), 0)
        self.name = name.value.decode()
        self.stream = stream.value
        # The newest CUDA that the driver supports. It gives 12040 for 12.4.
        self.cuda_version = (version.value // 1000, version.value % 1000 // 10)

    def allocate(self, size: int) -> int:
        address = c_uint64()
        # TensorRT wants an address for a zero-size tensor too, and CUDA will not allocate nothing.
        self._call("cuMemAlloc_v2", byref(address), c_size_t(max(size, 1)))
        return address.value

    def free(self, address: int) -> None:
        # The status is not checked. It fails only after a fault, and that fault is the error to report.
        self._cuda.cuMemFree_v2(c_uint64(address))

    def upload(self, address: int, array: Array) -> None:
        self._call("cuMemcpyHtoD_v2", c_uint64(address), c_void_p(array.ctypes.data), c_size_t(array.nbytes))

    def download(self, address: int, array: Array) -> None:
        self._call("cuMemcpyDtoH_v2", c_void_p(array.ctypes.data), c_uint64(address), c_size_t(array.nbytes))

    def wait(self) -> None:
        """After a fault such as an illegal address, this fails for the rest of the process."""
        self._call("cuCtxSynchronize")

    def _call(self, function: str, *arguments: Any) -> None:
        if status := getattr(self._cuda, function)(*arguments):
            words = c_char_p(b"unknown")
            self._cuda.cuGetErrorString(status, byref(words))
            meaning = (words.value or b"unknown").decode()
            raise Failure(Stage.CRASH, f"{function} failed with CUDA error {status} ({meaning})")


def start() -> Driver:
    """Start CUDA in this process, or raise `NoGpu`."""
    try:
        return Driver(ctypes.CDLL("libcuda.so.1"))
    except OSError:
        raise NoGpu(
            "there is no NVIDIA driver (libcuda.so.1). If the machine has an NVIDIA GPU, install its driver "
            "(on Ubuntu: `sudo ubuntu-drivers install`), and start a container with `docker run --gpus all`."
        ) from None
    except Failure as failure:
        hidden = os.environ.get("CUDA_VISIBLE_DEVICES")
        fix = (
            "Run `nvidia-smi` to see whether the driver works and the GPU is free."
            if hidden is None
            else f"CUDA_VISIBLE_DEVICES is {hidden!r}; `unset CUDA_VISIBLE_DEVICES` shows every GPU."
        )
        raise NoGpu(f"{failure}. {fix}") from None
