# Ops that move the elements of x about, and compute nothing.
version: 1

let:
  element: x.dtype
  empty: 0 in x.shape
  empty_parameter: false
  huge: false

inputs:
  x:
    dtype: [float32, int32, int64, bool]
    values: {range: ["2**40 if huge else -9", "2**40 + 99 if huge else 9"], extremes: true}
    edges: ["2**24 + 1 if element in ['int32', 'int64'] else None"]

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}

targets:
  tensorrt:
    teller:
      - {when: element == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
