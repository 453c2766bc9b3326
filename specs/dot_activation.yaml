# matmul_activation_fuse_pass, on a product that is 0-D.
version: 1
op: dot_activation
call: |
  return paddle.nn.functional.sigmoid(paddle.matmul(x, other))
pir: pd_op.matmul
stress: false

inputs:
  x: {dtype: float32, shape: [[6]]}
  other: {dtype: float32, shape: [[6]]}

require:
  - case.precision == 'fp32'
