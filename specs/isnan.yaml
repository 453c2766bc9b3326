version: 1
op: isnan
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.isnan
pir: pd_op.isnan

inputs:
  x: {edges: [.nan, .inf, -.inf, 0, "2**40 if large else None"]}
