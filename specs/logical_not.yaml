version: 1
op: logical_not
extends: [unary, catalogue]
call: paddle.logical_not
pir: pd_op.logical_not

inputs:
  x:
    dtype: [bool, float32, int32, int64]
    shape: {ranks: [0, 1, 2, 4]}
    edges: [0, 1, -2, 0.25]
