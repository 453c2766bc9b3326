version: 1
op: sinh
extends: unary_float
call: paddle.sinh
pir: pd_op.sinh

inputs:
  x: {edges: [-80, -10, 0, 0.001, 10, 100]}
