version: 1
op: sign
extends: [unary_numeric, new_in_paddle_trt, not_in_lite]
call: paddle.sign
pir: pd_op.sign
