# Two tensors of numbers that give one of bool.
version: 1
extends: binary_numeric

let:
  outranked: y.rank > x.rank > 0 and prod(x.shape) > 1

inputs:
  x:
    dtype: [float32, int32, int64, bool]
