# reshape_transpose_matmul_fuse_pass, as where attention splits its heads.
version: 1
op: reshape_transpose_matmul
extends: fusion
call: |
  y = paddle.transpose(paddle.reshape(x, shape), perm)
  if operand == 'left': out = paddle.matmul(y, other, transpose_x, transpose_y)
  elif operand == 'right': out = paddle.matmul(other, y, transpose_x, transpose_y)
  else: out = paddle.matmul(y, paddle.transpose(paddle.reshape(other, shape), perm), transpose_x, transpose_y)
  if shared: out = [out, y]
  return out
pir: pd_op.matmul

dims: {tokens: {min: 1, opt: 3, max: 5}}

inputs:
  # The matrices are square, so that any of them may be transposed.
  x: {dtype: float32, shape: [[batch, 4, 8]]}
  other: {dtype: float32, shape: {is: "x.shape if operand == 'both' else [batch, 2, 4, 4]"}}

attrs:
  operand: [left, right, both]
  shape: [[0, 0, 2, 4], [-1, 4, 2, 4]]
  perm: [[0, 2, 1, 3], [0, 2, 3, 1]]
  transpose_x: [false, true]
  transpose_y: [false, true]

cases:
  - {shared: true}
  - {operand: left, other: {shape: [4, 4]}}
  - {operand: left, shape: [0, 0, -1, 4]}
  - {operand: both, shape: [-1, 4, 4], perm: [0, 2, 1]}
  - {operand: both, shape: [0, 0, 2, 4], perm: [0, -2, 1, -1]}
  - {operand: both, shape: [0, 0, 2, 4], x: {shape: [batch, tokens, 8]}, transpose_x: false, transpose_y: true, perm: [0, 2, 1, 3], case: {mode: dynamic}}
  - {operand: both, shape: [-1, 2, 4], perm: [0, 2, 1], transpose_x: false, transpose_y: true}
