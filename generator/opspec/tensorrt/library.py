"""The TensorRT module in use, and its dtypes."""

import importlib
import importlib.util
import subprocess
import sys
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from opspec.errors import Unsupported

Array = NDArray[Any]

# CUDA does not survive a fork, so the question is asked in a process of its own.
_GPU_PROBE = "import ctypes, sys; sys.exit(ctypes.CDLL('libcuda.so.1').cuInit(0) != 0)"


def _module_name() -> str:
    """Standard TensorRT cannot build without a GPU; TensorRT-RTX can."""
    if importlib.util.find_spec("tensorrt") is None:
        return "tensorrt_rtx"
    probe = subprocess.run([sys.executable, "-c", _GPU_PROBE], capture_output=True, check=False)
    return "tensorrt" if probe.returncode == 0 else "tensorrt_rtx"


trt: Any = importlib.import_module(_module_name())
# By the name of its distribution, as rules give it.
RELEASE = {trt.__name__.replace("_", "-"): trt.__version__}

_TO_TRT: dict[np.dtype[Any], Any] = {
    np.dtype(name): getattr(trt, name)
    for name in ("float32", "float16", "int8", "uint8", "int32", "int64", "bool")
}
_TO_NUMPY = {theirs: ours for ours, theirs in _TO_TRT.items()}


def to_trt(dtype: DTypeLike) -> Any:
    try:
        return _TO_TRT[np.dtype(dtype)]
    except (KeyError, TypeError):
        raise Unsupported(f"TensorRT has no tensors of {getattr(dtype, '__name__', dtype)}") from None


def to_numpy(dtype: Any) -> np.dtype[Any]:
    if dtype not in _TO_NUMPY:
        raise Unsupported(f"NumPy has no dtype for {dtype.name}")
    return _TO_NUMPY[dtype]
