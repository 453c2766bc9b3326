# One case with x in float64.
version: 1

cases:
  - {x: {dtype: float64}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
