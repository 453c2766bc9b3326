# Two tensors of numbers.
version: 1
extends: binary

let:
  # Infinities and NaN, integers that float32 cannot hold, and integers that int32 cannot.
  extreme: {expr: "[False, True] if form.x == form.y and x.dtype != 'bool' and 0 not in x.shape else [False]"}
  large: "2**40 if x.dtype == 'int64' else 2**24"

inputs:
  x:
    dtype: [float32, int32, int64]
    edges: [-7, 0, 7, "-large - 1 if extreme else None", "large + 1 if extreme else None", "inf if extreme else None", "nan if extreme else None"]
  y:
    edges: [3, -3, 0, 7, "large if extreme else None", "inf if extreme else None", "nan if extreme else None"]

cases:
  - {x: {dtype: float64, shape: [2, 3]}, y: {shape: [3]}}
  - {x: {dtype: float32, shape: [0, 3]}, y: {shape: [3]}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
