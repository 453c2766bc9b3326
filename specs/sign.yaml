version: 1
op: sign
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.sign
pir: pd_op.sign
