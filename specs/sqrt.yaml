version: 1
op: sqrt
extends: unary_float
call: paddle.sqrt
in_place: paddle._C_ops.sqrt_(x)
pir: pd_op.sqrt

inputs:
  x:
    values: {range: [0, 9], extremes: true}
    edges: [-1, 0, 0.0001, 1, 60000]
