version: 1
op: tan
extends: unary_float
call: paddle.tan
pir: pd_op.tan

inputs:
  x: {edges: [-100, -1.5, 0, 1.57, 100]}
