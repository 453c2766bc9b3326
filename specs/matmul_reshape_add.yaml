# matmul_reshape_add_fuse_pass. This is how a legacy model's `mul` and its bias are translated.
version: 1
op: matmul_reshape_add
extends: fused_matmul
call: |
  y = paddle.matmul(paddle.reshape(x, [-1, 6]), paddle.reshape(weight, [6, 4]))
  y = paddle.reshape(y, shape)
  if swapped: out = paddle.add(bias, y)
  else: out = paddle.add(y, bias)
  if shared: out = [out, y]
  return out

inputs:
  x: {shape: [[rows, 2, 6], [batch, rows, 2, 2, 3]]}
  weight: {shape: [[6, 4], [2, 3, 4]]}
  bias: {dtype: float32, shape: [[4], [1, 4]], form: parameter}

attrs:
  shape: [[-1, 4], [-1, 2, 4]]
  swapped: [false, true]

cases:
  - {shared: true}
  - {bias: {shape: [1]}}
  - {shape: [-1, 4, 1], bias: {shape: [4]}}
