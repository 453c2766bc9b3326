"""The TensorRT module in use, and its dtypes."""

import importlib
import importlib.util
import subprocess
import sys
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from opspec.core.arrays import Array, numpy_dtype, widen
from opspec.core.dtypes import DType
from opspec.core.errors import Unsupported

# CUDA does not survive a fork, so this runs in a process of its own. Releases before 10.8 lack layers that
# the bundled converters use.
_PROBE = """
import ctypes, sys
try:
    has_gpu = ctypes.CDLL("libcuda.so.1").cuInit(0) == 0
except OSError:
    has_gpu = False
if not has_gpu:
    sys.exit("it builds only where there is a GPU.")
import tensorrt
if [int(part) for part in tensorrt.__version__.split(".")[:2]] < [10, 8]:
    sys.exit(f"{tensorrt.__version__} is too old. `pip install 'tensorrt>=10.8'` gives a release that works.")
try:
    tensorrt.Builder(tensorrt.Logger())
except Exception:
    sys.exit("it cannot start. Install its build for the driver's CUDA, as in `pip install tensorrt-cu12`.")
"""


def _choose() -> tuple[str, str | None]:
    """Return the module to use, and why not standard TensorRT if that is installed."""
    if importlib.util.find_spec("tensorrt") is None:
        return "tensorrt_rtx", None
    probe = subprocess.run([sys.executable, "-c", _PROBE], capture_output=True, text=True, check=False)
    if probe.returncode == 0:
        return "tensorrt", None
    why = probe.stderr.strip().rpartition("\n")[2] or f"it ended with status {probe.returncode}."
    return "tensorrt_rtx", f"TensorRT-RTX is used in place of the installed tensorrt: {why}"


_MODULE, STANDARD_NOT_USED = _choose()
IS_RTX = _MODULE == "tensorrt_rtx"
trt: Any = importlib.import_module(_MODULE)
# The key is the name of its distribution, which is the name that rules use.
RELEASE = {trt.__name__.replace("_", "-"): trt.__version__}

_TO_TRT = {dtype: getattr(trt, dtype) for dtype in DType if hasattr(trt, dtype)}
_FROM_TRT = {trt_dtype: dtype for dtype, trt_dtype in _TO_TRT.items()}


def to_trt(dtype: DTypeLike) -> Any:
    try:
        return _TO_TRT[DType.of(numpy_dtype(dtype))]  # type: ignore[index]
    except (KeyError, TypeError):
        raise Unsupported(f"TensorRT has no tensors of {getattr(dtype, '__name__', dtype)}") from None


def to_numpy(dtype: Any) -> np.dtype[Any]:
    if dtype not in _FROM_TRT:
        raise Unsupported(f"NumPy has no dtype for {dtype.name}")
    return numpy_dtype(_FROM_TRT[dtype])


def add_constant(network: Any, array: Array) -> Any:
    """Return the tensor of a new constant layer."""
    dtype = to_trt(array.dtype)
    if not _FROM_TRT[dtype].is_in_numpy:
        # The bindings take such weights only as an address, and would not keep the array alive.
        return network.add_cast(add_constant(network, widen(array)), dtype).get_output(0)
    weights = trt.Weights(np.ascontiguousarray(array)) if array.size else trt.Weights(dtype)
    return network.add_constant(array.shape, weights).get_output(0)
