"""What the author of a converter imports, or of a target that builds a TensorRT network."""

from opspec.core.errors import Unsupported
from opspec.graph.pir import constant
from opspec.tensorrt.engine.network import Network, about_tensorrt
from opspec.tensorrt.library import trt
from opspec.tensorrt.registry import converter

__all__ = ["Network", "Unsupported", "about_tensorrt", "constant", "converter", "trt"]
