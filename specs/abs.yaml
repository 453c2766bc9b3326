version: 1
op: abs
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.abs
pir: pd_op.abs
