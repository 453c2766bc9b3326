# Any number but zero is true.
version: 1

inputs:
  x:
    dtype: [bool, float32, int32, int64]
    shape: {ranks: [0, 1, 2, 4]}
    edges: [0, 1, -2, 0.25]

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
