version: 1
op: empty
extends: [creation, makes_float64]
call: paddle.empty
pir: pd_op.empty

attrs:
  dtype: {values: [float32, int32, int64, bool], optional: true}
