version: 1
op: multiply
extends: arithmetic
call: paddle.multiply
in_place: paddle._C_ops.multiply_(x, y)
pir: pd_op.multiply

inputs:
  x:
    dtype: [float32, int32, int64, bool]
  y:
    # Paddle leaves the overflow of an integer undefined.
    edges: [3, -3, 0, inf if extreme else None]
