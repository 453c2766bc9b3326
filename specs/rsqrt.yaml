version: 1
op: rsqrt
extends: unary_float
call: paddle.rsqrt
pir: pd_op.rsqrt

inputs:
  x:
    values: {range: [0, 9]}
    edges: [-1, 0, 0.0001, 1, 60000]
