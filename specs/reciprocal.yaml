version: 1
op: reciprocal
extends: unary_float
call: paddle.reciprocal
pir: pd_op.reciprocal

inputs:
  x: {edges: [-60000, -0.001, 0, 0.001, 100]}
