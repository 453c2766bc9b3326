# Ops that combine the elements along some axes.
version: 1
extends: catalogue

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: [{ranks: [0, 1, 2, 4]}, [0, 3]]

attrs:
  axis:
    expr: "[None, [], 0, -1] + ([[0, -1]] if x.rank > 1 else []) + ([2, [-2, 1]] if x.rank > 2 else [])"
  keepdim: [false, true]
