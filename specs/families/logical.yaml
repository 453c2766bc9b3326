# Any number but zero is true.
version: 1
extends: only_bool_in_paddle_trt

inputs:
  x:
    dtype: [bool, float32, int32, int64]
    shape: {ranks: [0, 1, 2, 4]}
    edges: [0, 1, -2, 0.25]

targets:
  onnx:
    skip:
      - {when: x.dtype != 'bool', kind: not_implemented, reason: It hands numbers to an ONNX op that takes only bool.}
  lite:
    teller:
      - {when: x.dtype != 'bool', kind: not_implemented, reason: Paddle-Lite has only a bool kernel for it.}
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
