version: 1
op: lgamma
extends: unary
call: paddle.lgamma
pir: pd_op.lgamma
stress: false

inputs:
  x: {dtype: float64, shape: [[2], [2, 3]]}
