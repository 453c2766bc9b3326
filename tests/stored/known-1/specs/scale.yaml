version: 1
op: scale
extends: unary
call: paddle.scale
pir: pd_op.scale

inputs:
  x: {dtype: [float32, int32], shape: [[], [2, 3]]}

attrs:
  scale: [2.0, 1.5]
  bias: 1.0
