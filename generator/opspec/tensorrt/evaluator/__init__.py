"""The evaluator. It computes a TensorRT network in NumPy, layer by layer."""

# Importing a family registers its layers.
from opspec.tensorrt.evaluator import (  # noqa: F401
    attention,
    generation,
    indexing,
    layout,
    pointwise,
    quantization,
    reduction,
    sampling,
    window,
)
from opspec.tensorrt.evaluator.graph import evaluate

__all__ = ["evaluate"]
