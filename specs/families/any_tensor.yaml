# Ops that take any tensor at all.
version: 1

inputs:
  x:
    dtype: [float32, int32, int64, bool]
    shape: [{ranks: [0, 1, 2, 4]}, [0, 3]]

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
