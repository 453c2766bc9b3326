# Ops that combine the elements along some axes.
version: 1
extends: any_tensor

inputs:
  x:
    dtype: [float32, int32, int64]

attrs:
  axis:
    expr: "[None, [], 0, -1] + ([[0, -1]] if x.rank > 1 else []) + ([2, [-2, 1]] if x.rank > 2 else [])"
  keepdim: [false, true]

let:
  axes: "[] if axis is None else axis if is_list(axis) else [axis]"
  # The sizes of the other axes.
  kept: "[n for k, n in enumerate(x.shape) if axes and k not in axes and k - x.rank not in axes]"
