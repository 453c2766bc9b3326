version: 1
op: isnan
extends: unary_float
call: paddle.isnan
pir: pd_op.isnan

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: {ranks: [0, 1, 4]}
    edges: [.nan, .inf, -.inf, 0]
