version: 1
op: multiply
extends: [arithmetic, no_bool_in_paddle_trt, no_bool_in_lite]
call: paddle.multiply
pir: pd_op.multiply

inputs:
  x:
    dtype: [float32, int32, int64, bool]
  y:
    # Paddle leaves the overflow of an integer undefined.
    edges: [3, -3, 0, inf if extreme else None]
