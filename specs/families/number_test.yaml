# Ops that say whether a number is finite, infinite or NaN.
version: 1
extends: unary_float

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: {ranks: [0, 1, 4]}
    edges: [.nan, .inf, -.inf, 0]
