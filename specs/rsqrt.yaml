version: 1
op: rsqrt
extends: unary_float
call: paddle.rsqrt
in_place: paddle._C_ops.rsqrt_(x)
pir: pd_op.rsqrt

inputs:
  x:
    values: {range: [0, 9], extremes: true}
    edges: [-1, 0, 0.0001, 1, 60000]
