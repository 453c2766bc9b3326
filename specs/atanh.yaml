version: 1
op: atanh
extends: unary_float
call: paddle.atanh
pir: pd_op.atanh

inputs:
  x:
    values: {range: [-1, 1]}
    edges: [-1, -0.999, 0, 0.001, 1, 1.5]
