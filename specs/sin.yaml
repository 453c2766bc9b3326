version: 1
op: sin
extends: [unary_float, new_in_paddle_trt]
call: paddle.sin
pir: pd_op.sin
