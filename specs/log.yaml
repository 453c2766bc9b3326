version: 1
op: log
extends: unary_real
call: paddle.log
pir: pd_op.log

inputs:
  x:
    values: {range: [0, 9], extremes: true}
    edges: [-1, 0, 0.0001, 1, 60000, "2**40 if large else None"]
