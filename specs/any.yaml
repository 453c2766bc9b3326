version: 1
op: any
extends: reduction
call: paddle.any
pir: pd_op.any

inputs:
  x: {dtype: [bool, float32, int32], edges: [0, 0, 0, 0.5, -1]}
