# Two tensors of numbers.
version: 1
extends: binary

let:
  # Infinities and NaN, integers that float32 cannot hold, and integers that int32 cannot.
  extreme: {expr: "[False] if weighted or x.dtype == 'bool' or 0 in x.shape else [False, True]"}
  large: "2**40 if x.dtype == 'int64' else 2**24"

inputs:
  x:
    dtype: [float32, int32, int64]
    # Edges in the same place meet first.
    edges: [-7, 0, 7, large + 1 if extreme else None, -large - 1 if extreme else None, large + 7 if extreme else None,
            inf if extreme else None, nan if extreme else None, -inf if extreme else None]
  y:
    edges: [3, 0, -3, large if extreme else None, -1, 7,
            inf if extreme else None, -inf if extreme else None, nan if extreme else None]

cases:
  - {x: {dtype: float32, shape: [3, 1], form: feed}, y: {shape: [1, 3], form: feed}}
  - {x: {dtype: float32, shape: [0, 3], form: feed}, y: {shape: [3], form: feed}}
  - {x: {dtype: float64, shape: [2, 3], form: feed}, y: {shape: [3], form: feed}, extreme: false}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
