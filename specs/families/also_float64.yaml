# One case with x in float64.
version: 1
extends: catalogue

cases:
  - {x: {dtype: float64}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
  paddle-trt:
    skip:
      - {when: x.dtype == 'float64', kind: crash, reason: The driver raises on a float64 input.}
  lite:
    skip:
      - {when: x.dtype == 'float64', kind: wrong_result, reason: It gives float32 for float64.}
