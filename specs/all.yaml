version: 1
op: all
extends: reduction
call: paddle.all
pir: pd_op.all

inputs:
  x: {dtype: [bool, float32, int32], edges: [0, 0, 0, 0.5, -1]}
