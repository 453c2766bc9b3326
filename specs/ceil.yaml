version: 1
op: ceil
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.ceil
pir: pd_op.ceil
