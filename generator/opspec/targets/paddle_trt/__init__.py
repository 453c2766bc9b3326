"""The `paddle-trt` target: Paddle's own TensorRT converters, from a checkout or a GPU wheel."""

from opspec.targets.paddle_trt.target import PaddleTRT

__all__ = ["PaddleTRT"]
