"""Explaining why TensorRT cannot use a GPU that CUDA shows."""

import re
from collections.abc import Sequence

from opspec.tensorrt.gpu.driver import Driver, NoGpu
from opspec.tensorrt.library import IS_RTX, trt

# This is cudaErrorInsufficientDriver, in the words of TensorRT's log.
_OLD_DRIVER = re.compile(r"cudaError 35\b|driver version is insufficient")
_RTX_FOR_CUDA_12 = (
    "pip uninstall -y tensorrt-rtx tensorrt-rtx-cu13 tensorrt-rtx-cu13-bindings tensorrt-rtx-cu13-libs "
    "&& pip install tensorrt-rtx-cu12"
)


def unusable(driver: Driver, errors: Sequence[str]) -> NoGpu:
    """`errors` are what TensorRT logged when it failed to build or to load the smallest engine."""
    library, (major, minor) = f"{trt.__name__} {trt.__version__}", driver.cuda_version
    if any(map(_OLD_DRIVER.search, errors)):
        other = f", or run `{_RTX_FOR_CUDA_12}`" if IS_RTX and major == 12 else ""
        return NoGpu(
            f"the driver of the {driver.name} supports CUDA {major}.{minor}, which is too old for {library} "
            f"(CUDA error 35). Update the driver (on Ubuntu: `sudo ubuntu-drivers install`){other}."
        )
    fix = (
        "TensorRT-RTX is made for RTX cards. For another card, run `pip install 'tensorrt>=10.8'`."
        if IS_RTX
        else "Install a release that supports this card, or run `pip uninstall tensorrt` to use TensorRT-RTX."
    )
    logged = errors[0] if errors else "it gave no reason"
    return NoGpu(f"{library} cannot run an engine on the {driver.name}: {logged}. {fix}")
