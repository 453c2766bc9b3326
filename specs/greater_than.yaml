version: 1
op: greater_than
extends: [comparison, no_bool_in_paddle_trt]
call: paddle.greater_than
pir: pd_op.greater_than
