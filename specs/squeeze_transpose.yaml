# squeeze_transpose_onednn_fuse_pass
version: 1
op: squeeze_transpose
extends: fusion
call: |
  y = paddle.squeeze(x, axis)
  out = paddle.transpose(y, perm)
  if shared: out = [out, y]
  return out
pir: pd_op.transpose

dims: {width: {min: 2, opt: 5, max: 7}}

inputs:
  x: {dtype: float32, shape: [[batch, 1, 3, 1, width]]}

attrs:
  axis: [[1], [-2], [1, 3], [3, 1]]
  perm: {expr: "[[0, 2, 1], [2, 0, 1]] if len(axis) == 2 else [[0, 2, 3, 1], [3, 1, 0, 2]]"}

cases:
  - {shared: true}
  - {x: {dtype: int64}}
  - {axis: [1, 3], perm: [0, -1, 1]}
  # Paddle keeps a named axis that is longer than 1.
  - {axis: [1, 2], perm: [0, 2, 3, 1]}
