version: 1
op: atan
extends: [unary_float, new_in_paddle_trt]
call: paddle.atan
pir: pd_op.atan
