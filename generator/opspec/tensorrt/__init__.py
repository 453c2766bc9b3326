"""What a converter's author imports."""

from opspec.core.errors import Unsupported
from opspec.graph.pir import constant
from opspec.tensorrt.library import trt
from opspec.tensorrt.registry import converter

__all__ = ["Unsupported", "constant", "converter", "trt"]
