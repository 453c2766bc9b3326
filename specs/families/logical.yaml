# Any number but zero is true.
version: 1
extends: binary

inputs:
  x:
    dtype: [bool, float32, int32, int64]
    edges: &truths [0, 1, -2, 0.25]
  y:
    edges: *truths
