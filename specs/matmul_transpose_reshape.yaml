# matmul_transpose_reshape_fuse_pass, as where attention joins its heads.
version: 1
op: matmul_transpose_reshape
extends: fused_matmul
call: |
  y = paddle.matmul(x, weight, transpose_y=transpose_y)
  out = paddle.reshape(paddle.transpose(y, perm), shape)
  if added: out = paddle.add(out, addend)
  if shared: out = [out, y]
  return out

inputs:
  x: {shape: [[batch, 2, rows, 4]]}
  weight: {shape: [[batch, 2, 4, 4], [4, 4]], form: feed}
  addend: {when: added, dtype: float32, shape: {is: "shape[-1:]"}}

attrs:
  transpose_y: [false, true]
  perm: [[0, 2, 1, 3]]
  shape: [[0, 0, 8], [0, -1, 8], [-1, 2, 4]]
  added: [false, true]

cases:
  - {added: false, shared: true}
  - {added: false, perm: [0, 1, 3, 2], shape: [0, 8, -1]}
  - {added: false, shape: [-1, 8]}
  - {added: false, x: {shape: [1, 1, rows, 4]}, weight: {shape: [batch, 2, 4, 4]}}
  - {added: false, transpose_y: false, weight: {shape: [4, 6]}, shape: [0, 0, 12]}
