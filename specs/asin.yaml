version: 1
op: asin
extends: unary_float
call: paddle.asin
pir: pd_op.asin

inputs:
  x:
    values: {range: [-1, 1], extremes: true}
    edges: [-1, 0, 1, 1.5]
