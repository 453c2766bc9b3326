version: 1
op: acos
extends: unary_float
call: paddle.acos
pir: pd_op.acos

inputs:
  x:
    values: {range: [-1, 1], extremes: true}
    edges: [-1, 0, 1, 1.5]
