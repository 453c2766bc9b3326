version: 1
op: reciprocal
extends: unary_float
call: paddle.reciprocal
in_place: paddle._C_ops.reciprocal_(x)
pir: pd_op.reciprocal

inputs:
  x: {edges: [-60000, -0.001, 0, 0.001, 100]}
