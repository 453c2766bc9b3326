version: 1
op: cosh
extends: unary_float
call: paddle.cosh
pir: pd_op.cosh

inputs:
  x: {edges: [-80, -10, 0, 0.001, 10, 100]}
