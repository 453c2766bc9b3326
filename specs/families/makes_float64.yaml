# One case whose `dtype` argument is float64.
version: 1

cases:
  - {dtype: float64}

targets:
  tensorrt:
    teller:
      - {when: dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
