version: 1
op: logsumexp
extends: reduction
call: paddle.logsumexp
pir: pd_op.logsumexp

inputs:
  x: {dtype: float32, values: {range: [centre - 2, centre + 2], extremes: true}}

let:
  centre: [0, -120, 120]
