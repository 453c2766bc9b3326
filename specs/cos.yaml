version: 1
op: cos
extends: [unary_float, new_in_paddle_trt]
call: paddle.cos
pir: pd_op.cos
